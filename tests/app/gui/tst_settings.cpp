#include "app/common/options/commandline.h"
#include "app/common/wording/settingwords.h"
#include "app/common/wording/tr.h"
#include "app/gui/application.h"
#include "core/advice/rigranking.h"
#include "core/engine/usecase.h"
#include "core/plan/fixes.h"
#include "tests/support/desk.h"

#include <QComboBox>
#include <QLineEdit>
#include <QScrollBar>
#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

/// A value that is not the default, as it is typed.
QString unusualText(const Setting& setting)
{
    switch (setting.kind) {
    case SettingKind::Switch: return setting.usual == 0 ? "on" : "off";
    case SettingKind::Whole: return setting.followsGpus && setting.usual == 1 ? "2" : "1";
    case SettingKind::Layers: return "7";
    case SettingKind::TokenCount: return "4096";
    case SettingKind::Size: return "3";
    case SettingKind::Shares: return "3,1";
    case SettingKind::Choice: return qs(setting.choices.back());
    case SettingKind::Number: break;
    }
    return QString::number(setting.most * 0.75);
}

QStringList optionsFor(const SettingWords& words, const Setting& setting)
{
    const QString option = "--" + qs(words.option);
    if (!words.help) // the option's own word turns off one that is on by default
        return {option, setting.usual == 0 ? words.word : "all"};
    if (*words.value == '\0')
        return {option};
    return {option, unusualText(setting) + (setting.kind == SettingKind::Size ? "GiB" : "")};
}

Scenario fromOptions(Session& session, const QStringList& options)
{
    CommandLine line(QStringList{"rigfit-cli"} + options, {});
    line.takesScenario();
    line.parse();
    return line.options().read(session.catalogue(), session.library(), session.sizer()).scenario;
}

/// In the window, a typed number takes over from all that the engine had worked out.
Settings expectedInWindow(const Scenario& before, const Scenario& after, const Setting& setting)
{
    if (!setting.overruledBy || !before.isOn(*setting.overruledBy))
        return after.settings;
    Settings settings = spelledOut(Outcome(before)).settings;
    settings.set(setting, *after.settings.find(setting));
    return settings;
}

/// Between them they give every setting a meaning.
QList<QStringList> bases()
{
    QList<QStringList> all;
    for (const QString base :
         {"gpt-oss-120b --gpu rtx-4090 --gpu rtx-4090", "gpt-oss-120b --gpu h100-sxm-80gb --gpu h100-sxm-80gb",
          "qwen3.5-27b --gpu m4-max-40c", "qwen3.5-27b --gpu h100-sxm-80gb --gpu h100-sxm-80gb --mtp",
          "qwen3.5-27b --gpu mi210 --gpu mi210 --gpu mi210 --gpu mi210 --pipeline-parallel 2",
          "qwen3-32b --gpu h100-sxm-80gb --gpu h100-sxm-80gb --split-mode tensor",
          "qwen3-32b --gpu m4-max-40c --draft-model qwen3-0.6b"})
        all << ("--batch 4 --context 10000 --model " + base).split(' ');
    return all;
}

auto ignoredIn(const Scenario& scenario)
{
    return std::ranges::count_if(plan(scenario).notes, [](const Note& note) {
        return note.code == Caveat::OptionIgnored || note.code == Caveat::NoEffectHere;
    });
}

auto answerOf(const Scenario& scenario)
{
    const Outcome outcome(scenario);
    const Plan& plan = outcome.plan;
    const Service service = outcome.service();
    Scenario asked = scenario;
    asked.settings.set(demand::maxFirstToken, scenario.number(demand::maxFirstToken));
    const RigJudge judge({.scenario = asked});
    return std::tuple(plan.usage.total().used(), plan.usage.gpus.front().used(), plan.usage.fullest().usable,
                      plan.maxContext, plan.verdict(), plan.usage.headroomPercent, plan.speed.expected,
                      service.seconds(), service.firstToken.expected, isFastEnough(outcome),
                      judge.meets(RigRow(outcome, {}), Target::Speed));
}

} // namespace

class TestSettings : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { prepareApplication(); }

    void everySettingHasOneRowOfWords()
    {
        QCOMPARE(settingWords().size(), allSettings().size());
        for (const Setting* setting : allSettings())
            QVERIFY2(std::ranges::count(settingWords(), std::string_view(setting->key), &SettingWords::key) == 1,
                     setting->key);
    }

    void everySettingSurvivesAndEitherActsOrIsReported()
    {
        const Home home;
        Desk desk(home);
        desk.click("showAdvanced");
        for (const EngineModel* engine : engines()) {
            for (const SettingWords& words : settingWords()) {
                const std::string what = engine->name() + ' ' + words.key;
                const Setting& setting = settingFor(*engine, words.key);
                bool acts = false;
                for (QStringList base : bases()) {
                    base << "--engine" << qs(engine->name());
                    const Scenario before = fromOptions(desk.session, base);
                    // A switch with no fixed default is tried where it is on.
                    const bool isOff =
                        setting.kind == SettingKind::Switch && setting.usualFor != nullptr && !before.isOn(setting);
                    if (before.settings.find(setting) ||
                        (engine->setting(words.key) && (isOff || !setting.appliesTo(before))))
                        continue;
                    if (failsWith(Fault::TooFewGpus,
                                  [&] { fromOptions(desk.session, base + optionsFor(words, setting)); }))
                        continue;
                    const Scenario after = fromOptions(desk.session, base + optionsFor(words, setting));
                    QVERIFY2(after.settings.entries().size() == before.settings.entries().size() + 1 &&
                                 after.settings.find(setting),
                             what.c_str());

                    savePlan(home.path("one.rigfit"), {after}, desk.session.catalogue());
                    QVERIFY2(loadPlan(home.path("one.rigfit"), desk.session.catalogue(), desk.session.sizer())
                                     .scenario.settings == after.settings,
                             what.c_str());

                    const bool reported = ignoredIn(after) > ignoredIn(before);
                    const bool changes = answerOf(before) != answerOf(after);
                    QVERIFY2(!(reported && changes) && reported != (engine->setting(words.key) != nullptr),
                             what.c_str());
                    acts = acts || reported || changes;
                    if (!reported)
                        QVERIFY2(inWindow(desk, before, words) == expectedInWindow(before, after, setting),
                                 what.c_str());
                }
                // The task is part of every request, but only speculation gains by it, and Ollama has none.
                QVERIFY2(acts == (what != "Ollama task"), what.c_str());
            }
        }
    }

    void anIgnoredSettingCanBeClearedInTheWindow()
    {
        const Home home;
        Desk desk(home);
        desk.click("showAdvanced");
        const Scenario ignoring = fromOptions(desk.session, {"--engine", "vllm", "--headroom", "10%"});
        desk.session.edit([&](Scenario& scenario) { scenario = ignoring; });
        QTRY_VERIFY(desk.find<QWidget>("headroom"));
        QVERIFY(desk.plan().has(Caveat::OptionIgnored));
        desk.type("headroom", "5");
        QVERIFY(!desk.plan().has(Caveat::OptionIgnored) && !desk.find<QWidget>("headroom"));
    }

    void aPresetSetsTheRequestInOneStep()
    {
        const Home home;
        Desk desk(home);
        desk.type("contextBox", "8K");
        const Scenario chat = desk.scenario();
        const QString verdict = desk.texts();
        const auto* use = desk.find<QComboBox>("use");
        QCOMPARE(use->currentText(), "Chat · 2K in, 512 out");

        desk.choose("use", "Coding agent");
        QCOMPARE(desk.find<QLineEdit>("prompt")->text(), "8K");
        QVERIFY(desk.scenario().context == Tokens(9216) && taskOf(desk.scenario()) == Task::Code);
        QVERIFY(desk.texts().contains("A prompt of 8K"));
        desk.session.undo();
        QVERIFY(desk.scenario() == chat && use->currentText().startsWith("Chat"));
        QCOMPARE(desk.texts(), verdict);
    }

    void aNarrowTableKeepsTheTimesAndDropsDetails()
    {
        const Home home;
        Desk desk(home);
        desk.type("batchBox", "2");
        desk.openTab(Tab::Quants);
        const auto* view = desk.find<TableView>("quants");
        const auto shows = [&](const QString& title) {
            const std::vector<std::size_t> shown = view->table().shownColumns();
            const auto column =
                std::ranges::find(shown, title, [&](std::size_t at) { return view->table().columns[at].title; });
            return !view->isColumnHidden(static_cast<int>(column - shown.begin()));
        };
        desk.window.resize(1100, 720);
        QTRY_VERIFY(shows("First token") && !shows("PPL"));
        desk.window.resize(1920, 1080);
        QTRY_VERIFY(shows("PPL"));
    }

    void offloadedRigsKeepTheirPriceInView()
    {
        const Home home;
        Desk desk(home);
        desk.pick("model", "gpt-oss-120b");
        desk.openTab(Tab::Rigs);
        QVERIFY(desk.plan().standing == Standing::FitsWithRam);
        QTRY_COMPARE(desk.find<TableView>("rigs")->horizontalScrollBar()->maximum(), 0);
    }

    void typedLengthsAreCustomAndAreKeptInThePlan()
    {
        const Home home;
        Desk desk(home);
        desk.type("contextBox", "8K");
        desk.type("prompt", "12k");
        desk.type("answer", "1,000");
        QCOMPARE(desk.find<QComboBox>("use")->currentText(), "Custom");
        QCOMPARE(desk.scenario().context.count(), 13'288);
        for (const char* bad : {"0", "many", "1.5"}) {
            desk.type("prompt", bad);
            QCOMPARE(desk.find<QLineEdit>("prompt")->text(), "12K");
        }

        savePlan(home.path("long.rigfit"), desk.session.document(), desk.session.catalogue());
        const Home other;
        const Desk reopened(other, home.path("long.rigfit"));
        QCOMPARE(reopened.find<QLineEdit>("answer")->text(), "1,000");
        QCOMPARE(reopened.texts(), desk.texts());

        desk.type("prompt", " ");
        desk.type("answer", "512");
        QVERIFY(desk.find<QComboBox>("use")->currentText().startsWith("Chat"));
    }

private:
    static Settings inWindow(Desk& desk, const Scenario& before, const SettingWords& words)
    {
        desk.session.edit([&](Scenario& scenario) { scenario = before; });
        QTest::qWait(0);
        const Setting& setting = settingFor(before.engine(), words.key);
        if (setting.kind == SettingKind::Switch)
            desk.click(words.option);
        else if (setting.kind == SettingKind::Choice)
            desk.choose(words.option, unusualText(setting));
        else
            desk.type(words.option, unusualText(setting));
        return desk.scenario().settings;
    }
};

QTEST_MAIN(TestSettings)
#include "tst_settings.moc"
