#pragma once

#include "core/base/units.h"

namespace rigfit {

/// The largest number up to `most` for which `holds`, where it holds up to some point and not beyond. `least` is taken
/// to hold, and is never tried.
template <typename Predicate>
Count lastWhere(Count least, Count most, Predicate holds)
{
    while (least < most) {
        const Count middle = most - (most - least) / 2;
        if (holds(middle))
            least = middle;
        else
            most = middle - 1;
    }
    return least;
}

} // namespace rigfit
