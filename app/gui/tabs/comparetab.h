#pragma once

#include "app/gui/figures/optionfigures.h"
#include "app/gui/widgets/panel.h"

#include <map>

class QLabel;

namespace rigfit {

class ChartView;
class EmptyState;
class TableView;

/// The pinned scenarios side by side: which to take, what differs, and a chart for each measure.
class CompareTab : public Panel {
public:
    CompareTab(Session& session, Preferences& preferences);

private:
    void rebuild() override;
    void refresh() override;
    QWidget* rowButtons();
    void showPins();
    void enableButtons();

    QPushButton* m_pinFirst;
    EmptyState* m_empty;
    QWidget* m_content = new QWidget;
    QLabel* m_choice;
    QLabel* m_shared;
    TableView* m_table;
    QList<QPushButton*> m_rowButtons;
    std::map<Measure, ChartView*> m_charts;
    QLabel* m_notes;
    /// What is shown. A drag changes none of it, but for the row that is the current scenario.
    std::optional<std::pair<std::vector<Pin>, std::optional<std::size_t>>> m_shown;
};

} // namespace rigfit
