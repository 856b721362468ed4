#pragma once

#include "app/gui/widgets/choicebox.h"
#include "app/gui/widgets/panel.h"
#include "core/advice/advice.h"

class QLabel;

namespace rigfit {

class ChartView;
class TableView;

/// Compares the model's quants, or the pinned scenarios, in one table and three charts.
class QuantsTab : public Panel {
public:
    QuantsTab(Session& session, Preferences& preferences);

    /// The quants that are ticked, for the scenario as it is now.
    std::vector<Outcome> tickedQuants() const;

private:
    enum class Subject : std::uint8_t { Quants, Pinned };

    void rebuild() override;
    void refresh() override;
    bool isTicked(const Outcome& quant) const;
    void showCharts();
    void tick(std::size_t row, bool on);

    QLabel* m_advice;
    QPushButton* m_follow;
    ChoiceBox<Subject>* m_subject = new ChoiceBox<Subject>("subject");
    QPushButton* m_pin;
    QPushButton* m_unpin;
    TableView* m_table;
    std::array<ChartView*, 3> m_charts;
    QWidget* m_chartArea = new QWidget;
    QLabel* m_notes;

    std::optional<Recommendation> m_recommendation;
    std::vector<Outcome> m_rows;
    std::vector<Outcome> m_charted;
    std::map<std::string, bool> m_ticks; ///< by quant, where the user has changed them
};

} // namespace rigfit
