#include "app/gui/widgets/plainlabel.h"

#include <algorithm>
#include <map>

namespace rigfit {
namespace {

/// QLabel finds its size hints by wrapping its text at one width after another, and wraps it again for each layout that
/// asks for its height: a third of a slider step's time. Rough hints are enough, and heights can be remembered.
class WrappingLabel : public QLabel {
public:
    QSize sizeHint() const override { return roomFor(static_cast<int>(std::min<qsizetype>(text().size(), 60))); }
    QSize minimumSizeHint() const override { return roomFor(8); }

    int heightForWidth(int width) const override
    {
        if (const std::pair shown(text(), font()); std::exchange(m_measured, shown) != shown) {
            m_heights.clear();
            m_unwrapped = fontMetrics().size(0, text()).grownBy(contentsMargins()) + 2 * QSize(margin(), margin());
        }
        if (width > m_unwrapped.width() + frameWidth() * fontMetrics().height()) // a frame indents the text
            return m_unwrapped.height();
        const auto [entry, isNew] = m_heights.try_emplace(width);
        if (isNew)
            entry->second = QLabel::heightForWidth(width);
        return entry->second;
    }

private:
    QSize roomFor(int characters) const
    {
        return {fontMetrics().averageCharWidth() * characters, fontMetrics().height()};
    }

    mutable std::pair<QString, QFont> m_measured;
    mutable QSize m_unwrapped;
    mutable std::map<int, int> m_heights; ///< by width
};

} // namespace

QLabel* plainLabel(const char* name, QPalette::ColorRole role)
{
    auto* label = new WrappingLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(role);
    return label;
}

QLabel* plainLabel(const char* name, TypeSize size, QPalette::ColorRole role, bool bold)
{
    QLabel* label = plainLabel(name, role);
    label->setFont(typeFont(size, bold));
    return label;
}

QLabel* noteLabel(const char* name)
{
    return plainLabel(name, TypeSize::Caption, QPalette::PlaceholderText);
}

void showText(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace rigfit
