#include "app/gui/launch.h"

#include <QApplication>

#include <span>

int main(int argc, char* argv[])
{
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    QStringList arguments;
    for (const char* argument : std::span(argv, argc))
        arguments << QString::fromLocal8Bit(argument);
    if (rigfit::needsNoWindow(arguments))
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    const QApplication application(argc, argv);
    return rigfit::launch(QApplication::arguments());
}
