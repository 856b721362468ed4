#include "app/gui/widgets/figuretile.h"

#include "app/gui/style/fonts.h"
#include "app/gui/style/spacing.h"
#include "app/gui/widgets/plaintext.h"

#include <QLabel>

#include <utility>

namespace rigfit {

FigureTile::FigureTile(const char* name)
    : m_name(new QLabel(this)), m_value(new QLabel(this)), m_unit(new QLabel(this)), m_detail(new QLabel(this))
{
    setObjectName(name);
    for (QLabel* caption : {m_name, m_detail}) {
        caption->setFont(typeFont(TypeSize::Caption));
        caption->setForegroundRole(QPalette::PlaceholderText);
    }
    m_value->setFont(typeFont(TypeSize::Figure, true));
    m_unit->setFont(typeFont(TypeSize::Heading));
    for (QLabel* label : {m_name, m_value, m_unit, m_detail})
        label->setTextFormat(Qt::PlainText);
    setFixedHeight(2 * lineHeight() + m_value->fontMetrics().height());
}

void FigureTile::resizeEvent(QResizeEvent* /*event*/)
{
    placeLabels();
}

/// With room for Chinese, which is taller than the font says.
int FigureTile::lineHeight() const
{
    return m_name->fontMetrics().height() + 2;
}

/// By hand, since a layout would have the whole window laid out again at each step of a drag.
void FigureTile::placeLabels()
{
    const QFontMetrics large = m_value->fontMetrics();
    const int line = lineHeight();
    const int split = large.horizontalAdvance(m_value->text()) + space::line;
    const int drop = large.ascent() - m_unit->fontMetrics().ascent() - 2; // so that they share a baseline
    m_name->setGeometry(0, 0, width(), line);
    m_value->setGeometry(0, line, split, large.height());
    m_unit->setGeometry(split, line + drop, width() - split, m_unit->fontMetrics().height() + 4);
    m_detail->setGeometry(0, line + large.height(), width(), line);
}

void FigureTile::showFigure(const KeyFigure& figure, const QColor& alarm)
{
    m_name->setText(figure.name);
    m_value->setText(figure.value);
    m_unit->setText(figure.unit);
    m_detail->setText(figure.detail);
    setToolTip(plainTip(figure.sentence));
    placeLabels();

    const QColor color = figure.concern == Verdict::Fits ? QColor() : alarm;
    if (std::exchange(m_color, color) == color)
        return;
    QPalette colors; // of which only what is set overrules the theme
    if (color.isValid())
        colors.setColor(m_value->foregroundRole(), color);
    m_value->setPalette(colors);
}

} // namespace rigfit
