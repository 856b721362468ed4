// Opens RigFit, or an empty Qt Charts window of its size, and ends after the first paint.
#include <QApplication>
#include <QTimer>

#include <cstdlib>

#ifdef EMPTY_CHART
#include <QChartView>
#else
#include "app/common/system/process.h"
#include "app/gui/launch.h"
#include "app/gui/style/fontpreload.h"
#endif

namespace {

class PaintWatcher : public QObject {
protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Paint) {
            QTimer::singleShot(0, this, [] { std::_Exit(0); });
        }
        return false;
    }
};

} // namespace

int main(int argc, char* argv[])
{
#ifndef EMPTY_CHART
    rigfit::prepareProcess();
    const auto fonts = rigfit::preloadFonts();
#endif
    QApplication application(argc, argv);
    PaintWatcher watcher;
    application.installEventFilter(&watcher);
#ifdef EMPTY_CHART
    QChartView view(new QChart);
    view.resize(1280, 720);
    view.show();
    return QApplication::exec();
#else
    return rigfit::launch(QApplication::arguments());
#endif
}
