#pragma once

#include <QtGlobal>

#include <cstdint>

namespace rigfit {

enum class System : std::uint8_t { Linux, Windows, Mac };

#ifdef Q_OS_WIN
constexpr System thisSystem = System::Windows;
#elif defined(Q_OS_MACOS)
constexpr System thisSystem = System::Mac;
#else
constexpr System thisSystem = System::Linux;
#endif

} // namespace rigfit
