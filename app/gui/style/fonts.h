#pragma once

#include <QFont>

#include <cstdint>

namespace rigfit {

/// Names the Simplified Chinese face outright, as fallback would choose the Japanese one.
QFont productFont(QFont font);

QFont bolded(QFont font);
/// The one scale of type.
enum class TypeSize : std::uint8_t { Caption, Body, Heading, Verdict, Figure };
QFont typeFont(TypeSize size, bool bold = false);

/// The application's font, at a size that does not depend on the screen.
QFont pixelFont(int pixels, bool bold = false);

} // namespace rigfit
