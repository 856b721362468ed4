#pragma once

#include "app/common/machine/detector.h"
#include "app/common/wording/format.h"
#include "core/model/model.h"

class QWidget;

/// Each gives nothing if the user cancels.
namespace rigfit {

std::optional<Model> askForTypedModel(QWidget* parent);
std::optional<Gpu> askForCustomGpu(QWidget* parent, const Format& format, const UnknownGpu& known = {});
std::optional<std::string> askForName(QWidget* parent, const QString& title, const std::string& name);

/// Asks, with Yes and Cancel.
bool confirms(QWidget* parent, const QString& question);

} // namespace rigfit
