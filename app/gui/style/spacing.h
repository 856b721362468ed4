#pragma once

/// The one scale of gaps and margins, in pixels.
namespace rigfit::space {

constexpr int line = 4;     ///< between a field and what explains it
constexpr int item = 8;     ///< between controls
constexpr int group = 12;   ///< inside a card
constexpr int section = 16; ///< between sections, and at the window's edge

} // namespace rigfit::space
