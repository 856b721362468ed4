#include "app/common/options/inuseoption.h"

#include "app/common/wording/appfault.h"
#include "app/common/wording/optionvalues.h"
#include "core/base/text.h"

#include <algorithm>

namespace rigfit {

void readInUse(std::string_view text, Rig& rig)
{
    constexpr const char* option = "--in-use";
    const std::vector<std::string_view> items = split(text, ',');
    // 0,5GiB may be half a GiB, so in a list even a zero has its unit.
    if (items.size() > 1 &&
        std::ranges::any_of(items, [](std::string_view item) { return parseNumber(item).has_value(); }))
        throw Error(Fault::NotANumber, {option, std::string(text), "1.5GiB; 0MiB,2GiB"});
    if (items.size() > std::max<std::size_t>(rig.gpus.size(), 1))
        throw Error(AppFault::MoreValuesThanGpus, {option, Count{std::ssize(items)}, Count{std::ssize(rig.gpus)}});
    rig.inUse = sizeFrom(option, text.substr(0, text.find(',')));
    rig.inUseOnOthers.clear();
    for (std::size_t gpu = 1; gpu < items.size(); ++gpu)
        rig.inUseOnOthers.push_back(sizeFrom(option, items[gpu]));
}

std::string inUseSpec(const Rig& rig)
{
    std::string spec = sizeSpec(rig.usedByOthers(0));
    for (const Bytes size : rig.inUseOnOthers)
        spec += ',' + sizeSpec(size);
    return spec;
}

} // namespace rigfit
