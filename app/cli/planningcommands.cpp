#include "app/cli/answerjson.h"
#include "app/cli/commands.h"
#include "app/cli/rowoptions.h"
#include "app/common/options/optiontable.h"
#include "app/common/tables/tables.h"
#include "app/common/wording/advice.h"
#include "app/common/wording/appfault.h"
#include "app/common/wording/capacity.h"
#include "app/common/wording/factwords.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/microbatchwords.h"
#include "app/common/wording/optionvalues.h"
#include "app/common/wording/problems.h"
#include "app/common/wording/quantwords.h"
#include "app/common/wording/sentences.h"
#include "app/common/wording/shell.h"
#include "app/common/wording/tr.h"
#include "core/base/limits.h"
#include "core/engine/request.h"
#include "core/plan/shellquoting.h"

#include <nlohmann/json.hpp>

namespace rigfit::commands {
namespace {

void printFixes(Invocation& run, const Outcome& outcome)
{
    const std::vector<Fix> fixes = fixesFor(outcome, run.sizer);
    run.print();
    run.print(fixes.empty() ? nothingFitsSentence(outcome, run.format()) : Tr::tr("Any one of these makes it fit:"));
    for (const Fix& fix : fixes)
        run.print(QStringLiteral("  - %1 (%2)")
                      .arg(fixAction(fix),
                           joinedWithDots({fixCost(fix, outcome, run.catalogue.qualityTables(outcome.scenario.model())),
                                           fixGain(fix, outcome)})));
}

Json offerToJson(const MicroBatchOffer& offer, const ScenarioOptions& options, const Scenario& base)
{
    return {{"ubatch", offer.size.count()},
            {"options", rowOptions(options, offer.outcome, base)},
            {"first_token_seconds", offer.after.firstToken.expected},
            {"seconds", offer.after.seconds()},
            {"expected_tok_s", offer.outcome.plan.speed.expected},
            {"user_tok_s", offer.after.userSpeed.expected},
            {"more_compute_bytes", offer.moreCompute.count()},
            {"more_weights_in_ram_bytes", offer.moreInRam.count()}};
}

/// By default, the engine's own server.
const Program& programFor(const EngineModel& engine, const std::optional<std::string>& name)
{
    for (const Program& program : engine.traits().programs) {
        if (!name || isSameName(program.name, *name))
            return program;
    }
    std::vector<std::string_view> known;
    for (const EngineModel* other : engines())
        std::ranges::transform(other->traits().programs, std::back_inserter(known), &Program::name);
    const std::string asked(known[name ? placeOfName("--for", *name, known) : 0]);
    throw Error(AppFault::OptionsConflict, {"--for " + asked, "--engine " + nameKey(engine.name())});
}

} // namespace

void estimate(Invocation& run)
{
    run.takesScenario();
    run.parse();
    ScenarioOptions options = run.options();
    const Outcome outcome(run.document(options).scenario);
    options.refuseObstacle(outcome.scenario);
    const Capacity capacity = capacityOf(outcome);
    const auto offer = microBatchOfferFor(outcome);
    const auto cacheTables = hasBlockCache(outcome.scenario) ? run.catalogue.qualityTables(outcome.scenario.model())
                                                             : std::span<const QualityTable>();
    if (run.wantsJson()) {
        Json json{{"capacity", capacityToJson(outcome.scenario, capacity)}};
        if (outcome.plan.obstacle)
            run.warn(describe(*outcome.plan.obstacle));
        json["fixes"] = Json::array();
        for (const Fix& fix : fixesFor(outcome, run.sizer))
            json["fixes"].push_back({{"kind", fixKindNames[fix.kind]},
                                     {"options", rowOptions(options, fix.outcome, outcome.scenario)},
                                     {"expected_tok_s", fix.outcome.plan.speed.expected},
                                     {"user_tok_s", fix.outcome.service().userSpeed.expected}});
        if (const auto quality = cacheQualityOf(outcome.scenario, cacheTables))
            json["cache_quality"] = qualityToJson(*quality);
        if (offer)
            json["micro_batch"] = offerToJson(*offer, options, outcome.scenario);
        run.printObject([&](JsonWriter& out) {
            writeAnswer(out, outcome, {options.commandNotes()});
            out.members(json);
        });
        return;
    }
    run.print(scenarioName(outcome));
    run.print(settingsLine(outcome));
    run.print();
    run.print(verdictLine(outcome, run.format()));
    const Service service = outcome.service();
    for (const QString& sentence :
         {contextSentence(outcome), rateSentence(outcome, service), waitSentence(outcome, service),
          speedDetails(outcome), cacheQualitySentence(outcome.scenario, cacheTables)}) {
        if (!sentence.isEmpty())
            run.print(sentence);
    }
    if (capacity.mostThatLoad > 0) // else the verdict has said it
        run.print(joinedSentences({capacitySentence(outcome.scenario, capacity), queueSentence(capacity)}));
    run.print();
    run.print(memoryTable(outcome, run.format()));
    if (!outcome.plan.fitsAsTrained())
        printFixes(run, outcome);
    if (offer)
        run.print(u'\n' + microBatchSentences(*offer, run.format()));
    for (const QString& note : noteLines(outcome.plan))
        run.print(u'\n' + note);
}

void command(Invocation& run)
{
    run.takesScenario();
    run.addOption("for", "PROGRAM",
                  Tr::tr("The program to run: %1. By default, the engine's own server.")
                      .arg(programNames().join(QStringLiteral(", "))));
    run.addOption("shell", "sh|PowerShell|cmd", Tr::tr("The shell to quote for."));
    run.parse();
    ScenarioOptions options = run.options();
    Scenario scenario = run.document(options).scenario;
    options.refuseObstacle(scenario);
    const std::optional<std::string> wanted = run.value("for");
    const Program& program = programFor(scenario.engine(), wanted);

    const Outcome outcome(std::move(scenario));
    const Command command = commandFor(program, outcome);
    const auto shell = run.value("shell");
    const std::string line = commandLine(command, shell ? shellNames.parse("--shell", *shell) : usersShell());
    for (const QString& note : commandNotes(command, outcome))
        run.warn(note);
    if (run.wantsJson())
        run.print(Json{{"line", line},
                       {"words", command.words},
                       {"environment", std::map(command.environment.begin(), command.environment.end())},
                       {"modelfile", command.modelfile},
                       {"next_lines", command.nextLines},
                       {"load_settings", std::map(command.loadSettings.begin(), command.loadSettings.end())}});
    else
        run.print(commandText(command, qs(line)));
}

} // namespace rigfit::commands
