#pragma once

#include "app/gui/figures/figures.h"
#include "app/gui/widgets/panel.h"
#include "app/gui/widgets/switchbar.h"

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
    SwitchBar<MemorySide>* m_side = new SwitchBar<MemorySide>("memorySide");
    SwitchBar<SpeedAxis>* m_axis = new SwitchBar<SpeedAxis>("speedAxis");
    QLabel* m_details;
};

} // namespace rigfit
