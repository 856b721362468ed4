#pragma once

#include "app/common/unreadentries.h"
#include "core/base/problem.h"

#include <QString>

namespace rigfit {

/// The file if there is one, and the cause.
QString describe(const Error& error);
/// How many there are, and what is wrong with the first. There must be one.
QString describe(const UnreadEntries& unread);
QString describe(const Note& note);

/// The name that JSON gives a caveat.
std::string codeOf(Caveat caveat);

} // namespace rigfit
