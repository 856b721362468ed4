#pragma once

#include "app/common/wording/tr.h"
#include "app/gui/figures/figures.h"

#include <algorithm>

namespace rigfit {

/// For the switch under a memory chart, always in one order.
inline std::vector<std::pair<MemorySide, QString>> memoryChoices(const std::vector<MemorySide>& sides)
{
    std::vector<std::pair<MemorySide, QString>> choices{{MemorySide::Gpu, Tr::tr("VRAM")},
                                                        {MemorySide::Ram, Tr::tr("RAM")}};
    std::erase_if(choices, [&](const auto& choice) { return std::ranges::count(sides, choice.first) == 0; });
    return choices;
}

} // namespace rigfit
