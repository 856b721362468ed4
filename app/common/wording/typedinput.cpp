#include "app/common/wording/typedinput.h"

#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/base/text.h"

#include <QLocale>
#include <QRegularExpression>

namespace rigfit {
namespace {

/// Chinese input methods give full-width digits and marks.
QString halfWidth(const QString& text)
{
    return text.normalized(QString::NormalizationForm_KC).replace(u'。', u'.').trimmed();
}

} // namespace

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

Count typedCount(const QString& name, const QString& text, Count most, const char* example)
{
    const std::string field = name.toStdString();
    const auto value = typedTokens(text);
    if (!value || *value != std::round(*value))
        throw Error(Fault::NotANumber, {field, text.toStdString(), example});
    return std::llround(inRange(field.c_str(), *value, 1.0, real(most)));
}

} // namespace rigfit
