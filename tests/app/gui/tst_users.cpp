#include "app/gui/application.h"
#include "app/gui/figures/axes.h"
#include "core/plan/load.h"
#include "tests/support/desk.h"

#include <QLineEdit>
#include <QTabBar>
#include <QTest>
#include <nlohmann/json.hpp>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

void showUsers(const Desk& desk)
{
    QTest::keyClick(desk.find<QTabBar>("speedAxis"), Qt::Key_Right);
    QCoreApplication::processEvents();
}

bool hasRule(const Figure& figure, const QString& label)
{
    return std::ranges::count(figure.rules, label, &Rule::label) == 1;
}

Scenario queuingPipeline()
{
    Scenario scenario = scenarioOf(llama8b(), std::vector(3, card(12)), "BF16", Engine::Vllm);
    scenario.settings.set(vllm::pipelineParallel, 3);
    scenario.batch = 64;
    return scenario;
}

} // namespace

class TestUsers : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { prepareApplication(); }

    void theSwitchIsRemembered()
    {
        const Home home;
        {
            const Desk desk(home);
            QVERIFY(!desk.figure("speed").below);
            QVERIFY((desk.find<QTabBar>("speedAxis")->focusPolicy() & Qt::TabFocus) != 0);
            showUsers(desk);
            QCOMPARE(desk.figure("speed").x.title, "Users at once");
        }
        const Desk desk(home);
        QCOMPARE(desk.figure("speed").below->y.title, "First token (s)");
    }

    void theTargetsAreThePlans()
    {
        const Home home;
        Desk desk(home);
        showUsers(desk);
        const QString most = Format::count(capacityOf(desk.session.outcome()).mostUsers);
        QVERIFY(desk.figure("speed").title.startsWith("Up to " + most + " users"));
        QVERIFY(hasRule(desk.figure("speed"), "Most users: " + most));

        desk.type("min-speed", "900");
        QCOMPARE(desk.figure("speed").title, "Not even one user gets 900 tok/s.");
        desk.type("min-speed", "fast");
        QCOMPARE(desk.scenario().number(demand::minSpeed), 900.0);
        desk.type("min-speed", "");
        QCOMPARE(desk.find<QLineEdit>("min-speed")->text(), "10");
        desk.type("max-first-token", "0.01");
        QCOMPARE(desk.figure("speed").title, "Not even one user gets a first token within 0.01 s.");
        desk.session.undo();
        QCOMPARE(desk.find<QLineEdit>("max-first-token")->text(), "10");
    }

    void bothChartsTellTheServiceOfAPipelineThatQueues()
    {
        const Home home;
        Desk desk(home);
        QVERIFY(desk.session.use(queuingPipeline()));
        const Service service = desk.session.outcome().service();
        const QString each = Format::speed(service.userSpeed.expected) + " each";
        const QString total = Format::speed(service.total()) + " in total";
        const Figure& figure = desk.figure("speed");
        QVERIFY(service.queues() &&
                desk.find<ChartView>("speed")->accessibleDescription().contains("pipeline of 3 stages"));
        QVERIFY(figure.title.endsWith(total) && each.startsWith(figure.marks.front().label + ' '));
        const auto queued = std::ranges::find(figure.curves, Symbol::DottedLine, &Curve::stroke);
        QVERIFY(queued != figure.curves.end() && queued->points.back().x() >= figure.marks.front().at.x());

        const QString followed = QString("GPU %1").arg(desk.plan().usage.tightestGpu().value_or(9));
        QVERIFY(desk.figure("memory").footnote.contains(followed));
        for (const Bar& bar : desk.figure("memory").bars)
            QVERIFY(bar.emphasized || bar.label.startsWith(followed));

        showUsers(desk);
        QVERIFY(figure.marks.at(0).label == each && figure.marks.at(1).label == total);
        QCOMPARE(figure.below->marks.front().at.y(), std::log10(service.firstToken.expected));
        const Count queue = capacityOf(desk.session.outcome()).queueStarts.value_or(0);
        QVERIFY(hasRule(figure, QString("Queues from %1").arg(queue)));
        QVERIFY(figure.tipAt({usersPosition(queue), 0}).startsWith(QString("%1 users: Queues").arg(queue)));
        QVERIFY(!figure.tipAt({usersPosition(queue - 1), 0}).contains("Queues"));
    }

    void whatDoesNotLoadHasNoCurve()
    {
        const Home home;
        Desk desk(home);
        desk.placeByHand();
        showUsers(desk);
        desk.pick("model", "llama 3.3 70b");
        desk.type("min-speed", "0");
        const Figure& figure = desk.figure("speed");
        QCOMPARE(figure.title, "Not even one user fits in memory.");
        QVERIFY(figure.marks.empty() && figure.curves.front().points.empty() && hasRule(figure, "Too big"));
        QVERIFY(std::isfinite(figure.y.least) && figure.y.least < figure.y.most);
    }

    void theCommandLineAndExportsAgree()
    {
        const Home home;
        const QStringList plan{"--model", "llama-3.1-8b", "--gpu", "rtx-4090", "--engine", "vllm", "--batch", "5"};
        const Json capacity = home.json(QStringList{"estimate"} + plan)["capacity"];
        const QString sentence = QString("Up to %1 users").arg(capacity["most_users"].get<int>());
        QVERIFY(capacity["limited_by"] == "wait" && capacity["queue_starts"] > 1);
        QVERIFY(home.run("rigfit-cli", QStringList{"estimate"} + plan).out.contains(sentence));
        QVERIFY(!home.json(QStringList{"compare"} + plan).front().contains("capacity"));

        for (const auto& [view, file] : {std::pair("users", "load.csv"), {"users", "load.md"}, {"report", "all.md"}})
            QCOMPARE(home.run("rigfit", plan + QStringList{"--view", view, "--export", home.path(file)}).status, 0);
        QVERIFY(home.read("load.csv").contains("First token (s)") && home.read("load.csv").contains("wait too long"));
        QVERIFY(home.read("load.md").contains(sentence.toUtf8()) && home.read("all.md").contains(sentence.toUtf8()));
    }

    void theReportOffersTheMicroBatch()
    {
        const Home home;
        const QString line =
            "--model gpt-oss-120b --gpu rtx-4090 --gpu-layers auto --prompt 30K --view report --export";
        QCOMPARE(home.run("rigfit", line.split(' ') << home.path("all.md")).status, 0);
        QVERIFY(home.read("all.md").contains("A micro-batch of 4,096 would shorten a request"));
    }
};

QTEST_MAIN(TestUsers)
#include "tst_users.moc"
