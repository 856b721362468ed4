#include "app/cli/answerjson.h"
#include "app/cli/commands.h"
#include "app/common/machine/detector.h"
#include "app/common/options/inuseoption.h"
#include "app/common/storage/files.h"
#include "app/common/storage/measurementjson.h"
#include "app/common/tables/tables.h"
#include "app/common/wording/advice.h"
#include "app/common/wording/appfault.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/optionvalues.h"
#include "app/common/wording/sentences.h"
#include "app/common/wording/shell.h"
#include "app/common/wording/tr.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/measure/agreement.h"
#include "core/plan/shellquoting.h"

#include <nlohmann/json.hpp>

namespace rigfit::commands {
namespace {

std::optional<Tokens> givenDepth(Invocation& run)
{
    const auto text = run.value("depth");
    if (!text)
        return std::nullopt;
    if (!run.value("measured"))
        throw Error(AppFault::OptionMissing, {"--measured"});
    const auto tokens = parseTokens(*text);
    if (!tokens || *tokens != std::round(*tokens))
        throw Error(Fault::NotANumber, {"--depth", *text, "500, 16K"});
    // llama-bench calls an empty context depth 0, but a step reads at least its own token.
    return Tokens(std::max<Count>(std::llround(inRange("--depth", *tokens, 0.0, limits::context.real())), 1));
}

Json judgedToJson(const Measurement& measurement)
{
    Json json{{"measured", measurement.speed}, {"predicted", measurement.uncalibratedSpeed()}};
    if (measurement.prompt)
        json.update({{"prompt", measurement.prompt->count()},
                     {"depth", measurement.activeDepth().count()},
                     {"ubatch", measurement.microBatch().count()}});
    else
        json.update({{"context", measurement.activeDepth().count()},
                     {"depth_given", measurement.depth.has_value()},
                     {"above_ceiling", measurement.beatsCeiling()}});
    if (const auto objection = measurement.objection())
        json["not_used"] = objectionToJson(*objection);
    return json;
}

std::vector<Measurement> newMeasurements(Invocation& run, const Outcome& outcome)
{
    const std::optional<Tokens> depth = givenDepth(run);
    std::vector<Measurement> measurements;
    if (const auto path = run.value("bench"))
        measurements =
            blaming(*path, [&] { return measurementsOf(outcome, readBenchReport(readText(qs(*path))), run.sizer); });
    if (const auto speed = run.value("measured"))
        measurements.push_back(measurementOf(outcome, numberFrom("--measured", *speed), depth));
    return measurements;
}

} // namespace

void readLog(Invocation& run)
{
    run.addArgument("LOG", Tr::tr("A start-up log of llama.cpp, Ollama or vLLM; - for standard input."));
    run.takesScenario();
    run.parse(2);
    const QString path = run.argument(0);
    if (path.isEmpty())
        throw Error(AppFault::OptionMissing, {"LOG"});
    const Allocated allocated = blaming(path.toStdString(), [&] { return readStartupLog(readText(path)); });
    ScenarioOptions options = run.options(1);
    const auto outcome = options.isEmpty() ? std::nullopt : std::optional<Outcome>(run.document(options).scenario);
    if (run.wantsJson()) {
        run.printObject([&](JsonWriter& out) {
            out.members(allocatedToJson(allocated));
            if (outcome)
                out.key("predicted").object([&] { writeAnswer(out, *outcome); });
        });
    } else if (outcome) {
        Table table = agreementTable(compareWithLog(outcome->plan.usage, allocated), run.format());
        table.title = scenarioLine(*outcome);
        run.print(table);
    } else {
        run.print(allocatedTable(allocated, run.format()));
    }
}

void calibrate(Invocation& run)
{
    run.takesScenario();
    run.addOption("bench", "FILE", Tr::tr("llama-bench output in Markdown, CSV or JSON; - for standard input."));
    run.addOption("measured", "TOK_S", Tr::tr("One decoding speed that you measured with this plan, for each user."));
    run.addOption("depth", "TOKENS",
                  Tr::tr("The tokens that the context held at that speed: a few hundred in a short chat."));
    run.addOption("save", "", Tr::tr("Keep the measurements, so that they calibrate this rig from now on."));
    run.addOption("clear", "", Tr::tr("Forget this rig's measurements."));
    run.parse();
    const Outcome before(run.document(run.options()).scenario);
    const std::vector<Measurement> added = newMeasurements(run, before);
    const auto change = [&](Library& library) {
        if (run.isSet("clear"))
            std::erase_if(library.measurements, [&](const Measurement& known) { return isOfRig(known, before); });
        library.add(added, run.catalogue);
    };
    Library library = run.library();
    if (run.isSet("save") || run.isSet("clear"))
        library = run.store.update(change);
    else
        change(library);

    Scenario scenario = before.scenario;
    scenario.calibrations = std::make_shared<const Calibrations>(rigfit::calibrate(library.measurements));
    const Outcome after(scenario);
    std::vector<Measurement> shown = added.empty() ? library.measurements : added;
    std::erase_if(shown, [&](const Measurement& known) { return added.empty() && !isOfRig(known, after); });
    if (run.wantsJson()) {
        Json json;
        json["measurements"] = json["prompt_measurements"] = Json::array();
        for (const Measurement& measurement : shown)
            json[measurement.prompt ? "prompt_measurements" : "measurements"].push_back(judgedToJson(measurement));
        run.printObject([&](JsonWriter& out) {
            writeAnswer(out, after);
            out.members(json);
        });
        return;
    }
    run.print(measurementsTable(shown));
    run.print();
    run.print(scenarioLine(after));
    run.print(speedSentence(after));
    if (!added.empty() && !run.isSet("save") && !run.isSet("clear"))
        run.print(Tr::tr("Nothing was stored. Add --save to calibrate this rig from now on."));
}

void detect(Invocation& run)
{
    run.parse(0);
    const DetectedMachine machine = detectMachine(run.catalogue.devices());
    const Rig rig = machine.appliedTo({});
    std::vector<std::string> words;
    for (const Gpu& gpu : rig.gpus)
        words.insert(words.end(), {"--gpu", gpu.spec()});
    if (rig.gpus.empty())
        words.insert(words.end(), {"--gpu", "none"});
    if (rig.inUse || !rig.inUseOnOthers.empty())
        words.insert(words.end(), {"--in-use", inUseSpec(rig)});
    if (rig.gpuLimit)
        words.insert(words.end(), {"--gpu-limit", sizeSpec(*rig.gpuLimit)});
    if (rig.olderMacOs)
        words.insert(words.end(), {"--macos", "older"});
    if (machine.ram && !rig.hasOneMemory())
        words.insert(words.end(), {"--ram", rig.ram.id + ':' + sizeSpec(rig.ram.size)});
    for (const QString& note : machineNotes(machine))
        run.warn(note);
    if (run.wantsJson())
        run.print(Json{{"options", words}});
    else
        run.print(qs(commandLine({.words = words}, usersShell())));
}

} // namespace rigfit::commands
