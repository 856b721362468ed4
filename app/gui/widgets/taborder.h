#pragma once

class QWidget;

namespace rigfit {

/// Makes Tab visit the controls of `container` in the order of its layouts, starting after `previous` if there is one.
/// Qt's own order is that in which they were made.
void tabThrough(QWidget* previous, QWidget* container);

} // namespace rigfit
