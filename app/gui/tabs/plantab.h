#pragma once

#include "app/gui/widgets/panel.h"

class QLabel;

namespace rigfit {

class ChartView;

class PlanTab : public Panel {
public:
    PlanTab(Session& session, Preferences& preferences);

private:
    void refresh() override;

    ChartView* m_memory;
    ChartView* m_speed;
    QLabel* m_details;
};

} // namespace rigfit
