#pragma once

#include "core/measure/measurement.h"

#include <QStringList>

namespace rigfit {

/// Text that gives a figure of `speed`, which says so if the user's measurements scaled it.
QString sayingIfCalibrated(const QString& text, const Speed& speed);

/// What was timed: decoding, or a prompt of some length.
QString testName(const Measurement& measurement);

/// A few words on why a measurement is not used.
QString objectionName(const Objection& objection);

/// Why it is not used, or what was assumed to use it. Empty for one that is used as it stands.
QString measurementRemark(const Measurement& measurement);

/// What lies behind the measurements' remarks, and what to do about it.
QStringList measurementNotes(std::span<const Measurement> measurements);

} // namespace rigfit
