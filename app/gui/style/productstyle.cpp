#include "app/gui/style/productstyle.h"

#include "app/gui/style/icons.h"
#include "app/gui/style/spacing.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QStyleOption>
#include <QWidget>

namespace rigfit {
namespace {

constexpr const char* primaryProperty = "isPrimary";
constexpr int controlHeight = 28;

bool isPrimary(const QStyleOption& option, const QWidget* widget)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isDialogsDefault = button != nullptr && widget != nullptr && widget->window()->isModal() &&
                                  button->features.testFlag(QStyleOptionButton::DefaultButton);
    return option.state.testFlag(QStyle::State_Enabled) &&
           (isDialogsDefault || (widget != nullptr && widget->property(primaryProperty).toBool()));
}

bool showsFocus(const QStyleOption& option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void paintBox(QPainter& painter, const QRectF& box, const QBrush& fill, const QPen& outline, double radius)
{
    const double inset = outline.style() == Qt::NoPen ? 0 : outline.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

/// Smooth corners are slow to draw, so a control's box is kept as a picture.
void drawBox(QPainter& painter, const QRectF& box, const QBrush& fill, const QPen& outline = Qt::NoPen,
             double radius = 5)
{
    if (box.height() > 2 * controlHeight || painter.paintEngine()->type() != QPaintEngine::Raster) {
        paintBox(painter, box, fill, outline, radius);
        return;
    }
    const QRect place = box.toRect();
    const double ratio = painter.device()->devicePixelRatio();
    const QString key =
        QString::number(qHashMulti(0, place.width(), place.height(), fill.style(), fill.color().rgba(), outline.style(),
                                   outline.color().rgba(), outline.widthF(), radius, ratio));
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture) && !place.isEmpty()) {
        picture = QPixmap(place.size() * ratio);
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        QPainter own(&picture);
        paintBox(own, {QPointF(), place.size()}, fill, outline, radius);
        own.end();
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap(place.topLeft(), picture);
}

void drawGlyph(QPainter& painter, const char* name, const QRect& room, const QColor& color, int side = 10)
{
    painter.drawPixmap(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, room),
                       iconPixmap(name, color, side, painter.device()->devicePixelRatio()));
}

QPen outlineOf(const QStyleOption& option, bool isFocused)
{
    return isFocused ? QPen(option.palette.link(), 2) : QPen(option.palette.mid(), 1);
}

void drawField(QPainter& painter, const QStyleOption& option)
{
    drawBox(painter, option.rect, option.palette.base(),
            outlineOf(option, option.state.testFlag(QStyle::State_HasFocus)));
}

void drawButton(QPainter& painter, const QStyleOption& option, bool isFilled, bool isFlat)
{
    if (isFilled)
        drawBox(painter, option.rect, option.palette.highlight(),
                showsFocus(option) ? QPen(option.palette.text(), 2) : Qt::NoPen);
    else if (!isFlat || showsFocus(option))
        drawBox(painter, option.rect, isFlat ? Qt::NoBrush : option.palette.button(),
                outlineOf(option, showsFocus(option)));
    if (option.state.testFlag(QStyle::State_Enabled) &&
        option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Sunken)) {
        QColor shade = option.palette.color(QPalette::Text);
        shade.setAlpha(option.state.testFlag(QStyle::State_Sunken) ? 40 : 18);
        drawBox(painter, option.rect, shade);
    }
}

void drawCheckBox(QPainter& painter, const QStyleOption& option)
{
    if (!option.state.testFlag(QStyle::State_On)) {
        drawBox(painter, option.rect, option.palette.base(), QPen(option.palette.placeholderText(), 1), 3);
        return;
    }
    drawBox(painter, option.rect, option.palette.highlight(), Qt::NoPen, 3);
    drawGlyph(painter, "check-lg", option.rect, Qt::white, 12);
}

void drawRuleUnder(QPainter& painter, const QRect& box, const QBrush& brush, int thickness = 1)
{
    painter.fillRect(box.left(), box.bottom() + 1 - thickness, box.width(), thickness, brush);
}

/// Primary buttons are lettered in white, and tabs that are not chosen in grey.
template <typename Option>
Option recoloured(const QStyleOption* option, QPalette::ColorRole role, QPalette::ColorRole from)
{
    Option copy = *qstyleoption_cast<const Option*>(option);
    copy.palette.setColor(role, option->palette.color(from));
    return copy;
}

} // namespace

ProductStyle::ProductStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void ProductStyle::markPrimary(QWidget* widget)
{
    widget->setProperty(primaryProperty, true);
}

void ProductStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                 const QWidget* widget) const
{
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    switch (element) {
    case PE_PanelButtonCommand: drawButton(*painter, *option, isPrimary(*option, widget), false); break;
    case PE_PanelButtonTool: drawButton(*painter, *option, false, true); break;
    case PE_PanelLineEdit:
        if (frame != nullptr && frame->lineWidth > 0) // else it is inside a combo or spin box
            drawField(*painter, *option);
        break;
    case PE_IndicatorCheckBox: drawCheckBox(*painter, *option); break;
    case PE_FrameTabWidget:
        painter->fillRect(option->rect.left(), option->rect.top(), option->rect.width(), 1, option->palette.midlight());
        break;
    case PE_FrameTabBarBase: break;
    case PE_PanelMenu:
        paintBox(*painter, option->rect, option->palette.base(), QPen(option->palette.mid(), 1), 0);
        break;
    case PE_Frame: drawBox(*painter, option->rect, Qt::NoBrush, QPen(option->palette.midlight(), 1), 2); break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void ProductStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                               const QWidget* widget) const
{
    const bool isChosen = option->state.testFlag(State_Selected);
    if (element == CE_TabBarTabShape) {
        if (isChosen || option->state.testFlag(State_MouseOver))
            drawRuleUnder(*painter, option->rect, isChosen ? option->palette.link() : option->palette.mid(), 3);
    } else if (element == CE_TabBarTabLabel) {
        const auto tab = recoloured<QStyleOptionTab>(option, QPalette::WindowText,
                                                     isChosen ? QPalette::Link : QPalette::PlaceholderText);
        QProxyStyle::drawControl(element, &tab, painter, widget);
    } else if (element == CE_PushButtonLabel && isPrimary(*option, widget)) {
        const auto button = recoloured<QStyleOptionButton>(option, QPalette::ButtonText, QPalette::HighlightedText);
        QProxyStyle::drawControl(element, &button, painter, widget);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, option->palette.base());
        drawRuleUnder(*painter, option->rect, option->palette.mid());
    } else if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
               element == CE_ShapedFrame && frame != nullptr && frame->frameShape == QFrame::Panel) { // a card
        drawBox(*painter, option->rect, option->palette.alternateBase(),
                QPen(isPrimary(*option, widget) ? option->palette.link() : option->palette.midlight(), 1), 8);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void ProductStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                      const QWidget* widget) const
{
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    const QColor ink = option->palette.color(QPalette::Text);
    switch (control) {
    case CC_ComboBox:
        drawField(*painter, *option);
        drawGlyph(*painter, "chevron-down", part(SC_ComboBoxArrow).translated(-2, 0), ink);
        break;
    case CC_SpinBox:
        drawField(*painter, *option);
        drawGlyph(*painter, "chevron-up", part(SC_SpinBoxUp).translated(-1, 1), ink, 8);
        drawGlyph(*painter, "chevron-down", part(SC_SpinBoxDown).translated(-1, -1), ink, 8);
        break;
    case CC_Slider: drawSlider(*option, *painter, widget); break;
    case CC_ScrollBar:
        painter->fillRect(option->rect, option->palette.base());
        drawBox(*painter, part(SC_ScrollBarSlider).adjusted(3, 3, -3, -3), option->palette.mid(), Qt::NoPen, 3);
        break;
    case CC_ToolButton: {
        QStyleOptionToolButton plain = *qstyleoption_cast<const QStyleOptionToolButton*>(option);
        plain.features.setFlag(QStyleOptionToolButton::HasMenu, false); // its icon says so
        QProxyStyle::drawComplexControl(control, &plain, painter, widget);
        break;
    }
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void ProductStyle::drawSlider(const QStyleOptionComplex& option, QPainter& painter, const QWidget* widget) const
{
    QRectF handle(0, 0, 16, 16);
    handle.moveCenter({QRectF(subControlRect(CC_Slider, &option, SC_SliderHandle, widget)).center().x(),
                       QRectF(option.rect).center().y()});
    QRectF groove(option.rect.left(), handle.center().y() - 2, option.rect.width(), 4);
    drawBox(painter, groove, option.palette.mid(), Qt::NoPen, 2);
    groove.setRight(handle.center().x());
    drawBox(painter, groove, option.palette.link(), Qt::NoPen, 2);
    drawBox(painter, handle, showsFocus(option) ? option.palette.link() : option.palette.base(),
            QPen(showsFocus(option) ? option.palette.text() : option.palette.link(), 2), handle.height() / 2);
}

QSize ProductStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                     const QWidget* widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton: return QSize(size.width() + 2 * space::group, usual.height()).expandedTo({0, controlHeight});
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_LineEdit: return usual.expandedTo({0, controlHeight});
    case CT_TabBarTab: return usual + QSize(space::line, 0);
    default: return usual;
    }
}

int ProductStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing: return space::item;
    case PM_ScrollBarExtent: return space::group;
    case PM_SliderThickness: return 18;
    case PM_SliderLength: return 16;
    case PM_ButtonIconSize: return 13;
    case PM_TabBarTabShiftVertical: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int ProductStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                            QStyleHintReturn* returned) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons) // the desktop's, which are of another set
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, returned);
}

QIcon ProductStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const
{
    switch (which) {
    // Every menu bar asks for this one, and Qt would load all its image plug-ins to read its own.
    case SP_ToolBarHorizontalExtensionButton: return icon("chevron-right");
    case SP_LineEditClearButton: return icon("x-lg", QPalette::PlaceholderText);
    case SP_MessageBoxWarning: return icon("exclamation-triangle-fill", QPalette::PlaceholderText);
    case SP_MessageBoxQuestion:
    case SP_MessageBoxInformation: return icon("info-circle", QPalette::Link);
    default: return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace rigfit
