#pragma once

#include "core/base/problem.h"

#include <QString>

namespace rigfit {

/// Puts the values of a fault or a caveat in its sentence: all at once, so that a "%1" in a user's text stays as it is.
QString filled(const QString& sentence, const std::vector<Detail>& details);

} // namespace rigfit
