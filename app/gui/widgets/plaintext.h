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

inline QLabel* plainLabel(const char* name, QPalette::ColorRole role = QPalette::WindowText)
{
    auto* label = new QLabel;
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
