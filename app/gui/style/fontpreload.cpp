#include "app/gui/style/fontpreload.h"

#include "app/common/system/system.h"

#include <QLibrary>

#include <clocale>

namespace rigfit {

std::optional<Background<void>> preloadFonts()
{
    if (thisSystem != System::Linux)
        return std::nullopt;
    // Qt has loaded the library already, if it uses it. Threads may call this together since fontconfig 2.11.
    const auto init = reinterpret_cast<int (*)()>(QLibrary::resolve(QStringLiteral("fontconfig"), 1, "FcInit"));
    // QApplication sets the locale too, which must not change while numbers are being read.
    if (init == nullptr || std::setlocale(LC_ALL, "") == nullptr)
        return std::nullopt;
    return std::optional<Background<void>>(std::in_place, [init] { init(); });
}

} // namespace rigfit
