#include "app/gui/widgets/undokeys.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace rigfit {

UndoKeys::UndoKeys(QWidget* window) : QObject(window)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool UndoKeys::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const auto* box = qobject_cast<QComboBox*>(watched);
    const QLineEdit* field = box ? box->lineEdit() : qobject_cast<QLineEdit*>(watched);
    return field != nullptr && field->window() == parent() && !field->isModified() &&
           (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}

} // namespace rigfit
