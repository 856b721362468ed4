#include "app/cli/answerjson.h"
#include "app/cli/commands.h"
#include "app/common/tables/pinoptions.h"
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
    run.printRows(rows.size(), [&, planPath = run.argument(0).toStdString()](JsonWriter& out, std::size_t index) {
        writeAnswer(out, rows[index]);
        out.member("options", Json{planPath, "--pinned", std::to_string(index + 1)});
        if (const std::string& name = document.pinned[index].name; !name.empty())
            out.member("name", name);
    });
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
    run.printRows(rows.size(), [&](JsonWriter& out, std::size_t index) {
        writeRow(out, rows[index], options, document.scenario);
        if (index < comparison.picks.size())
            out.member("pick", quantPickNames[comparison.picks[index]]);
        if (const auto quality = qualityOf(rows[index], comparison.quality))
            out.member("quality", qualityToJson(*quality));
    });
}

} // namespace rigfit::commands
