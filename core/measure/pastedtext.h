#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace rigfit {

/// Text copied from a terminal or a web page, with its carriage returns and no-break spaces made plain.
inline std::string withPlainSpacing(std::string_view pasted)
{
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    std::string text;
    for (auto at = pasted.find(noBreakSpace); at != std::string_view::npos; at = pasted.find(noBreakSpace)) {
        text.append(pasted.substr(0, at)).push_back(' ');
        pasted.remove_prefix(at + noBreakSpace.size());
    }
    text.append(pasted);
    std::ranges::replace(text, '\r', '\n');
    return text;
}

} // namespace rigfit
