#pragma once

#include <QLabel>

/// Qt reads labels and tooltips as HTML if they look like it, and users name their models as they please.
namespace rigfit {

inline QString plainTip(const QString& text)
{
    return text.isEmpty() ? text : QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

/// For a button or a menu, where & would mark a shortcut.
inline QString plainCaption(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

/// QLabel finds its size hints by wrapping its text at one width after another, a fifth of a slider step's time.
/// Layouts then ask for the height at the real width anyway, so rough hints are enough.
class WrappingLabel : public QLabel {
public:
    QSize sizeHint() const override { return roomFor(static_cast<int>(std::min<qsizetype>(text().size(), 60))); }
    QSize minimumSizeHint() const override { return roomFor(8); }

private:
    QSize roomFor(int characters) const
    {
        return {fontMetrics().averageCharWidth() * characters, fontMetrics().height()};
    }
};

inline QLabel* plainLabel(const char* name, QPalette::ColorRole role = QPalette::WindowText)
{
    auto* label = new WrappingLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(role);
    return label;
}

/// An empty label takes no room.
inline void showText(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace rigfit
