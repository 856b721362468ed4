#include "app/gui/application.h"

#include "app/gui/style/fonts.h"
#include "app/gui/style/productstyle.h"

#include <QApplication>
#include <QIcon>

namespace rigfit {

void prepareApplication()
{
    QApplication::setApplicationName(QStringLiteral("rigfit"));
    QApplication::setDesktopFileName(QStringLiteral("rigfit"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/rigfit/icons/rigfit.svg")));
    QApplication::setStyle(new ProductStyle);
    QApplication::setFont(productFont(QApplication::font()));
}

} // namespace rigfit
