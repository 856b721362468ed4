#pragma once

#include "core/engine/usage.h"
#include "core/measure/startuplog.h"

namespace rigfit {

struct Agreement {
    LoggedPart part;
    Bytes predicted;
    Bytes actual;

    /// Predicted over actual, less 1, in percent.
    double errorPercent() const { return 100 * (predicted.real() / actual.real() - 1); }
};

/// Predicted beside actual, for each part that the log gives.
std::vector<Agreement> compareWithLog(const Usage& predicted, const Allocated& actual);

} // namespace rigfit
