#include "app/common/wording/format.h"

#include "app/common/wording/tr.h"
#include "core/base/text.h"

namespace rigfit {
namespace {

int speedDecimals(double tokensPerSecond)
{
    if (tokensPerSecond < 1)
        return 2;
    return tokensPerSecond < 20 ? 1 : 0;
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

QString Format::roughDuration(double seconds)
{
    if (seconds >= 90)
        return Tr::tr("%1 min").arg(number(seconds / 60));
    return Tr::tr("%1 s").arg(number(std::max(seconds, 0.1), seconds < 1 ? 1 : 0));
}

} // namespace rigfit
