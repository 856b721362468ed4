#pragma once

#include <QByteArray>

#include <cstdio>

namespace rigfit {

enum class Stream : std::uint8_t { Output, Errors };

/// A file or pipe gets exactly these bytes on every system. False if they could not all be written.
bool writeTo(Stream stream, const QByteArray& utf8);

/// With no translation of line ends.
std::FILE* standardInput();

} // namespace rigfit
