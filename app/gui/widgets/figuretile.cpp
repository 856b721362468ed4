#include "app/gui/widgets/figuretile.h"

#include "app/gui/style/spacing.h"
#include "app/gui/widgets/plainlabel.h"
#include "app/gui/widgets/plaintext.h"

#include <QBoxLayout>
#include <QLabel>

namespace rigfit {

FigureTile::FigureTile(const char* name)
    : m_name(noteLabel("figureName")), m_value(new QLabel), m_unit(new QLabel), m_detail(noteLabel("figureDetail"))
{
    setObjectName(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // equal widths, so that nothing moves in a drag
    m_value->setFont(typeFont(TypeSize::Figure, true));
    m_unit->setFont(typeFont(TypeSize::Heading));
    m_unit->setAlignment(Qt::AlignBottom);
    m_unit->setContentsMargins(0, 0, 0, m_value->fontMetrics().descent() - m_unit->fontMetrics().descent());
    m_value->setFixedHeight(m_value->fontMetrics().height());

    auto* row = new QHBoxLayout;
    row->setSpacing(space::line);
    row->addWidget(m_value);
    row->addWidget(m_unit, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_name);
    column->addLayout(row);
    column->addWidget(m_detail);
    column->addStretch();
}

void FigureTile::showFigure(const KeyFigure& figure, const QColor& alarm)
{
    m_name->setText(figure.name);
    m_value->setText(figure.value);
    m_unit->setText(figure.unit);
    m_detail->setText(figure.detail);
    setToolTip(plainTip(figure.sentence));

    const QColor color = figure.concern == Verdict::Fits ? QColor() : alarm;
    if (std::exchange(m_color, color) == color)
        return;
    QPalette colors; // of which only what is set overrules the theme
    if (color.isValid())
        colors.setColor(m_value->foregroundRole(), color);
    m_value->setPalette(colors);
}

} // namespace rigfit
