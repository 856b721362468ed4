#pragma once

#include "core/base/units.h"

#include <algorithm>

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

/// As lastWhere from 0, in a few steps if the guess is good.
template <typename Predicate>
Count lastWhereNear(Count guess, Count most, Predicate holds)
{
    Count reach = 1;
    if (guess == 0 || holds(guess)) {
        for (; guess + reach <= most && holds(guess + reach); reach *= 2)
            guess += reach;
        return lastWhere(guess, std::min(guess + reach - 1, most), holds);
    }
    for (; guess - reach > 0 && !holds(guess - reach); reach *= 2)
        guess -= reach;
    return lastWhere(std::max<Count>(guess - reach, 0), guess - 1, holds);
}

} // namespace rigfit
