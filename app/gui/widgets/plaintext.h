#pragma once

#include <QString>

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

} // namespace rigfit
