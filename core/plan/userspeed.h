#pragma once

#include "core/engine/request.h"
#include "core/speed/service.h"

namespace rigfit {

/// The tok/s that each user is told. Alone, that is the speed at the full context, which is what a benchmark measures.
/// Among others, it is the rate with the stalls for their prompts.
inline Estimate userSpeedOf(const Speed& speed, const Service& service)
{
    return service.users > 1 ? service.userSpeed : Estimate{speed.expected, speed.low, speed.high};
}

inline bool isSlow(const Scenario& scenario, const Estimate& userSpeed)
{
    return userSpeed.expected < scenario.number(demand::minSpeed);
}

inline bool isSlowToStart(const Scenario& scenario, const Service& service)
{
    return service.firstToken.expected > scenario.number(demand::maxFirstToken);
}

} // namespace rigfit
