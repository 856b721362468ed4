#pragma once

#include "app/gui/widgets/panel.h"

namespace rigfit {

class NumberField;

/// The speed and the wait that each user should get.
class TargetsRow : public Panel {
public:
    TargetsRow(Session& session, Preferences& preferences);

private:
    void refresh() override;
    void add(const Setting& target);

    std::vector<std::pair<NumberField*, const Setting*>> m_fields;
};

} // namespace rigfit
