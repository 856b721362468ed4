#pragma once

#include "core/advice/rigrow.h"

namespace rigfit {

/// What to upgrade in the scenario's own rig: more RAM, a card beside its cards or in their place, or another machine
/// where it takes neither. Today's rig is among the rows, at no cost. `models` are those that an upgrade may open.
RigAdvice adviseUpgrades(const RigQuery& query, std::span<const DevicePtr> devices, const Market& market,
                         std::span<const ModelPtr> models, Sizer& sizer);

} // namespace rigfit
