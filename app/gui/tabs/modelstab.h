#pragma once

#include "app/common/machine/modelstores.h"
#include "app/gui/tabs/searchtab.h"
#include "app/gui/widgets/choicebox.h"
#include "app/gui/widgets/leadarea.h"
#include "core/advice/modelranking.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace rigfit {

class ChartView;
class DiskSearch;
class PickCards;
class TableView;

/// Which models run on this rig: the catalogue's, or those that the user has added or has on disk.
class ModelsTab : public SearchTab {
public:
    ModelsTab(Session& session, Preferences& preferences, std::function<std::vector<ModelStore>()> stores,
              QAction* addFromHub);

private:
    enum class Source : std::uint8_t { Catalogue, Mine };

    void rebuild() override;
    Search search() override;
    void showResults() override;
    void showSource();
    QLayout* filterRow();
    ModelFilter filter() const;
    void showPicks();
    void showScores();

    ChoiceBox<Source>* m_source = new ChoiceBox<Source>("source");
    QLineEdit* m_name;
    std::map<Ability, QCheckBox*> m_abilities;
    QCheckBox* m_usable;
    QCheckBox* m_resident;
    DiskSearch* m_disk;
    PickCards* m_picks;
    ChartView* m_chart;
    QWidget* m_chartArea = new LeadArea;
    QLabel* m_title;
    TableView* m_table;
    QLabel* m_basis;
    QLabel* m_notes;

    std::size_t m_asked = 0; ///< how many models the last search was given
    ModelScores m_scores;
    std::vector<Outcome> m_results;
    std::shared_ptr<const RankedModels> m_ranked = std::make_shared<RankedModels>();
};

} // namespace rigfit
