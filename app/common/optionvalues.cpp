#include "app/common/optionvalues.h"

#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/base/text.h"

#include <algorithm>

namespace rigfit {

Bytes sizeFrom(const char* option, std::string_view text)
{
    const auto bytes = parseSize(text);
    if (!bytes)
        throw Error(Fault::NotANumber, {option, std::string(text), "512MiB, 1.2GB, 24GiB"});
    if (*bytes < 0 || *bytes > limits::memory.real())
        throw Error(Fault::OutOfRange, {option, Bytes(), limits::memory});
    return Bytes::nearest(*bytes);
}

double numberFrom(const char* option, std::string_view text)
{
    const auto number = parseNumber(text);
    if (!number)
        throw Error(Fault::NotANumber, {option, std::string(text), "4, 0.9"});
    return *number;
}

std::vector<double> sharesFrom(std::string text)
{
    constexpr const char* option = "--tensor-split";
    std::ranges::replace(text, '/', ',');
    std::vector<double> shares;
    for (const std::string_view share : split(text, ','))
        shares.push_back(inRange(option, numberFrom(option, share), 0.0, limits::splitShare));
    return shares;
}

} // namespace rigfit
