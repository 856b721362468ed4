#pragma once

#include <QObject>

namespace rigfit {

/// A text field claims the keys for undo and redo even with nothing typed in it, when they are meant for the plan.
/// This passes them on to the window, which owns it.
class UndoKeys : public QObject {
public:
    explicit UndoKeys(QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace rigfit
