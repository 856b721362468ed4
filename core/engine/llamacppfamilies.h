#pragma once

#include "core/base/units.h"

#include <string_view>

namespace rigfit {

/// What llama.cpp does for one architecture, whatever a config says.
struct LlamaCppFamily {
    std::string_view name;
    bool ignoresWindow = false;
    Count windowPeriod = 0; ///< every layer slides but the last of each so many; 0 follows the model's own list
    Tokens fixedWindow;
    bool cachesEveryBlock = false; ///< also blocks that are not loaded or have no attention
    bool ownRecipes = false;       ///< its quantizer has rules that RigFit does not follow
    bool oddHeadSize = false;      ///< declares a value head size that no quantized cache divides

    bool isKnown() const { return !name.empty(); }
};

/// An unknown architecture gets the entry with no name and no quirks.
const LlamaCppFamily& llamaCppFamily(std::string_view architecture);

} // namespace rigfit
