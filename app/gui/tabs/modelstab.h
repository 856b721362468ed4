#pragma once

#include "app/common/machine/modelstores.h"
#include "app/gui/tabs/searchtab.h"
#include "app/gui/widgets/choicebox.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace rigfit {

class DiskSearch;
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

    ChoiceBox<Source>* m_source = new ChoiceBox<Source>("source");
    QLineEdit* m_name;
    QCheckBox* m_fitting;
    QCheckBox* m_resident;
    DiskSearch* m_disk;
    QLabel* m_title;
    TableView* m_table;

    std::size_t m_asked = 0; ///< how many models the last search was given
    std::vector<Outcome> m_rows;
};

} // namespace rigfit
