#pragma once

#include "core/advice/rigrow.h"

namespace rigfit {

/// What to buy: the whole machines that meet the query's targets, led by up to three picks.
RigAdvice adviseRigs(const RigQuery& query, std::span<const DevicePtr> devices, const Market& market, Sizer& sizer);

} // namespace rigfit
