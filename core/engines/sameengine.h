#pragma once

#include "core/engine/scenario.h"

namespace rigfit {

/// Whether advice or a choice has left the engine as it was, whichever that is.
inline bool haveOneEngine(const Scenario& one, const Scenario& other)
{
    return &one.engine() == &other.engine();
}

} // namespace rigfit
