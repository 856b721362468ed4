#include "app/common/wording/optionvalues.h"

#include "app/common/wording/appfault.h"
#include "app/common/wording/tr.h"
#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/base/text.h"

#include <QRegularExpression>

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
    // As in llama.cpp, shares that are all 0 mean the usual split.
    return std::ranges::max(shares) > 0 ? shares : std::vector<double>();
}

Bytes capacityFrom(const char* option, std::string_view text)
{
    const auto number = leadingNumber(text);
    std::string binary(trimmed(text));
    if (number && number->rest.size() == 2)
        binary.insert(binary.size() - 1, "i");
    return sizeFrom(option, parseSize(binary) ? binary : text);
}

void refuseGroupedDigits(const std::string& option, std::string_view text)
{
    static const QRegularExpression grouped(QStringLiteral(R"(^\s*[1-9]\d{0,2}\.\d{3}\s*$)"));
    if (grouped.match(qs(text)).hasMatch())
        throw Error(AppFault::AmbiguousNumber, {option, std::string(text)});
}

} // namespace rigfit
