// Prints the tables of docs/performance.md. Run it on a display:
//   rigfit-benchmark [--reference LLAMA_FIT_PARAMS --gguf LLAMA_3_1_8B_GGUF] [PART...]
#include "app/gui/application.h"
#include "tests/benchmarks/timing.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>

using namespace rigfit::benchmarks;

int main(int argc, char* argv[])
try {
    const QApplication application(argc, argv);
    rigfit::prepareApplication();
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"reference", "llama-fit-params.", "PROGRAM"},
                       {"gguf", "A file of Llama 3.1 8B.", "FILE"},
                       {"my-models", "Used by the part growth."}});
    parser.addPositionalArgument("parts", "Any of reference, paint, slider, commands, window and growth.");
    parser.process(application);
    if (parser.isSet("my-models")) {
        showMyModels();
        return 0;
    }
    const auto wants = [&](const char* part) {
        return parser.positionalArguments().isEmpty() || parser.positionalArguments().contains(part);
    };
    const auto pathIn = [&](const char* option) {
        return '"' + QFileInfo(parser.value(option)).absoluteFilePath() + '"';
    };

    printHeading({"What", "Measured", "Against", "Measured", "Ratio"});
    if (wants("reference") && parser.isSet("reference"))
        measureAgainstLlamaCpp(pathIn("reference") + " -c 8192 --fit-print on -m " + pathIn("gguf"), pathIn("gguf"));
    for (const auto& [part, measure] : {std::pair("paint", &measureFirstPaint), std::pair("slider", &measureSlider),
                                        std::pair("commands", &measureCommands), std::pair("window", &measureWindow),
                                        std::pair("growth", &measureGrowth)}) {
        if (wants(part))
            measure();
    }
    return 0;
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}
