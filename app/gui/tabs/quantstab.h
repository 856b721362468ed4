#pragma once

#include "app/gui/figures/figures.h"
#include "app/gui/widgets/leadarea.h"
#include "app/gui/widgets/panel.h"
#include "app/gui/widgets/switchbar.h"
#include "core/advice/quantcomparison.h"

class QLabel;

namespace rigfit {

class ChartView;
class PickCards;
class TableView;

/// Compares the model's quants, as picks, two charts and a table.
class QuantsTab : public Panel {
public:
    QuantsTab(Session& session, Preferences& preferences);

    /// The quants that are ticked, for the scenario as it is now.
    std::vector<Outcome> tickedQuants() const;

private:
    enum class Plotted : std::uint8_t { Speed, Quality };

    void refresh() override;
    bool isTicked(const Outcome& quant, const QuantComparison& comparison) const;
    void showPicks(const QuantComparison& comparison);
    void showCharts();
    /// More curves than the picks', the plan's own and those that the user ticked could not be told apart.
    std::vector<Outcome> withCurves() const;
    void tick(std::size_t row, bool on);

    QLabel* m_advice;
    QPushButton* m_follow;
    TableView* m_table;
    PickCards* m_picks;
    ChartView* m_memory;
    ChartView* m_curves;
    SwitchBar<MemorySide>* m_side = new SwitchBar<MemorySide>("memorySide");
    SwitchBar<Plotted>* m_plotted = new SwitchBar<Plotted>("plotted");
    QWidget* m_chartArea = new LeadArea;
    QLabel* m_notes;

    std::optional<QuantComparison> m_comparison;
    std::vector<Outcome> m_rows;
    std::vector<Outcome> m_charted;
    std::map<std::string, bool> m_ticks; ///< by quant, where the user has changed them
};

} // namespace rigfit
