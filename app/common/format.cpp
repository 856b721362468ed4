#include "app/common/format.h"

#include "app/common/tr.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace rigfit {
namespace {

/// Chinese input methods give full-width digits and marks.
QString halfWidth(const QString& text)
{
    return text.normalized(QString::NormalizationForm_KC).replace(u'。', u'.').trimmed();
}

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

QString Format::parameters(Count value)
{
    const double billions = real(value) / 1e9;
    return number(billions, billions < 10 ? 2 : 1) + u'B';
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

QString Format::percent(double value, int decimals)
{
    return number(value, decimals) + u'%';
}

QString Format::roughDuration(double seconds)
{
    if (seconds >= 90)
        return Tr::tr("%1 min").arg(number(seconds / 60));
    return Tr::tr("%1 s").arg(number(std::max(seconds, 0.1), seconds < 1 ? 1 : 0));
}

std::optional<double> typedTokens(const QString& text)
{
    static const QRegularExpression grouped(QStringLiteral(R"(^\d{1,3}([., ]\d{3})+$)"));
    static const QRegularExpression marks(QStringLiteral("[., ]"));
    QString plain = halfWidth(text);
    plain = grouped.match(plain).hasMatch() ? plain.remove(marks) : plain.replace(u',', u'.');
    return parseTokens(plain.toStdString());
}

std::optional<double> typedNumber(const QString& text)
{
    QString plain = halfWidth(text).remove(u' ');
    const QString group = QLocale().groupSeparator();
    const QRegularExpression grouped(QStringLiteral(R"(^[1-9]\d{0,2}([%1]\d{3})+([^%1\d]\d+)?$)").arg(group));
    if (grouped.match(plain).hasMatch())
        plain.remove(group);
    return parseNumber(plain.replace(u',', u'.').toStdString());
}

} // namespace rigfit
