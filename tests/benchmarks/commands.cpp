#include "app/common/catalogue/catalogue.h"
#include "tests/benchmarks/inputs.h"
#include "tests/benchmarks/processes.h"
#include "tests/benchmarks/timing.h"

namespace rigfit::benchmarks {
namespace {

/// One feature, on a small and on a large input.
struct Feature {
    const char* name;
    QString small;
    QString large;
};

QString largeScenario()
{
    return " --model deepseek-v3 --ram ddr5-4800-12ch:768GiB --context 128K --gpu-layers auto" +
           QString(" --gpu rtx-3090 --gpu rtx-4090").repeated(2);
}

std::vector<Feature> featuresIn(const fixtures::Home& home)
{
    const QString small = " --model qwen3-4b --gpu rtx-4070";
    const QString large = largeScenario();
    const QString fewPins = ' ' + writePlan(home, 2);
    const QString manyPins = ' ' + writePlan(home, 12);
    const auto both = [&](const char* name, const QString& line) { return Feature{name, line + small, line + large}; };
    const auto exported = [&](const char* name, const char* options) {
        return Feature{name, QString("rigfit --export ") + options + fewPins,
                       QString("rigfit --export ") + options + manyPins};
    };
    const auto reading = [](const char* name, const QString& line, const QString& one, const QString& other) {
        return Feature{name, "rigfit-cli " + line + one, "rigfit-cli " + line + other};
    };
    return {
        both("`estimate`", "rigfit-cli estimate"),
        both("`compare`", "rigfit-cli compare"),
        both("`command`", "rigfit-cli command"),
        both("`cost`", "rigfit-cli cost"),
        both("`models`", "rigfit-cli models"),
        both("`rigs --upgrade`", "rigfit-cli rigs --upgrade"),
        reading("`rigs`", "rigs --model ", "gemma-3-4b", "glm-4.5-air --context 64K --batch 16"),
        reading("`list`", "list ", "ram", "models"),
        reading("`detect`", "detect", "", ""),
        reading("`compare --scenarios`", "compare --scenarios", fewPins, manyPins),
        reading("A name as people write it", "estimate --model ", R"("qwen3 8b" --gpu 4090)",
                "qwen3:235b --gpu \"m3 ultra 80\""),
        reading(
            "A pasted command", "estimate --command ", R"("llama-server -m Qwen3-8B-Q6_K.gguf")",
            R"("llama-server -hf unsloth/GLM-4.5-Air-GGUF:Q4_K_M -c 65536 -ot blk\.(1[0-9]|[0-9])\.ffn_.*_exps=CPU")"),
        reading("A config.json", "estimate --model ", home.write("small/config.json", fixtures::tinyConfig()),
                home.write("large/config.json", fixtures::tinyConfig(R"("num_hidden_layers": 1000)"))),
        reading("A GGUF file", "estimate --model ", home.write("small.gguf", llamaGguf(16, 32'000)),
                home.write("large.gguf", llamaGguf(126, 500'000))),
        reading("`read-log`", "read-log ", home.write("small.log", serverLog(100)),
                home.write("large.log", serverLog(100'000))),
        reading("`calibrate --bench`", "calibrate --bench ", home.write("small.md", benchTable(10)),
                home.write("large.md", benchTable(1000))),
        exported("A chart as PNG", "a.png --view pinned"),
        exported("A chart as SVG", "a.svg --view pinned"),
        exported("A table as CSV", "a.csv --view pinned"),
        exported("The rigs as PDF", "a.pdf --view rigs"),
        exported("The models as PNG", "a.png --view models"),
        exported("A report as PDF", "a.pdf"),
        exported("A report as PNG", "a.png"),
        exported("A report as Markdown", "a.md"),
    };
}

} // namespace

void measureAgainstLlamaCpp(const QString& reference, const QString& gguf)
{
    const fixtures::Home home;
    const Catalogue catalogue;
    const Scenario scenario =
        fixtures::scenarioOf(catalogue.findModel("llama-3.1-8b"), {catalogue.gpuNamed("rtx-4060-ti-16gb")});
    constexpr int plans = 1000;
    const auto planning = [&] {
        for (int index = 0; index < plans; ++index)
            plan(scenario);
    };
    const QStringList searches{"rigs --model gpt-oss-120b",
                               "rigs --model gpt-oss-120b --json",
                               "rigs --model qwen3-32b --batch 8 --json",
                               "rigs --model qwen3-32b --batch 200 --budget 10000",
                               "rigs --model gpt-oss-120b --engine ollama",
                               "rigs --upgrade --gpu rtx-3060-12gb --model qwen3.6-35b-a3b --context 64K",
                               "models --gpu rtx-3060-12gb",
                               "models --gpu h100-sxm --engine vllm --batch 32 --json",
                               "models --gpu rtx-3090 --gpu rtx-3060-12gb --engine ollama"};
    const auto compare = [&](const QString& what, const std::function<void()>& action, int repeats = 1) {
        const std::vector<double> times = medians(21, {action, Process(home, reference)});
        report(what, times[0] / repeats, "`llama-fit-params`", times[1]);
    };
    compare("One `plan()` of Llama 3.1 8B", planning, plans);
    compare("`estimate` on the GGUF file", Process(home, "rigfit-cli estimate --gpu rtx-4090 --json --model " + gguf));
    for (const QString& line : searches)
        compare('`' + line + '`', Process(home, "rigfit-cli " + line));
    compare("`models` in the large scenario", Process(home, "rigfit-cli models" + largeScenario()));
    compare(
        "`models` on eight cards, placed automatically",
        Process(home, "rigfit-cli models --context 64K --gpu-layers auto" + QString(" --gpu rtx-3090").repeated(8)));
}

void measureCommands()
{
    const fixtures::Home home;
    printHeading({"A whole process", "Small", "Large"});
    for (const Feature& feature : featuresIn(home)) {
        const auto times = medians(5, {Process(home, feature.small), Process(home, feature.large)});
        printRow({feature.name, figure(times[0]), figure(times[1])});
    }
}

void measureFirstPaint()
{
    const fixtures::Home home;
    for (const QString language : {"en", "zh_CN", "vi"}) {
        const Process window(home, "first-paint-rigfit --language " + language);
        const auto times = medians(51, {window, Process(home, "first-paint-empty")});
        report(QString("First paint, %1 (%2 resident)").arg(language, figure(window.peakResidentMib(), "MiB")),
               times[0], "an empty Qt Charts window", times[1]);
    }
}

} // namespace rigfit::benchmarks
