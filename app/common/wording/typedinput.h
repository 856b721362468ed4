#pragma once

#include "core/base/units.h"

#include <QString>

#include <optional>

namespace rigfit {

/// A count as people type it in any of the three languages: 32768, 32,768, 32.768, 32K or 1,5K.
std::optional<double> typedTokens(const QString& text);

/// A number with a decimal point or a decimal comma. Only the language's own mark groups thousands.
std::optional<double> typedNumber(const QString& text);

/// A whole number of tokens, or of requests, from 1 to `most`. Throws an error that has the field's name.
Count typedCount(const QString& name, const QString& text, Count most, const char* example);

} // namespace rigfit
