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

Count countFrom(const char* name, const std::string& text, Count least, Count most, Parse parse)
{
    const std::string option = std::string("--") + name;
    refuseGroupedDigits(option, text);
    const auto number = parse(text);
    if (parse == parseParameters && !number)
        throw Error(Fault::NotANumber, {option, text, "8B, 1.5B"});
    if (parse != parseParameters && (!number || *number != std::round(*number)))
        throw Error(Fault::NotANumber, {option, text, parse == parseTokens ? "32768, 32K" : "8"});
    if (*number < real(least) || *number > real(most))
        throw Error(Fault::OutOfRange, {option, least, most});
    return std::llround(*number);
}

std::vector<double> sharesFrom(const char* option, std::string text)
{
    std::ranges::replace(text, '/', ',');
    std::vector<double> shares;
    for (const std::string_view share : split(text, ','))
        shares.push_back(inRange(option, numberFrom(option, share), 0.0, limits::splitShare));
    return shares;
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

double amountFrom(const char* option, const std::string& text, double least, double most)
{
    refuseGroupedDigits(option, text);
    return inRange(option, numberFrom(option, text), least, most);
}

} // namespace rigfit
