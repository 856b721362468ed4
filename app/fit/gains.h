#pragma once

#include "app/common/catalogue/publishedruns.h"
#include "core/speed/speculation.h"

namespace rigfit {

/// A published gain from speculation, and how it was predicted without its contributor.
struct GainTrial {
    Scenario scenario;
    std::string group;
    Speculation speculation;
    double measured = 0;

    double heldOutRatio = 0;
    bool isInRange = false;
};

/// Gives the model, whose constants are fitted, the acceptance of each task and the range of MTP's gain.
std::vector<GainTrial> fitGains(const Catalogue& catalogue, Sizer& sizer, TimeModel& model);

} // namespace rigfit
