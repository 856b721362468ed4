#include "app/common/wording/format.h"

#include "app/common/wording/tr.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace rigfit {
namespace {

int speedDecimals(double tokensPerSecond)
{
    if (tokensPerSecond < 1)
        return 2;
    return tokensPerSecond < 20 ? 1 : 0;
}

/// An amount, and its unit with a place for it.
std::pair<double, QString> inTimeUnit(double seconds)
{
    if (seconds < 0.995) // which would round to 1,000 ms
        return {seconds * 1000, Tr::tr("%1 ms")};
    if (seconds < 90)
        return {seconds, Tr::tr("%1 s")};
    return seconds < 90 * 60 ? std::pair(seconds / 60, Tr::tr("%1 min")) : std::pair(seconds / 3600, Tr::tr("%1 h"));
}

} // namespace

QString Format::unitName() const
{
    return qs(sizeUnitNames[unit]);
}

double Format::inUnit(Bytes bytes) const
{
    return bytes.real() / fromUnit(1).real();
}

Bytes Format::fromUnit(double amount) const
{
    return (unit == SizeUnit::GiB ? gibibytes(1) : gigabytes(1)).scaled(amount);
}

QString Format::amount(Bytes bytes) const
{
    const double value = inUnit(bytes);
    return number(value, std::abs(value) < 100 ? 2 : 1);
}

QString Format::size(Bytes bytes) const
{
    if (bytes.isZero() || std::abs(inUnit(bytes)) >= 0.1)
        return amount(bytes) + u' ' + unitName();
    const double small = inUnit(bytes) * (unit == SizeUnit::GiB ? 1024 : 1000);
    return number(small, std::abs(small) < 10 ? 2 : 1) +
           (unit == SizeUnit::GiB ? QStringLiteral(" MiB") : QStringLiteral(" MB"));
}

QString Format::exactSize(Bytes bytes) const
{
    return Tr::tr("%1 (%2 bytes)").arg(size(bytes), count(bytes.count()));
}

QString Format::number(double value, int decimals)
{
    return QLocale().toString(value, 'f', decimals);
}

QString Format::plain(double value)
{
    return QLocale().toString(value, 'f', QLocale::FloatingPointShortest);
}

QString Format::count(Count value)
{
    return QLocale().toString(static_cast<qlonglong>(value));
}

QString Format::tokens(Tokens value)
{
    for (const auto& [step, letter] : {std::pair(1 << 20, u'M'), std::pair(1 << 10, u'K')}) {
        if (!value.isZero() && value.count() % step == 0)
            return QString::number(value.count() / step) + letter;
    }
    return count(value.count());
}

QString Format::roundTokens(Tokens value)
{
    constexpr Count thousand = 1024;
    return tokens(value.count() < thousand ? value : Tokens(value.count() / thousand * thousand));
}

QString Format::exactTokens(Tokens value)
{
    const QString digits = count(value.count());
    return tokens(value) == digits ? Tr::tr("%1 tokens").arg(digits)
                                   : Tr::tr("%1 tokens (%2)").arg(digits, tokens(value));
}

QString Format::parameters(Count value)
{
    return number(billions(value), billions(value) < 10 ? 2 : 1) + u'B';
}

QString Format::speed(double tokensPerSecond)
{
    return number(tokensPerSecond, speedDecimals(tokensPerSecond));
}

QString Format::speedRange(double low, double high)
{
    const int decimals = speedDecimals(high);
    return number(low, decimals) + u'–' + number(high, decimals);
}

QString Format::percent(double value)
{
    return plain(value) + u'%';
}

QString Format::shares(std::span<const double> values)
{
    QStringList texts;
    for (const double value : values)
        texts << qs(plainNumber(value));
    return texts.join(u',');
}

QString Format::rough(double value)
{
    if (value <= 0)
        return number(value);
    // From 9.95 on, a value rounds to the next power of ten.
    const double lastPlace = std::floor(std::log10(value / 0.995)) - 1;
    const double step = std::pow(10, lastPlace);
    return number(std::round(value / step) * step, std::max(-static_cast<int>(lastPlace), 0));
}

QString Format::roughRange(double low, double high)
{
    return rough(low) + u'–' + rough(high);
}

QString Format::roughDuration(double seconds)
{
    const auto [amount, inItsUnit] = inTimeUnit(seconds);
    return inItsUnit.arg(rough(amount));
}

QString Format::durationRange(double low, double high)
{
    const auto [least, lowUnit] = inTimeUnit(low);
    const auto [most, highUnit] = inTimeUnit(high);
    return lowUnit == highUnit ? highUnit.arg(roughRange(least, most))
                               : roughDuration(low) + u'–' + roughDuration(high);
}

QString Format::duration(double seconds)
{
    return seconds < 1 ? Tr::tr("%1 ms").arg(number(seconds * 1000, 2)) : Tr::tr("%1 s").arg(number(seconds, 3));
}

} // namespace rigfit
