#include "app/gui/application.h"

#include "app/common/system/process.h"
#include "app/gui/style/fonts.h"
#include "app/gui/style/productstyle.h"

#include <QApplication>
#include <QIcon>

namespace rigfit {

void prepareApplication()
{
    prepareProcess(); // for the tests, which have no main of ours
    QApplication::setApplicationName(QStringLiteral("rigfit"));
    QApplication::setDesktopFileName(QStringLiteral("rigfit"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/rigfit/icons/rigfit.svg")));
    QApplication::setStyle(new ProductStyle);
    QApplication::setFont(productFont(QApplication::font()));
}

} // namespace rigfit
