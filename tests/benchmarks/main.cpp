// Prints the table of docs/performance.md. Run it on a display:
//   rigfit-benchmark [--slider | LLAMA_FIT_PARAMS LLAMA_3_1_8B_GGUF]
#include "app/gui/application.h"
#include "core/advice/modelsearch.h"
#include "core/advice/rigsearch.h"
#include "tests/benchmarks/resident.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/desk.h"

#include <QApplication>
#include <QSlider>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>

using namespace rigfit;
using namespace rigfit::benchmarks;
using namespace rigfit::fixtures;

namespace {

/// To and fro across the point where the example stops fitting, so that the fixes are part of the cost.
class Dragger {
public:
    explicit Dragger(const Desk& desk) : m_slider(desk.find<QSlider>("contextSlider")) {}

    void step()
    {
        if (m_slider->value() == m_slider->maximum() || m_slider->value() == m_slider->maximum() / 2)
            m_key = m_slider->value() == m_slider->maximum() ? Qt::Key_Left : Qt::Key_Right;
        QTest::keyClick(m_slider, m_key);
        finishPainting();
    }

    static void finishPainting()
    {
        QApplication::sendPostedEvents();
        QApplication::sendPostedEvents();
    }

private:
    QSlider* m_slider;
    Qt::Key m_key = Qt::Key_Right;
};

void measureSlider()
{
    const Home home;
    Desk desk(home);
    for (const char* gpu : {"rtx-3090", "rtx-4060-ti-16gb"}) {
        desk.session.useGpus({desk.session.catalogue().gpuNamed(gpu)});
        desk.session.pin();
    }
    Dragger dragger(desk);
    const auto measure = [&](Tab tab, const char* variant) {
        desk.window.showTab(tab);
        desk.awaitSearch();
        const auto shown = desk.find<QTabWidget>("tabs")->currentWidget()->findChildren<QWidget*>();
        const auto repaint = [&] {
            for (QWidget* widget : shown) // one by one, since a parent's update skips its opaque children
                widget->update();
            Dragger::finishPainting();
        };
        const auto times = medians(301, {[&] { dragger.step(); }, repaint});
        report(QString("Slider step, %1 tab%2").arg(QString::fromStdString(tabNames[tab]), variant), times[0],
               "a bare repaint of the tab", times[1]);
    };
    for (const Tab tab : tabNames.values())
        measure(tab, "");
    desk.window.findChild<QTabBar*>("speedAxis")->setCurrentIndex(static_cast<int>(SpeedAxis::Users));
    measure(Tab::Plan, " against users");

    const auto afterSteps = [&](int steps) {
        for (int step = 0; step < steps; ++step) {
            dragger.step();
            QApplication::processEvents();
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); // as a running event loop does
        }
        return heapMib();
    };
    const double before = afterSteps(1000);
    report("Heap after 10,000 more steps", afterSteps(10'000), "before them", before, "MiB");
}

template <typename Item>
std::vector<std::shared_ptr<const Item>> copies(const std::vector<std::shared_ptr<const Item>>& items, int times)
{
    std::vector<std::shared_ptr<const Item>> all;
    for (int copy = 0; copy < times; ++copy)
        std::ranges::transform(items, std::back_inserter(all),
                               [](const auto& item) { return std::make_shared<const Item>(*item); });
    return all;
}

void measureCore(double llamaCpp)
{
    const Catalogue catalogue;
    const Scenario scenario = scenarioOf(catalogue.findModel("llama-3.1-8b"), {catalogue.gpuNamed("rtx-4060-ti-16gb")});
    const Scenario large = scenarioOf(catalogue.findModel("gpt-oss-120b"), {}, "MXFP4_MOE");
    constexpr int plans = 1000;
    const auto planning = [&] {
        for (int index = 0; index < plans; ++index)
            plan(scenario);
    };
    const auto devices = copies(catalogue.devices(), 10);
    Sizer rigSizer;
    const auto advising = [&](std::span<const DevicePtr> among) {
        adviseRigs({large}, among, catalogue.market(), rigSizer);
    };
    const auto times = medians(11, {planning, [&] { advising(catalogue.devices()); }, [&] { advising(devices); }});
    report("One `plan()` of Llama 3.1 8B", times[0] / plans, "`llama-fit-params`", llamaCpp);
    report("Rig search for gpt-oss-120b", times[1], "`llama-fit-params`", llamaCpp);
    report("The same over ten times the devices", times[2], "the catalogue's", times[1]);

    // These do not take turns, since the small search would pay for tidying the heap that the large one freed.
    const auto search = [&](int factor) {
        const std::vector<ModelPtr> models = copies(catalogue.models(), factor);
        const auto timed = [&] {
            Sizer sizer;
            modelsFor(scenario, models, sizer);
        };
        const double time = medians(11, {timed}).front();
        const double before = heapMib();
        Sizer sizer;
        const std::vector<Outcome> found = modelsFor(scenario, copies(models, 1), sizer);
        return std::pair(time, heapMib() - before);
    };
    const auto [time, memory] = search(1);
    const auto [largerTime, largerMemory] = search(10);
    report("Model search over ten times the models", largerTime, "the catalogue's", time);
    report("Its memory", largerMemory, "the catalogue's", memory, "MiB");
}

} // namespace

int main(int argc, char* argv[])
try {
    const QApplication application(argc, argv);
    prepareApplication();
    const QStringList arguments = QApplication::arguments();
    if (arguments.contains("--slider")) {
        measureSlider();
        return 0;
    }
    const double llamaCpp = arguments.size() == 3 ? compareWithLlamaCpp(arguments[1], arguments[2])
                                                  : std::numeric_limits<double>::quiet_NaN();
    compareFirstPaint();
    measureCore(llamaCpp);
    measureSlider();
    return 0;
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}
