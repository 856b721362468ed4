#include "app/gui/application.h"

#include "app/gui/style/fonts.h"

#include <QApplication>
#include <QIcon>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace rigfit {
namespace {

class ProductStyle : public QProxyStyle {
public:
    ProductStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    /// Fusion outlines a check box in a shade of the window's colour, which cannot be seen in the dark theme.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox)
            return;
        painter->save();
        painter->setPen(option->palette.color(QPalette::Disabled, QPalette::Text));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }

    /// Every menu bar asks for this icon, and Qt would load all its image plug-ins to read it.
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        if (which != SP_ToolBarHorizontalExtensionButton)
            return QProxyStyle::standardIcon(which, option, widget);
        QPixmap arrow(16, 16);
        arrow.fill(Qt::transparent);
        QStyleOption whole;
        whole.rect = arrow.rect();
        whole.palette.setColor(QPalette::WindowText, Qt::gray);
        QPainter painter(&arrow);
        drawPrimitive(PE_IndicatorArrowRight, &whole, &painter, nullptr);
        painter.end();
        return arrow;
    }
};

} // namespace

void prepareApplication()
{
    QApplication::setApplicationName(QStringLiteral("rigfit"));
    QApplication::setDesktopFileName(QStringLiteral("rigfit"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/rigfit/icons/rigfit.svg")));
    QApplication::setStyle(new ProductStyle);
    QApplication::setFont(productFont(QApplication::font()));
}

} // namespace rigfit
