#include "app/gui/application.h"

#include "app/common/system/process.h"
#include "app/common/system/system.h"
#include "app/gui/style/fonts.h"
#include "app/gui/style/productstyle.h"

#include <QApplication>
#include <QIcon>
#include <QLibrary>

#include <clocale>

namespace rigfit {

std::future<void> readFontsEarly()
{
    if (thisSystem != System::Linux)
        return {};
    std::setlocale(LC_ALL, ""); // as Qt is about to, which must change nothing under the other thread
    const auto initialize = reinterpret_cast<int (*)()>(QLibrary::resolve(QStringLiteral("fontconfig"), 1, "FcInit"));
    return initialize ? std::async(std::launch::async, [initialize] { initialize(); }) : std::future<void>();
}

void prepareApplication()
{
    prepareProcess();
    QApplication::setApplicationName(QStringLiteral("rigfit"));
    QApplication::setDesktopFileName(QStringLiteral("rigfit"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/rigfit/icons/rigfit.svg")));
    QApplication::setStyle(new ProductStyle);
    QApplication::setFont(productFont(QApplication::font()));
}

} // namespace rigfit
