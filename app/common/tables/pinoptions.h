#pragma once

#include "app/common/storage/library.h"
#include "app/common/storage/planfile.h"
#include "app/common/wording/optionwords.h"

namespace rigfit {

/// A pin without a name of its own is named by what sets it apart.
Options optionsOf(std::span<const Pin> pins, const Market& market, const Library& library, const Format& format);

} // namespace rigfit
