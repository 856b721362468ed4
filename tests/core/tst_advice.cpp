#include "core/plan/curves.h"
#include "core/plan/launch.h"
#include "core/plan/modelsearch.h"
#include "core/plan/quality.h"
#include "core/plan/rigsearch.h"
#include "core/plan/shellquoting.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

Outcome outcomeOf(const ModelPtr& model, const Gpu& gpu, Count context, std::string_view quant = "Q4_K_M")
{
    Scenario scenario = scenarioOf(model, {gpu}, quant);
    scenario.context = Tokens(context);
    return Outcome(scenario);
}

DevicePtr priced(Count gib, double bandwidth, std::optional<double> dollars)
{
    Device device = *card(gib, bandwidth).device;
    device.launchPriceUsd = dollars;
    return std::make_shared<const Device>(device);
}

} // namespace

class TestAdvice : public QObject {
    Q_OBJECT

    Sizer m_sizer;

    std::vector<FixKind> fixKinds(const Outcome& outcome)
    {
        std::vector<FixKind> kinds;
        for (const Fix& fix : fixesFor(outcome, m_sizer)) {
            if (fix.outcome.plan.verdict() == Verdict::Fits)
                kinds.push_back(fix.kind);
        }
        return kinds;
    }

private Q_SLOTS:
    void fixesComeInTheAdvicesOrder()
    {
        using enum FixKind;
        QCOMPARE(fixKinds(outcomeOf(llama8b(), card(16), 131'072)), (std::vector{EightBitCache, LessContext, Offload}));
        QCOMPARE(fixKinds(outcomeOf(llama70b(), card(24), 4096)), (std::vector{Offload, MoreGpus, UnderFourBits}));
        QCOMPARE(fixKinds(outcomeOf(llama8b(), card(8), 8192, "Q8_0")).front(), SmallerQuant);
        QVERIFY(fixKinds(outcomeOf(llama8b(), card(24), 8192)).empty());
    }

    void whenNothingFitsItSaysHowMuchWould()
    {
        Outcome outcome = outcomeOf(gptOss120b(), mac(48), 8192, "MXFP4_MOE");
        QVERIFY(fixesFor(outcome, m_sizer).empty());
        QCOMPARE(recommend(outcome.scenario, m_sizer).reason, Reason::NothingFits);
        Scenario larger = withGpus(outcome.scenario, {mac(128)});
        larger.rig.gpuLimit = memoryNeeded(outcome) + Bytes(1);
        QCOMPARE(plan(larger).verdict(), Verdict::Fits);
        larger.rig.gpuLimit = memoryNeeded(outcome) - mebibytes(1);
        QCOMPARE(plan(larger).verdict(), Verdict::Tight);
    }

    void recommendsByTheRoomThereIs()
    {
        const auto advised = [&](const Outcome& outcome) {
            return recommend(outcome.scenario, m_sizer).outcome.scenario;
        };
        QCOMPARE(advised(outcomeOf(llama8b(), card(24), 8192)).quant().name, "Q6_K");
        QCOMPARE(advised(outcomeOf(llama8b(), card(8), 12'288)).quant().name, "Q5_K_M");
        QCOMPARE(advised(outcomeOf(llama8b(), card(8), 16'384, "Q8_0")).quant().name, "Q4_K_M");
        QCOMPARE(advised(outcomeOf(llama8b(), card(8), 32'768)).keyCache, CacheType::Q8_0);
        QCOMPARE(advised(outcomeOf(gptOss120b(), card(80), 8192)).quant().name, "MXFP4_MOE");
    }

    void qualityIsOnlyWhatWasMeasured()
    {
        const std::vector<QualityTable> tables{{.modelId = "reference", .rows = {{"Q4_K_M", 6.4, 0.03}}}};
        QCOMPARE(qualityOf(*scenarioOf(llama8b()).sized, tables)->row->divergence, 0.03);
        QVERIFY(!qualityOf(*scenarioOf(llama8b(), {}, "Q5_0").sized, tables));
        QVERIFY(!qualityOf(*scenarioOf(gptOss120b()).sized, tables));
    }

    void curvesEndWhereMemoryDoes()
    {
        const Outcome outcome = outcomeOf(llama8b(), card(16), 8192);
        const Tokens end = memoryRunsOut(outcome, Tokens(131'072));
        QCOMPARE(outcomeOf(llama8b(), card(16), end.count()).plan.verdict(), Verdict::Tight);
        QCOMPARE(outcomeOf(llama8b(), card(16), end.count() + 1).plan.verdict(), Verdict::TooBig);
        QCOMPARE(speedCurve(outcome, Tokens(512), Tokens(8192)).back().speed.expected, outcome.plan.speed.expected);
        QCOMPARE(usageAtLandmarks(outcome).size(), 4U);
        QCOMPARE(roundSteps(1, 20, 2), (std::vector<Count>{1, 2, 3, 4, 6, 8, 12, 16, 20}));
    }

    void aNarrowQuantIsHardlyFasterThanItsSizeSuggests()
    {
        const Speed four = outcomeOf(llama8b(), card(24), 512).plan.speed;
        const Speed one = outcomeOf(llama8b(), card(24), 512, "IQ1_S").plan.speed;
        QVERIFY(one.ceiling / four.ceiling > 2.3 && one.expected / four.expected < 1.7);
    }

    void aDeviceWithNoRateGetsAWiderRange()
    {
        const Speed known = outcomeOf(llama8b(), card(24), 512).plan.speed;
        const Speed unknown = outcomeOf(llama8b(), customGpu("x", gibibytes(24), 1000), 512).plan.speed;
        QVERIFY(unknown.high / unknown.low > 1.5 * known.high / known.low);
    }

    void rigsAreFilteredPricedAndRanked()
    {
        const std::vector devices{priced(24, 900, 1000), priced(48, 800, 5000), priced(80, 3000, std::nullopt)};
        const std::vector<Outcome> rigs = rigsThatHold(scenarioOf(llama70b()), devices);
        const RigSelection all = selectRigs(rigs, {.fewestCards = true}, {.hostPc = 500});
        QCOMPARE(all.rows.front().price, 2500.0);
        QVERIFY(all.rows.front().unbeaten && !all.rows[all.rows.size() - 2].unbeaten && !all.rows.back().price);

        QCOMPARE(selectRigs(rigs, {.leastSpeed = 500}, {}).binding, Binding::Speed);
        QCOMPARE(selectRigs(rigs, {.vendor = Vendor::Amd}, {}).binding, Binding::Memory);
        QCOMPARE(selectRigs(rigs, {.budget = 100, .name = "card-24"}, {}).binding, Binding::Budget);
        const RigSelection inDong = selectRigs(rigs, {.fewestCards = true}, {"VND", {{devices[1]->id, 9e7}}});
        QCOMPARE(std::ranges::count_if(inDong.rows, [](const RigRow& row) { return row.price.has_value(); }), 1);
    }

    void rigsIncludeOneGpuWithExpertsInRam()
    {
        const std::vector<Outcome> rigs =
            rigsThatHold(scenarioOf(gptOss120b(), {}, "MXFP4_MOE"), std::vector{card(16).device});
        QVERIFY(rigs.front().scenario.rig.gpus.size() == 1 && rigs.front().scenario.placement.cpuMoeLayers > 20);
        QVERIFY(rigs.back().scenario.rig.gpus.size() == 8 && !rigs.back().plan.layout.readsRam());
    }

    void modelsKeepTheRigAndContext()
    {
        const Scenario base = outcomeOf(llama8b(), card(16), 32'768).scenario;
        const std::vector<Outcome> rows = modelsFor(base, std::vector{llama8b(), gptOss120b()}, m_sizer);
        QCOMPARE(rows[0].scenario.quant().name, "Q6_K");
        QVERIFY(rows[1].plan.verdict() == Verdict::Fits && rows[1].scenario.context == base.context &&
                rows[1].scenario.rig == base.rig);
    }

    void theServerCommandGivesExactlyThePlan()
    {
        Scenario scenario = scenarioOf(gptOss120b(), {card(24), card(24)}, "MXFP4_MOE");
        scenario.batch = 4;
        scenario.keyCache = scenario.valueCache = CacheType::Q8_0;
        scenario.placement = {.cpuMoeLayers = 14, .split = {25, 12}};
        const Outcome outcome(scenario);
        QCOMPARE(
            commandLine(commandFor(Program::LlamaServer, outcome), Shell::Posix),
            "llama-server -m Test-MXFP4_MOE.gguf -c 32768 -np 4 -ngl all --n-cpu-moe 14 -ts 25,12 -ctk q8_0 -ctv q8_0 -fa on --fit off");
        QCOMPARE(
            commandLine(commandFor(Program::LlamaBench, outcome), Shell::Posix),
            "llama-bench -m Test-MXFP4_MOE.gguf -ngl 999 --n-cpu-moe 14 -ts 25/12 -ctk q8_0 -ctv q8_0 -fa 1 -p 0 -n 128 -d 0,8064");
        const Command ollama = commandFor(Program::Ollama, outcome);
        QCOMPARE(ollama.unsupported, (std::vector<std::string>{"--n-cpu-moe", "--tensor-split"}));
        QVERIFY(commandLine(ollama, Shell::PowerShell)
                    .starts_with("$env:OLLAMA_CONTEXT_LENGTH='8192'; $env:OLLAMA_NUM_PARALLEL='4'; "));
        QCOMPARE(
            commandLine(
                commandFor(Program::Vllm, Outcome(scenarioOf(llama70b(), {card(48), card(48)}, "AWQ", Engine::Vllm))),
                Shell::Posix),
            "vllm serve Test-AWQ --max-model-len 8192 --max-num-seqs 32 --max-num-batched-tokens 2048 --gpu-memory-utilization 0.92 --tensor-parallel-size 2");
    }

    void wordsAreQuotedForTheShell()
    {
        const Command command{.words = {"run", "it's $x 100%", "3,1", "C:\\a b\\"}};
        QCOMPARE(commandLine(command, Shell::Posix), "run 'it'\\''s $x 100%' 3,1 'C:'\\\\'a b'\\\\''");
        QCOMPARE(commandLine(command, Shell::PowerShell), "run 'it''s $x 100%' '3,1' 'C:\\a b\\'");
        QCOMPARE(commandLine(command, Shell::Cmd), "run \"it's $x 100\"^%\"\" \"3,1\" \"C:\\a b\\\\\"");
    }
};

QTEST_APPLESS_MAIN(TestAdvice)
#include "tst_advice.moc"
