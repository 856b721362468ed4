#include "app/gui/widgets/numberfield.h"

#include "app/common/wording/format.h"
#include "app/common/wording/typedinput.h"

namespace rigfit {

NumberField::NumberField(const char* name, int digits) : m_digits(digits)
{
    setObjectName(name);
    setAcceptDrops(false);
    setTextMargins(2, 0, 2, 0);
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (!isModified())
            return;
        setModified(false);
        Q_EMIT committed();
    });
}

std::optional<double> NumberField::value(double least, double most) const
{
    if (text().trimmed().isEmpty())
        return std::nullopt;
    const std::string name = accessibleName().toStdString();
    const auto number = typedNumber(text());
    if (!number)
        throw Error(Fault::NotANumber, {name, text().toStdString(), 1.5});
    return inRange(name.c_str(), *number, least, most);
}

void NumberField::setValue(std::optional<double> value, int decimals)
{
    const double scale = std::pow(10, decimals);
    const QString shown = value ? Format::plain(std::round(*value * scale) / scale) : QString();
    if (shown != text() && !(hasFocus() && isModified()))
        setText(shown);
}

QSize NumberField::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(u'0') * m_digits + 16, QLineEdit::sizeHint().height()};
}

} // namespace rigfit
