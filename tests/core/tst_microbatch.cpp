#include "core/engine/request.h"
#include "core/plan/fixes.h"
#include "core/plan/launch.h"
#include "core/plan/microbatch.h"
#include "core/plan/shellquoting.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

/// A long prompt with a short answer, on a card that holds a part of the model.
Scenario offloaded(const ModelPtr& model, const EngineModel& engine = Engine::LlamaCpp)
{
    Scenario scenario = scenarioOf(model, {card(24)}, engine.defaultQuantName(*model), engine);
    scenario.context = Tokens(8192);
    scenario.settings.set(demand::prompt, 8000);
    scenario.settings.set(demand::answer, 16);
    scenario.settings.set(demand::minSpeed, 0);
    return *engine.placedAutomatically(scenario);
}

std::optional<MicroBatchOffer> offerFor(const Scenario& scenario)
{
    return microBatchOfferFor(Outcome(scenario));
}

} // namespace

class TestMicroBatch : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLargerOneShortensALongPromptAndCostsMemory()
    {
        for (const EngineModel* engine : {&Engine::LlamaCpp, &Engine::Ollama}) {
            const Scenario automatic = offloaded(gptOss120b(), *engine);
            for (const Scenario& scenario : {automatic, spelledOut(Outcome(automatic))}) {
                const auto offer = offerFor(scenario);
                QVERIFY(offer && offer->size >= Tokens(2048) && offer->outcome.plan.standing == Standing::FitsWithRam);
                QCOMPARE(engine->execution(offer->outcome.scenario).microBatch, offer->size);
                QVERIFY(offer->after.seconds() <= 0.9 * offer->before.seconds());
                QVERIFY(offer->after.firstToken.expected < offer->before.firstToken.expected);
                QVERIFY(offer->moreCompute > Bytes() && offer->moreInRam >= Bytes());
                QCOMPARE(engine->placesItself(offer->outcome.scenario), engine->placesItself(scenario));
                QVERIFY(!microBatchOfferFor(offer->outcome));
            }
        }
    }

    void aPlacementByHandMovesNoMoreThanItMust()
    {
        Scenario dense = offloaded(llama8b());
        dense.sized = scenarioOf(llama8b(), {}, "F16").sized;
        dense.rig.gpus = {card(12)};
        for (const auto& [automatic, setting, back] : {std::tuple(offloaded(gptOss120b()), &llamacpp::cpuMoeLayers, -1),
                                                       std::tuple(dense, &llamacpp::gpuLayers, 1)}) {
            Outcome full(spelledOut(Outcome(automatic)));
            full.scenario.context = full.plan.maxContext;
            const auto offer = offerFor(full.scenario);
            QVERIFY(offer && offer->moreInRam > Bytes());
            QVERIFY(offer->outcome.plan.speed.expected < plan(full.scenario).speed.expected);
            Scenario oneLess = offer->outcome.scenario;
            oneLess.settings.set(*setting, oneLess.number(*setting) + back);
            QVERIFY(!ifItFits(oneLess));
        }
    }

    void aPlacementWithRoomStaysAsItIs()
    {
        Scenario scenario = offloaded(gptOss120b());
        scenario.rig.ram.size = gibibytes(128);
        llamacpp::setPlacement(scenario.settings, {.cpuMoeLayers = 999});
        const auto offer = offerFor(scenario);
        QVERIFY(offer && offer->moreInRam.isZero());
        scenario.settings.set(llamacpp::microBatch, offer->size.real());
        QVERIFY(offer->outcome.scenario == scenario);
    }

    void itIsNoLargerThanThePromptNeeds()
    {
        Scenario scenario = offloaded(gptOss120b());
        scenario.settings.set(demand::prompt, 2048);
        QCOMPARE(offerFor(scenario)->size, Tokens(2048));
    }

    void nothingIsOfferedWhereItGainsLittleOrCannotFit()
    {
        QVERIFY(!offerFor(offloaded(llama8b())));
        QVERIFY(!offerFor(scenarioOf(gptOss120b())));
        Scenario scenario = offloaded(gptOss120b());
        scenario.settings.set(demand::prompt, 600);
        scenario.settings.set(demand::answer, 7000);
        QVERIFY(!offerFor(scenario));

        scenario = spelledOut(Outcome(offloaded(gptOss120b())));
        scenario.context = plan(scenario).maxContext;
        const Memory ram = plan(scenario).usage.host;
        scenario.rig.ram.size = scenario.rig.ram.size - ram.usable + ram.used().scaled(1.0001 / 0.95);
        QVERIFY(plan(scenario).standing == Standing::FitsWithRam && !offerFor(scenario));
    }

    void decodingStaysAboveTheUsersFloor()
    {
        Scenario scenario = offloaded(llama70b());
        const double floor = plan(scenario).speed.expected;
        QVERIFY(offerFor(scenario)->outcome.plan.speed.expected < floor);
        scenario.settings.set(demand::minSpeed, floor);
        const auto offer = offerFor(scenario);
        QVERIFY(!offer || offer->outcome.plan.speed.expected >= floor);
    }

    void theLinesRaiseTheBatchThatCapsIt()
    {
        Scenario scenario = offloaded(gptOss120b());
        scenario.settings.set(llamacpp::microBatch, 4096);
        for (const char* program : {"llama-server", "llama-bench"}) {
            const std::string line = commandLine(commandFor(programNamed(program), Outcome(scenario)), Shell::Posix);
            QVERIFY2(QString::fromStdString(line).contains(" -ub 4096 -b 4096 "), line.c_str());
        }
    }
};

QTEST_APPLESS_MAIN(TestMicroBatch)
#include "tst_microbatch.moc"
