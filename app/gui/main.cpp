#include "app/common/system/process.h"
#include "app/common/system/system.h"
#include "app/gui/launch.h"
#include "app/gui/style/fontpreload.h"

#include <QApplication>

#include <span>

int main(int argc, char* argv[])
{
    rigfit::prepareProcess();
    if (rigfit::thisSystem == rigfit::System::Linux) { // where there may be no display
        QStringList arguments;
        for (const char* argument : std::span(argv, argc))
            arguments << QString::fromLocal8Bit(argument);
        if (rigfit::needsNoWindow(arguments))
            qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const auto fonts = rigfit::preloadFonts();
    const QApplication application(argc, argv);
    return rigfit::launch(QApplication::arguments());
}
