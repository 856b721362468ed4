#pragma once

#include "app/gui/state/worker.h"
#include "app/gui/widgets/panel.h"
#include "core/advice/ownership.h"

namespace rigfit {

class ChartView;
class NumberField;

/// Buy, rent or use an API: the chart, and beside it all that it rests on. An empty field shows its default.
class CostPanel : public Panel {
public:
    CostPanel(Session& session, Preferences& preferences);

    bool isSearching() const { return m_worker.isBusy(); }

protected:
    void refresh() override;

private:
    struct Row {
        QLabel* caption;
        NumberField* field;
    };

    void showCosts(const Costs& costs);
    void keep(CostInput input);

    Tariffs m_tariffs;
    ChartView* m_chart;
    std::map<CostInput, Row> m_rows;
    Worker m_worker;
};

} // namespace rigfit
