#include "core/engine/request.h"
#include "core/engines/llamacpp/benchtests.h"
#include "core/measure/agreement.h"
#include "core/measure/measurement.h"
#include "core/measure/startuplog.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

const std::string llamaCppLog = R"(0.01.286 I load_tensors:   CPU_Mapped model buffer size =   500.00 MiB
0.01.286 I load_tensors:        CUDA0 model buffer size =  2000.00 MiB
load_tensors:        CUDA1 model buffer size =  1000.00 MiB
llama_context:  CUDA_Host  output buffer size =     0.50 MiB
llama_kv_cache:      CUDA0 KV buffer size =   256.00 MiB
llama_kv_cache:      CUDA0 KV buffer size =    24.00 MiB
llama_kv_cache:        CPU KV buffer size =    99.00 MiB
llama_memory_recurrent:      CUDA1 RS buffer size =   50.00 MiB
sched_reserve:      CUDA0 compute buffer size =   148.00 MiB
sched_reserve:  CUDA_Host compute buffer size =    64.00 MiB
alloc_compute_meta:      CUDA0 compute buffer size =   248.00 MiB
)";

const std::string benchTable = R"(ggml_cuda_init: found 1 CUDA devices:
| model         |     size | params | backend | ngl | fa |          test |           t/s |
| ------------- | -------: | -----: | ------- | --: | -: | ------------: | ------------: |
| llama 8B Q4_K | 4.58 GiB | 8.03 B | CUDA    |  99 |  1 |         pp512 | 5000.00 ± 9.1 |
| llama 8B Q4_K | 4.58 GiB | 8.03 B | CUDA    |  99 |  1 | tg128 @ d4096 |   95.50 ± 0.2 |

build: 3c585b3 (1)
)";

Outcome onRtx4090()
{
    Device device = *card(24).device;
    device.name = "GeForce RTX 4090";
    return Outcome(scenarioOf(llama8b(), {gpuOf(std::make_shared<const Device>(device))}));
}

std::optional<Doubt> doubtOf(const Measurement& measurement)
{
    const auto objection = measurement.objection();
    return objection ? std::optional(objection->doubt) : std::nullopt;
}

Measurement rowOn(const Scenario& scenario, const std::string& columns, const std::string& cells, double speed)
{
    Sizer sizer;
    const std::string report = "| " + columns + " | t/s |\n| " + cells + " | " + std::to_string(speed) + " |";
    return measurementsOf(Outcome(scenario), readBenchReport(report), sizer).front();
}

/// At `factor` times the speed that RigFit expects of it.
Measurement likelyRowOn(const Scenario& scenario, const std::string& columns, const std::string& cells,
                        double factor = 1)
{
    return rowOn(scenario, columns, cells, factor * rowOn(scenario, columns, cells, 1).uncalibratedSpeed());
}

llamacpp::BenchTests benchTestsOf(const Scenario& scenario)
{
    return llamacpp::benchTestsFor(scenario, plan(scenario).layout);
}

} // namespace

class TestMeasure : public QObject {
    Q_OBJECT

    Sizer m_sizer;

private Q_SLOTS:
    void aLogGivesWhatIsOnTheGpus()
    {
        const Allocated allocated = readStartupLog(llamaCppLog);
        QCOMPARE(allocated.weights, mebibytes(3000));
        QCOMPARE(allocated.kv, mebibytes(280));
        QCOMPARE(allocated.state, mebibytes(50));
        QCOMPARE(allocated.compute, mebibytes(148));
    }

    void onlyTheLastStartUpCounts()
    {
        QCOMPARE(readStartupLog(llamaCppLog + llamaCppLog).weights, mebibytes(3000));
        const Allocated withDraft = readStartupLog(
            llamaCppLog +
            "srv load_model: loading draft model 'd.gguf'\nload_tensors: CUDA0 model buffer size = 1.00 MiB\n");
        QCOMPARE(withDraft.weights, mebibytes(3000));
        QCOMPARE(readStartupLog(llamaCppLog + "llm_load_tensors: Metal buffer size = 7.00 MiB\r\n").weights,
                 mebibytes(7));
    }

    void readsOllamaAndVllm()
    {
        const Allocated ollama = readStartupLog(R"(level=INFO msg="model weights" device=CUDA0 size="5.5 GiB"
level=INFO msg="model weights" device=CPU size="563.7 MiB"
level=INFO msg="kv cache" device=CUDA0 size="512 MiB")");
        QVERIFY(ollama.weights == mebibytes(5632) && ollama.kv == mebibytes(512) && !ollama.state);
        const Allocated vllm =
            readStartupLog("\x1b[0;36m(Worker_TP0 pid=1)\x1b[0m Model loading took 7.50 GiB memory and 10.5 seconds\n"
                           "(Worker_TP1 pid=2) Available KV cache memory: 60.00 GiB\n");
        QVERIFY(vllm.engine == &Engine::Vllm && vllm.weights == gibibytes(15) && vllm.kv == gibibytes(120));
        QVERIFY(
            failsWith(Fault::LogWithoutMemory, [] { readStartupLog("srv load_model: initializing, n_slots = 1"); }));
    }

    void whatIsLoadedBesideTheModelReplacesNothing()
    {
        for (
            const char* beside :
            {"reserve_compute_meta:      CUDA0 compute buffer size =   248.00 MiB\n",
             "common_speculative_init_result: creating MTP draft context against the target model 'm.gguf'\n"
             "llama_kv_cache: CUDA0 KV buffer size = 8.00 MiB\nsched_reserve: CUDA0 compute buffer size = 9.00 MiB\n"}) {
            const Allocated allocated = readStartupLog(llamaCppLog + beside);
            QVERIFY(allocated.kv == mebibytes(280) && allocated.state == mebibytes(50));
            QCOMPARE(allocated.compute, mebibytes(148));
        }
    }

    void rpcHostsOnOnePortAreTwoDevices()
    {
        QCOMPARE(readStartupLog("sched_reserve: RPC0[10.0.0.2:50052] compute buffer size = 100.00 MiB\n"
                                "sched_reserve: RPC0[10.0.0.3:50052] compute buffer size = 200.00 MiB\n")
                     .compute,
                 mebibytes(300));
    }

    void theStagesOfAPipelineAddUp()
    {
        const Allocated allocated = readStartupLog(
            "Initializing a V1 LLM engine (v0.28.0) with config: tensor_parallel_size=2, pipeline_parallel_size=2\n"
            "(Worker_PP0_TP0 pid=1) Model loading took 7.00 GiB memory\n"
            "(Worker_PP1_TP0 pid=3) Model loading took 8.00 GiB memory\n"
            "(Worker_PP0_TP0 pid=1) Available KV cache memory: 10.00 GiB\n"
            "(Worker_PP1_TP1 pid=4) Actual usage is 9.01 GiB for consumed memory (weights + non-torch), 2.0 GiB for peak activation\n");
        QVERIFY(allocated.weights == gibibytes(30) && allocated.kv == gibibytes(40));
        QCOMPARE(allocated.compute, gibibytes(8));
    }

    void comparesALogWithThePlan()
    {
        const auto parts = compareWithLog(plan(scenarioOf(llama8b())).usage, {.kv = mebibytes(512)});
        QCOMPARE(parts.size(), 1U);
        QCOMPARE(parts.front().errorPercent(), 100.0);
    }

    void pastedSpacingChangesNothing()
    {
        const Allocated allocated =
            readStartupLog("CUDA0 model buffer size =\u00A0\u00A0 10.00\u00A0MiB\rCUDA0 KV buffer size = 2.00 MiB\r");
        QVERIFY(allocated.weights == mebibytes(10) && allocated.kv == mebibytes(2));
        QCOMPARE(readBenchReport("| test | t/s\u00A0|\r| tg128\u00A0@\u00A0d4096 | 95.5 |\r")[0].context.count(), 4160);
    }

    void aGroupedDepthIsRefused()
    {
        for (const std::string depth : {"4,096", "4.096"})
            QVERIFY(failsWith(Fault::NotANumber,
                              [&] { readBenchReport("n_prompt;n_gen;n_depth;avg_ts\n0;128;" + depth + ";95.5"); }));
    }

    void readsEveryFormatOfLlamaBench()
    {
        const std::string prompt = R"({"n_prompt": 512, "n_gen": 0, "n_depth": 0, "avg_ts": 5000})";
        const std::string object =
            R"({"model_size": 4912898304, "n_gpu_layers": 99, "flash_attn": true, "n_prompt": 0, "n_gen": 128, "n_depth": 4096, "avg_ts": 95.5, "samples_ts": [95.4, 95.6]})";
        const std::string array = "[\n" + prompt + ",\n" + object + "\n]";
        const std::string lines = "a warning\n" + prompt + '\n' + object + '\n';
        for (const std::string& report :
             {benchTable, array, lines,
              std::string(
                  "gpu_info,flash_attn,n_prompt,n_gen,n_depth,avg_ts\r\n\"A, B\",\"1\",\"512\",\"0\",\"0\",\"5000\"\r\n"
                  "\"A, B\",\"1\",\"0\",\"128\",\"4096\",\"95.5\"\r\n")}) {
            QVERIFY(isBenchReport(report));
            const std::vector<BenchRow> rows = readBenchReport(report);
            QCOMPARE(rows.size(), 2U);
            QVERIFY(rows[0].speed == 5000 && rows[0].prompt == Tokens(512) && rows[0].context == Tokens(512));
            QVERIFY(rows[1].speed == 95.5 && !rows[1].prompt && rows[1].context == Tokens(4160) &&
                    rows[1].flashAttention == true);
        }
        QVERIFY(!isBenchReport(llamaCppLog));
        for (const char* both : {"| test | t/s |\n| pp512+tg128 @ d64 | 500 |", "n_prompt,n_gen,avg_ts\n512,128,500"})
            QVERIFY(failsWith(Fault::BenchWithoutTests, [&] { readBenchReport(both); }));
    }

    void aMeasurementCalibratesItsOwnRigOnly()
    {
        Scenario scenario = scenarioOf(llama8b());
        const Outcome before(scenario);
        const std::vector<Measurement> measured = measurementsOf(before, readBenchReport(benchTable), m_sizer);
        QVERIFY(isOfSetup(measured.back(), before));
        scenario.calibrations = std::make_shared<const Calibrations>(calibrate(measured));
        scenario.context = Tokens(4160);
        QCOMPARE(plan(scenario).speed.expected, 95.5);
        QVERIFY(plan(withModel(scenario, modelOf(tinyConfig()), m_sizer)).speed.calibration);
        QVERIFY(!plan(withGpus(scenario, {card(16)})).speed.calibration);
        scenario.settings.set(llamacpp::gpuLayers, 10);
        QVERIFY(!plan(scenario).speed.calibration);
    }

    void aRunOfAnotherSetupIsNotUsed_data()
    {
        QTest::addColumn<QString>("columns");
        QTest::addColumn<QString>("cells");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char* columns, const char* cells, const char* verdict) {
            QTest::addRow("%s: %s", columns, cells) << columns << cells << verdict;
        };
        row("backend", "CUDA,RPC", "used");
        row("backend", "CPU", "other-backend CPU");
        row("backend", "Vulkan,BLAS", "other-backend Vulkan, BLAS");
        row("backend | dev", "CUDA | none", "other-backend none");
        row("backend | dev", "CUDA,Vulkan | Vulkan0", "other-backend Vulkan");
        row("gpu_info", "NVIDIA GeForce RTX 4090", "used");
        row("gpu_info", "AMD Radeon Graphics, NVIDIA GeForce RTX 4090", "used");
        row("gpu_info", "NVIDIA GeForce RTX 3060", "other-device NVIDIA GeForce RTX 3060");
        row("gpu_info", "NVIDIA GeForce RTX 4090 Laptop GPU", "other-device NVIDIA GeForce RTX 4090 Laptop GPU");
        row("gpu_info", "RTX 4090, RTX 4090", "other-device RTX 4090, RTX 4090");
        row("gpu_info | devices", "RTX 3060, RTX 4090 | CUDA1", "used");
        row("gpu_info | devices", "RTX 3060, RTX 4090 | CUDA0", "other-device RTX 3060");
        row("gpu_info | sm | main_gpu", "RTX 3060, RTX 4090 | none | 1", "used");
        row("gpu_info | ts", "RTX 3060, RTX 4090 | 0.00/1.00", "used");
        row("ts", "3.00/1.00", "other-device ");
        row("dev", "CUDA0/RPC0", "other-device RPC0");
        row("ot", "ffn_(up|down)_exps=CPU", "other-placement -ot ffn_(up|down)_exps=CPU");
        row("no_kv_offload | split_mode", "true | row", "other-placement -nkvo true, -sm row");
        row("fitt", "1024", "other-placement -fitt 1024");
        row("tensor_buft_overrides | no_kv_offload | split_mode | fit_target | tensor_split | devices",
            "none | false | layer | 0 | 0.00 | auto", "used");
    }

    void aRunOfAnotherSetupIsNotUsed()
    {
        QFETCH(const QString, columns);
        QFETCH(const QString, cells);
        const std::string report =
            "| " + columns.toStdString() + " | test | t/s |\n| " + cells.toStdString() + " | tg128 | 130 |";
        const auto measured = measurementsOf(onRtx4090(), readBenchReport(report), m_sizer);
        const auto objection = measured.front().objection();
        QTEST(QString::fromStdString(objection ? doubtNames[objection->doubt] + ' ' + objection->evidence : "used"),
              "verdict");
        QCOMPARE(calibrate(measured).empty(), objection.has_value());
        QCOMPARE(isOfSetup(measured.front(), onRtx4090()), !objection);
    }

    void aMarkdownTableIsOfTheGpusListedAboveIt()
    {
        const auto gpusOf = [](const std::string& lines) { return readBenchReport(lines + benchTable).front().gpus; };
        QVERIFY(gpusOf("  Device 0: NVIDIA GeForce RTX 3060, compute capability 8.6, VMM: yes\n") ==
                std::vector<std::string>{"NVIDIA GeForce RTX 3060"});
        QVERIFY(gpusOf("ggml_vulkan: 0 = Radeon RX 7600 (RADV NAVI33) (radv) | uma: 0\n") ==
                std::vector<std::string>{"Radeon RX 7600 (RADV NAVI33) (radv)"});
    }

    void aSpeedThatThePlanCannotGiveIsNotUsed()
    {
        const Outcome outcome = onRtx4090();
        const Speed& speed = outcome.plan.speed;
        const Tokens full = outcome.scenario.context;
        QVERIFY(!doubtOf(measurementOf(outcome, speed.low * 0.9, full)));
        QVERIFY(doubtOf(measurementOf(outcome, speed.ceiling * 1.01, full)) == Doubt::AboveCeiling);
        QVERIFY(doubtOf(measurementOf(outcome, speed.expected * 0.4, full)) == Doubt::FarFromExpected);
        // It would fit at the depth, but the engine allocates the whole context.
        const Outcome tooBig = outcomeOf(llama8b(), card(8), 65'536);
        QVERIFY(doubtOf(measurementOf(tooBig, tooBig.plan.speed.expected, Tokens(100))) == Doubt::CannotRun);
        Scenario drafted = outcome.scenario;
        drafted.draft = drafted.sized;
        QVERIFY(doubtOf(measurementOf(Outcome(drafted), speed.expected, full)) == Doubt::WithDraft);
    }

    void aSpeedWithoutItsDepthCorrectsOnlyWhatNoDepthExplains()
    {
        const Outcome outcome = outcomeOf(llama8b(), card(24), 16'384);
        const double full = outcome.plan.speed.expected;
        const double fresh = outcomeOf(llama8b(), card(24), 256).plan.speed.expected;
        const auto factor = [&](double speed, std::optional<Tokens> depth) {
            return calibrate(std::vector{measurementOf(outcome, speed, depth)}).begin()->second;
        };
        QVERIFY(doubtOf(measurementOf(outcome, (full + fresh) / 2, std::nullopt)) == Doubt::DepthUnknown);
        QCOMPARE(factor(full * 0.9, std::nullopt), 0.9);
        QCOMPARE(factor(fresh * 1.05, std::nullopt), 1.05);
        QCOMPARE(factor(fresh * 0.9, Tokens(256)), 0.9);
        QVERIFY(failsWith(Fault::OutOfRange, [&] { measurementOf(outcome, full, Tokens(16'385)); }));
    }

    void aRigOwnsItsOffloadedRuns()
    {
        const Outcome resident(scenarioOf(llama8b()));
        Scenario offloaded = resident.scenario;
        offloaded.settings.set(llamacpp::gpuLayers, 10);
        const Measurement measured = measurementOf(Outcome(offloaded), 12, std::nullopt);
        QVERIFY(isOfRig(measured, resident) && !isOfSetup(measured, resident));
        QVERIFY(!isOfRig(measured, outcomeOf(llama8b(), card(16), 8192)));
    }

    void aReportSaysWhichFileWasMeasured()
    {
        const std::vector<BenchRow> rows = readBenchReport(benchTable);
        QCOMPARE(measurementsOf(Outcome(scenarioOf(llama8b(), {card(24)}, "Q8_0")), rows, m_sizer)
                     .front()
                     .scenario.quant()
                     .name,
                 "Q4_K_M");
        QVERIFY(failsWith(Fault::BenchOfOtherModel,
                          [&] { measurementsOf(Outcome(scenarioOf(llama70b())), rows, m_sizer); }));
    }

    void aSpeedSeenWithMtpCalibratesNothing()
    {
        Model model = *qwen27b();
        model.omittedPredictors = 1;
        Scenario scenario = scenarioOf(std::make_shared<const Model>(std::move(model)), {card(48)});
        scenario.settings.set(common::mtp, 1);
        const Outcome outcome(scenario);
        const auto objection = measurementOf(outcome, outcome.plan.speed.high, scenario.context).objection();
        QVERIFY(objection && objection->doubt == Doubt::WithDraft);
    }

    void aSpeedLiesOnlyOnACurveThatSpeculatesAsItDid()
    {
        const Outcome plain = onRtx4090();
        Scenario scenario = plain.scenario;
        scenario.draft = scenarioOf(modelOf(tinyConfig())).sized;
        const Outcome drafted(scenario);
        const Measurement seen = measurementOf(drafted, 200, Tokens(500));
        QVERIFY(isOfSetup(seen, drafted) && !isOfSetup(seen, plain));
        QVERIFY(!isOfSetup(measurementOf(plain, 100, Tokens(500)), drafted));
        scenario.settings.set(demand::task, 0);
        QVERIFY(!isOfSetup(seen, Outcome(scenario)) &&
                isOfSetup(measurementOf(Outcome(scenario), 200, {}), Outcome(scenario)));
    }

    void aPromptRowHasItsDepthAndMicroBatch()
    {
        Scenario scenario = scenarioOf(llama8b());
        scenario.settings.set(llamacpp::microBatch, 1024); // which the report overrules
        const Measurement deep = rowOn(scenario, "test", "pp2048 @ d4096", 900);
        QVERIFY(deep.prompt == Tokens(2048) && deep.depth == Tokens(4096) && deep.microBatch() == Tokens(512));
        const auto ubatch = [&](const char* columns, const std::string& cells) {
            return rowOn(scenario, std::string(columns) + " | test", cells + " | pp4096", 900).microBatch().count();
        };
        QCOMPARE(ubatch("n_ubatch", "4096"), 2048);
        QCOMPARE(ubatch("n_batch | n_ubatch", "4096 | 4096"), 4096);
        QCOMPARE(ubatch("n_batch", "128"), 128);
        QCOMPARE(ubatch("n_batch | n_ubatch", "256 | 0"), 256);
    }

    void aPromptRowCalibratesPromptsOnly()
    {
        Scenario scenario = scenarioOf(llama8b());
        const Outcome before(scenario);
        const Measurement prompt = likelyRowOn(scenario, "test", "pp2048 @ d5632", 0.8);
        QVERIFY(!prompt.beatsCeiling() && isOfRig(prompt, before) && !isOfSetup(prompt, before));
        scenario.calibrations = std::make_shared<const Calibrations>(calibrate(std::vector{prompt}));
        const Outcome after(scenario);
        QVERIFY(isNear(after.service().prompt.speed(), prompt.speed, 1e-6));
        QVERIFY(!after.plan.speed.calibration && after.plan.speed.expected == before.plan.speed.expected);
        scenario.settings.set(llamacpp::gpuLayers, 10);
        QVERIFY(!Outcome(scenario).service().prompt.calibration);
    }

    void aPromptRowOfAnotherSetupIsNotUsed()
    {
        const Scenario gpu = scenarioOf(llama8b());
        const Scenario cpu = scenarioOf(llama8b(), {});
        QVERIFY(doubtOf(likelyRowOn(gpu, "backend | test", "Vulkan | pp512")) == Doubt::OtherBackend);
        QVERIFY(doubtOf(likelyRowOn(gpu, "test", "pp512", 0.1)) == Doubt::FarFromExpected);
        QVERIFY(doubtOf(likelyRowOn(gpu, "test", "pp512", 10)) == Doubt::FarFromExpected);
        QVERIFY(doubtOf(likelyRowOn(gpu, "test", "pp512 @ d500000")) == Doubt::CannotRun);
        QVERIFY(doubtOf(likelyRowOn(gpu, "test", "pp16")) == Doubt::FewTokensAtOnce);
        QVERIFY(doubtOf(likelyRowOn(gpu, "n_ubatch | test", "8 | pp512")) == Doubt::FewTokensAtOnce);
        QVERIFY(doubtOf(likelyRowOn(gpu, "ngl | nopo | test", "10 | 1 | pp512")) == Doubt::OtherPlacement);
        QVERIFY(!doubtOf(likelyRowOn(gpu, "ngl | nopo | test", "10 | 1 | tg128")));
        QVERIFY(doubtOf(likelyRowOn(cpu, "backend | ngl | test", "CUDA | 0 | pp512")) == Doubt::OtherBackend);
        QVERIFY(!doubtOf(likelyRowOn(cpu, "backend | ngl | test", "CUDA | 0 | tg128")));
        QVERIFY(!doubtOf(likelyRowOn(cpu, "backend | ngl | nopo | test", "CUDA | 0 | 1 | pp512")));
        QVERIFY(!doubtOf(likelyRowOn(cpu, "backend | ngl | dev | test", "CUDA | 0 | none | pp512")));
    }

    void aRowIsSplitAsItsReportSays()
    {
        Scenario scenario = scenarioOf(llama8b(), {card(24), card(24)});
        scenario.settings.set(llamacpp::splitMode, 1);
        const Measurement byTensor = likelyRowOn(scenario, "sm | test", "tensor | tg128");
        QVERIFY(!doubtOf(byTensor) && isOfSetup(byTensor, Outcome(scenario)));
        QVERIFY(!isOfSetup(likelyRowOn(scenario, "test", "tg128"), Outcome(scenario)));
    }

    void llamaBenchRunsTheEndOfTheRequest()
    {
        Scenario scenario = scenarioOf(llama8b());
        scenario.context = Tokens(32'768);
        scenario.settings.set(demand::prompt, 20'000);
        scenario.settings.set(llamacpp::microBatch, 4096);
        const llamacpp::BenchTests tests = benchTestsOf(scenario);
        QVERIFY(tests.prompt == Tokens(4096) && tests.depth == Tokens(32'768 - 512 - 4096));
        scenario.settings.set(demand::prompt, 40);
        scenario.settings.set(demand::answer, 1);
        QVERIFY(benchTestsOf(scenario).prompt == Tokens(40) && benchTestsOf(scenario).depth == Tokens(32'768 - 128));
    }

    void llamaBenchIsCutShortOnASlowRig()
    {
        Scenario scenario = scenarioOf(llama70b(), {});
        scenario.context = Tokens(131'072);
        scenario.rig.ram.bandwidth = 10;
        const llamacpp::BenchTests tests = benchTestsOf(scenario);
        QVERIFY(tests.prompt == Tokens(512) && tests.repetitions == 1 && tests.depth < Tokens(32'768));
    }
};

QTEST_APPLESS_MAIN(TestMeasure)
#include "tst_measure.moc"
