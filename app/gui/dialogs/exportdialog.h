#pragma once

#include "app/gui/export/views.h"

class QWidget;

namespace rigfit {

/// Asks for the format, size and place, and writes the figure.
void saveFigureAs(QWidget* parent, const std::function<Figure(const Colors&)>& source, const QString& name);

/// The same for a report or any other view.
void exportViewAs(QWidget* parent, const Session& session, const Format& format, const std::vector<Outcome>& compared);

} // namespace rigfit
