#pragma once

#include "core/base/problem.h"

#include <QString>

namespace rigfit {

/// The file if there is one, and the cause.
QString describe(const Error& error);
QString describe(const Note& note);

/// The name that JSON gives a caveat.
std::string codeOf(Caveat caveat);

} // namespace rigfit
