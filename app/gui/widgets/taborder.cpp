#include "app/gui/widgets/taborder.h"

#include <QLayout>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

namespace rigfit {
namespace {

void collect(QWidget* widget, QList<QWidget*>& controls);

void collect(const QLayout* layout, QList<QWidget*>& controls)
{
    for (int index = 0; index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        if (item->layout())
            collect(item->layout(), controls);
        else if (item->widget())
            collect(item->widget(), controls);
    }
}

void collect(QWidget* widget, QList<QWidget*>& controls)
{
    if (const auto* area = qobject_cast<QScrollArea*>(widget))
        collect(area->widget(), controls);
    else if (const auto* tabs = qobject_cast<QTabWidget*>(widget))
        controls << tabs->cornerWidget() << tabs->tabBar();
    else if ((widget->focusPolicy() & Qt::TabFocus) != 0)
        controls << widget;
    else if (widget->layout())
        collect(widget->layout(), controls);
}

} // namespace

void tabThrough(QWidget* previous, QWidget* container)
{
    QList<QWidget*> controls;
    collect(container, controls);
    for (QWidget* control : controls) {
        if (previous)
            QWidget::setTabOrder(previous, control);
        previous = control;
    }
}

} // namespace rigfit
