#include "app/cli/answerjson.h"
#include "app/cli/commands.h"
#include "app/cli/rowjson.h"
#include "app/common/tables/pinstable.h"
#include "app/common/tables/quanttables.h"
#include "app/common/wording/quantwords.h"
#include "app/common/wording/tr.h"

#include <nlohmann/json.hpp>

namespace rigfit::commands {
namespace {

void comparePinned(Invocation& run, const Document& document)
{
    const Options options = optionsOf(document.pinned, run.catalogue.market(), run.library(), run.format());
    const std::vector<Outcome> rows = options.outcomes();
    if (!run.wantsJson()) {
        run.print(pinsTable(options, run.catalogue.qualityTableOf(rows), run.format()));
        return;
    }
    Json json = Json::array();
    for (const Outcome& row : rows) {
        json.push_back(answerToJson(row));
        json.back()["options"] = {run.argument(0).toStdString(), "--pinned", std::to_string(json.size())};
        if (const std::string& name = document.pinned[json.size() - 1].name; !name.empty())
            json.back()["name"] = name;
    }
    run.print(json);
}

} // namespace

void compare(Invocation& run)
{
    run.takesScenario();
    run.takesTableFormats();
    run.addOption("scenarios", "", Tr::tr("Compare the plan's pinned scenarios instead of quants."));
    run.parse();
    ScenarioOptions options = run.options();
    const Document document = run.document(options);
    if (run.isSet("scenarios")) {
        comparePinned(run, document);
        return;
    }
    const auto tables = run.catalogue.qualityTables(document.scenario.model());
    QuantComparison comparison = compareQuants(document.scenario, tables, run.sizer);
    std::vector<Outcome>& rows = comparison.rows;
    if (rows.size() > 1)
        std::erase_if(rows, [](const Outcome& row) { return row.plan.obstacle.has_value(); });
    options.refuseObstacle(rows.front().scenario);
    if (!run.wantsJson()) {
        Table table = quantsTable(comparison, rows, run.format());
        table.notes = quantAdviceLines(comparison, tables, run.format()) + table.notes;
        run.print(table);
        return;
    }
    Json json = Json::array();
    for (std::size_t index = 0; index < rows.size(); ++index) {
        Json& answer = json.emplace_back(rowToJson(rows[index], options, document.scenario));
        if (index < comparison.picks.size())
            answer["pick"] = quantPickNames[comparison.picks[index]];
        if (const auto quality = qualityOf(rows[index], comparison.quality))
            answer["quality"] = qualityToJson(*quality);
    }
    run.print(json);
}

} // namespace rigfit::commands
