#pragma once

#include "app/gui/export/figurefile.h"

class QWidget;

namespace rigfit {

/// Each gives an empty path if the user cancels. A name typed without an extension gets the chosen filter's.
QString askWhereToSave(QWidget* parent, const QString& name, const std::vector<FileType>& types);
QString askWhereToSavePlan(QWidget* parent, const QString& name);
/// `filter` is offered before all files, if it is not empty.
QString askWhatToOpen(QWidget* parent, const QString& title, const QString& filter = {});

/// Runs `action`, and shows the error if it throws one.
bool reportingErrors(QWidget* parent, const std::function<void()>& action);

} // namespace rigfit
