#include "core/formats/unexplained.h"

#include <algorithm>

namespace rigfit {

void noteUnexplained(Model& model, const std::vector<std::string>& names)
{
    constexpr std::size_t mostNames = 6;
    constexpr std::size_t longestName = 64;
    std::string listed;
    for (std::size_t index = 0; index < std::min(names.size(), mostNames); ++index) {
        std::string name = names[index].substr(0, longestName);
        std::ranges::replace_if(name, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
        listed += (index == 0 ? "" : ", ") + name;
    }
    if (!names.empty())
        model.notes.push_back({Caveat::UnexplainedParts, {names.size() > mostNames ? listed + ", …" : listed}});
}

} // namespace rigfit
