#include "app/cli/answerjson.h"
#include "app/cli/commands.h"
#include "app/cli/heap.h"
#include "app/common/catalogue/modelscores.h"
#include "app/common/tables/modelstable.h"
#include "app/common/wording/factwords.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/modelwords.h"
#include "app/common/wording/tr.h"
#include "core/base/background.h"

#include <nlohmann/json.hpp>

namespace rigfit::commands {
namespace {

ModelFilter modelFilterOf(const Invocation& run)
{
    ModelFilter filter{.onlyUsable = run.isSet("usable"), .noOffload = run.isSet("no-offload")};
    for (const Ability ability : {Ability::Coding, Ability::Vision, Ability::Reasoning}) {
        if (run.isSet(std::string(abilityNames[ability]).c_str()))
            filter.abilities.push_back(ability);
    }
    return filter;
}

void writeTier(JsonWriter& out, const Model& model, const ModelScores& scores)
{
    out.member("tier", model.facts.strength ? Json(model.facts.strength->tier) : Json());
    const auto own = scores.find(model.id);
    if (own == scores.end())
        return;
    out.key("scores").objects(own->second, [&](const Score& score) {
        out.member("benchmark", score.benchmark);
        out.member("score", score.value);
        out.member("measured_by", score.measuredBy.empty() ? "maker" : score.measuredBy);
        out.member("date", score.date);
        out.member("source", score.source);
    });
}

void writeRank(JsonWriter& out, const RankedModels& ranked, std::size_t index)
{
    if (const auto pick = ranked.pickOf(index))
        out.member("pick", modelPickNames[*pick]);
    out.key("shortfalls").list([&] {
        for (const Shortfall shortfall : shortfallsOf(ranked.rows[index]))
            out.value(shortfallNames[shortfall]);
    });
}

} // namespace

void models(Invocation& run)
{
    run.takesScenario();
    run.takesTableFormats();
    run.addOption("coding", "", Tr::tr("Only models tuned for code, or with a published score as a coding agent."));
    run.addOption("vision", "", Tr::tr("Only models that read images."));
    run.addOption("reasoning", "", Tr::tr("Only models that reason before they answer."));
    run.addOption("usable", "", Tr::tr("Only models that fit, at this context and speed."));
    run.addOption("no-offload", "", Tr::tr("Only models that keep no weights in RAM beside the GPUs."));
    run.parse();
    prepareHeapForSearch();
    const Background<ModelScores> scoresToCome(publishedScores);
    ScenarioOptions options = run.options();
    const std::optional<std::string> quant = options.value("quant");
    const Outcome base(run.document(options).scenario);
    const std::vector<ModelPtr> all = run.catalogue.models();
    std::vector<Outcome> found = modelsFor(base.scenario, all, run.sizer, quant);
    if (found.empty())
        options.refuseObstacle(base.scenario);
    const QString leftOut = modelsLeftOut(all.size(), found.size(), engineName(base.scenario.engine()));
    const RankedModels ranked = rankModels(std::move(found), modelFilterOf(run));
    const ModelScores& scores = scoresToCome.get();
    if (run.wantsJson()) {
        run.printRows(ranked.rows.size(), [&](JsonWriter& out, std::size_t index) {
            const Outcome& row = ranked.rows[index];
            writeRow(out, row, options, base.scenario, [&] { writeTier(out, row.scenario.model(), scores); });
            writeRank(out, ranked, index);
        });
        return;
    }
    Table table = modelsTable(ranked, base, scores, run.format(), run.audience());
    if (ranked.picks.empty())
        table.notes.prepend(noModelPickSentence(ranked));
    for (std::size_t row = 0; row < ranked.picks.size(); ++row) {
        const Model& model = ranked.rows[row].scenario.model();
        table.notes << QStringLiteral("%1: %2").arg(qs(model.name),
                                                    joinedWithDots({tierText(model.facts), scoresText(model, scores)}));
    }
    table.notes << leftOut;
    table.notes.removeAll(QString());
    run.print(table);
}

} // namespace rigfit::commands
