#pragma once

#include "app/gui/figures/figures.h"
#include "app/gui/widgets/choicebox.h"
#include "app/gui/widgets/panel.h"
#include "core/advice/quantcomparison.h"

class QLabel;

namespace rigfit {

class ChartView;
class PickCards;
class TableView;

/// Compares the model's quants, or the pinned scenarios, as picks, two charts and a table.
class QuantsTab : public Panel {
public:
    QuantsTab(Session& session, Preferences& preferences);

    /// The quants that are ticked, for the scenario as it is now.
    std::vector<Outcome> tickedQuants() const;

private:
    enum class Subject : std::uint8_t { Quants, Pinned };
    enum class Plotted : std::uint8_t { Speed, Quality };

    void rebuild() override;
    void refresh() override;
    bool isTicked(const Outcome& quant, const QuantComparison& comparison) const;
    bool showsPinned() const { return m_subject->value() == Subject::Pinned; }
    void showPicks(const QuantComparison& comparison);
    void showCharts();
    void tick(std::size_t row, bool on);

    QLabel* m_advice;
    QPushButton* m_follow;
    ChoiceBox<Subject>* m_subject = new ChoiceBox<Subject>("subject");
    QPushButton* m_pin;
    QPushButton* m_unpin;
    TableView* m_table;
    PickCards* m_picks;
    ChartView* m_memory;
    ChartView* m_curves;
    ChoiceBox<MemorySide>* m_side = new ChoiceBox<MemorySide>("memorySide");
    ChoiceBox<Plotted>* m_plotted = new ChoiceBox<Plotted>("plotted");
    QWidget* m_chartArea = new QWidget;
    QLabel* m_notes;

    std::optional<QuantComparison> m_comparison;
    const QualityTable* m_quality = nullptr; ///< of the rows
    std::optional<MemorySide> m_chosenSide;
    std::vector<Outcome> m_rows;
    std::vector<Outcome> m_charted;
    std::map<std::string, bool> m_ticks; ///< by quant, where the user has changed them
};

} // namespace rigfit
