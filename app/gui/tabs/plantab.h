#pragma once

#include "app/gui/widgets/panel.h"

class QLabel;
class QTabBar;

namespace rigfit {

class ChartView;

class PlanTab : public Panel {
public:
    PlanTab(Session& session, Preferences& preferences);

private:
    void refresh() override;

    ChartView* m_memory;
    ChartView* m_speed;
    QTabBar* m_axis;
    QLabel* m_details;
    QWidget* m_targets;
};

} // namespace rigfit
