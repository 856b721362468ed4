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
        QVERIFY(vllm.engine == Engine::Vllm && vllm.weights == gibibytes(15) && vllm.kv == gibibytes(120));
        QVERIFY(
            failsWith(Fault::LogWithoutMemory, [] { readStartupLog("srv load_model: initializing, n_slots = 1"); }));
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
        const std::string object =
            R"({"model_size": 4912898304, "n_gpu_layers": 99, "flash_attn": true, "n_prompt": 0, "n_gen": 128, "n_depth": 4096, "avg_ts": 95.5, "samples_ts": [95.4, 95.6]})";
        for (const std::string& report :
             {benchTable, "[\n" + object + "\n]", "a warning\n" + object + '\n',
              std::string(
                  "gpu_info,flash_attn,n_prompt,n_gen,n_depth,avg_ts\r\n\"A, B\",\"1\",\"512\",\"0\",\"0\",\"5000\"\r\n"
                  "\"A, B\",\"1\",\"0\",\"128\",\"4096\",\"95.5\"\r\n")}) {
            QVERIFY(isBenchReport(report));
            const std::vector<BenchRow> rows = readBenchReport(report);
            QCOMPARE(rows.size(), 1U);
            QVERIFY(rows[0].speed == 95.5 && rows[0].context == Tokens(4160) && rows[0].flashAttention == true);
        }
        QVERIFY(!isBenchReport(llamaCppLog));
        QVERIFY(failsWith(Fault::BenchWithoutDecoding, [] { readBenchReport("| test | t/s |\n| pp512 | 5000 |"); }));
    }

    void aMeasurementCalibratesItsOwnRigOnly()
    {
        Scenario scenario = scenarioOf(llama8b());
        const Outcome before(scenario);
        const std::vector<Measurement> measured = measurementsOf(before, readBenchReport(benchTable), m_sizer);
        QVERIFY(isOfSetup(measured.front(), before));
        scenario.calibrations = std::make_shared<const Calibrations>(calibrate(measured));
        scenario.context = Tokens(4160);
        QCOMPARE(plan(scenario).speed.expected, 95.5);
        QVERIFY(plan(withModel(scenario, modelOf(tinyConfig()), m_sizer)).speed.calibration);
        QVERIFY(!plan(withGpus(scenario, {card(16)})).speed.calibration);
        scenario.placement.gpuLayers = 10;
        QVERIFY(!plan(scenario).speed.calibration);
    }

    void aFigureAboveTheCeilingIsNotUsed()
    {
        const Outcome outcome(scenarioOf(llama8b()));
        const std::vector measured{measurementOf(outcome, outcome.plan.speed.ceiling * 1.01)};
        QVERIFY(measured.front().beatsCeiling());
        QVERIFY(calibrate(measured).empty());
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
};

QTEST_APPLESS_MAIN(TestMeasure)
#include "tst_measure.moc"
