#include "tests/benchmarks/inputs.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/desk.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>

namespace rigfit::benchmarks {
namespace {

using namespace fixtures;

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

using Action = std::pair<QString, std::function<void(Desk&)>>;

/// Each is done once, in a window of its own, so that nothing is cached for it.
std::vector<Action> actionsIn(const Home& home)
{
    std::vector<Action> actions;
    for (const Tab tab : tabNames.values()) {
        if (tab != Tab::Plan)
            actions.emplace_back(QString("The %1 tab").arg(QString::fromStdString(tabNames[tab])), [tab](Desk& desk) {
                desk.window.showTab(tab);
                while (desk.window.isSearching())
                    QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            });
    }
    for (const auto& [picker, text] :
         {std::pair("model", "mistral large"), std::pair("gpu", "7900xtx"), std::pair("quant", "q5km")}) {
        actions.emplace_back(QString("The %1 picker's first letter").arg(picker),
                             [picker, text](Desk& desk) { QTest::keyClick(desk.find<QComboBox>(picker), *text); });
        actions.emplace_back(QString("Typing \"%1\" there, and Enter").arg(text),
                             [picker, text](Desk& desk) { desk.pick(picker, text); });
    }
    actions.emplace_back("A pasted command", [](Desk& desk) {
        QApplication::clipboard()->setText("llama-server -m Qwen3-8B-Q6_K.gguf -c 16384");
        desk.press(Qt::Key_V, Qt::ControlModifier);
    });
    actions.emplace_back("A dropped GGUF file",
                         [file = home.write("a.gguf", llamaGguf(80, 128'000))](Desk& desk) { desk.drop(file); });
    actions.emplace_back("Another language", [](Desk& desk) {
        desk.preferences.setLanguage(Language::Vietnamese, Preferences::Keeping::ThisRunOnly);
    });
    return actions;
}

} // namespace

void measureWindow()
{
    const Home files;
    printHeading({"In the window", "Small", "Large"});
    for (const auto& [name, act] : actionsIn(files)) {
        QStringList cells{name};
        for (const bool isLarge : {false, true}) {
            const Home home;
            if (isLarge)
                writeLibrary(home, 200);
            QFile::rename(home.path(".local/share/rigfit"), home.path("data"));
            Desk desk(home, isLarge ? writePlan(home, 12) : QString());
            desk.awaitSearch();
            const auto painted = [&, action = act] {
                action(desk);
                Dragger::finishPainting();
            };
            cells << figure(medians(1, {painted}).front());
        }
        printRow(cells);
    }
}

void showMyModels()
{
    const Home home;
    QFile::link(QDir::home().filePath("models"), home.path("models"));
    QFile::link(QDir::home().filePath(".local/share/rigfit"), home.path("data"));
    Desk desk(home);
    desk.openTab(Tab::Models);
    desk.choose("source", "My models");
    if (!QTest::qWaitFor([&] { return desk.label("scanStatus").contains("found on disk"); }, 60'000))
        qFatal("The scan did not end");
    desk.awaitSearch();
    if (desk.table("models").rows.size() < 100)
        qFatal("The models are not listed");
}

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

} // namespace rigfit::benchmarks
