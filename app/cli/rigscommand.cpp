#include "app/cli/commands.h"
#include "app/cli/heap.h"
#include "app/cli/rowjson.h"
#include "app/common/tables/rigstable.h"
#include "app/common/wording/optionvalues.h"
#include "app/common/wording/rigwords.h"
#include "app/common/wording/tr.h"
#include "core/advice/rigsearch.h"
#include "core/advice/upgrades.h"
#include "core/base/limits.h"

#include <nlohmann/json.hpp>

namespace rigfit::commands {
namespace {

RigTargets rigTargetsOf(const Invocation& run)
{
    RigTargets targets;
    if (const auto budget = run.value("budget"))
        targets.budget = amountFrom("--budget", *budget, 0, limits::price);
    if (const auto cards = run.value("max-gpus"))
        targets.mostCards = countFrom("max-gpus", *cards, 1, limits::gpus);
    if (const auto watts = run.value("max-watts"))
        targets.mostWatts = countFrom("max-watts", *watts, 1, limits::watts);
    return targets;
}

RigFilter rigFilterOf(const Invocation& run)
{
    RigFilter filter{.name = run.value("device").value_or(""), .fewestCards = run.isSet("fewest")};
    if (const auto vendor = run.value("vendor"))
        filter.vendor = vendorNames.parse("--vendor", *vendor);
    if (const auto deviceClass = run.value("class"))
        filter.deviceClass = deviceClassNames.parse("--class", *deviceClass);
    return filter;
}

Json partToJson(const PricedPart& part)
{
    Json json = Json::object_t{{"kind", partKindNames[part.kind]},
                               {"key", part.key},
                               {"name", part.name},
                               {"quantity", part.quantity},
                               {"date", part.date}};
    if (part.each)
        json["amount"] = *part.amount();
    if (part.offer) {
        json["condition"] = conditionNames[part.offer->condition];
        json["source"] = part.offer->source;
    }
    if (part.risk() != Risk::None)
        json["risk"] = riskNames[part.risk()];
    return json;
}

Json upgradeToJson(const RigRow& row)
{
    Json json{{"kind", upgradeKindNames[*row.upgrade]},
              {"max_context", row.gain.context.count()},
              {"more_context", row.gain.moreContext.count()},
              {"opens", Json::array()}};
    if (row.gain.speed) {
        json["speed_gain"] = *row.gain.speed;
        json["first_token_gain"] = *row.gain.firstToken;
    }
    for (const ModelPtr& model : row.gain.opens)
        json["opens"].push_back(model->id);
    return json;
}

Json rigToJson(const RigRow& row, const ScenarioOptions& options, const RigQuery& query)
{
    Json json = rowToJson(row.outcome, options, query.scenario);
    const Machine& machine = row.machine;
    Json parts = Json::array();
    std::ranges::transform(machine.parts, std::back_inserter(parts), partToJson);
    if (machine.price)
        json["price"] = {{"amount", *machine.price},
                         {"currency", query.prices.currency},
                         {"unbeaten", row.unbeaten},
                         {"parts", std::move(parts)}};
    else
        json["parts"] = std::move(parts);
    if (machine.watts)
        json["watts"] = *machine.watts;
    if (!row.picks.empty())
        json["pick"] = rigPickNames[row.picks.front()];
    if (row.upgrade)
        json["upgrade"] = upgradeToJson(row);
    return json;
}

} // namespace

void rigs(Invocation& run)
{
    run.takesScenario();
    run.takesTableFormats();
    run.takesPrices();
    run.addOption("upgrade", "", Tr::tr("Start from the given GPUs and RAM, and list what to add or change."));
    run.addOption("budget", "PRICE", Tr::tr("Leave out rigs that cost more, and those with no price."));
    run.addOption("max-gpus", "N", Tr::tr("The most cards in a rig. By default 4, and 16 of a data-centre class."));
    run.addOption("max-watts", "N", Tr::tr("The most rated power of a rig's GPUs and CPU."));
    run.addOption("vendor", "NAME", Tr::tr("Only this vendor's devices."));
    run.addOption("class", "NAME", Tr::tr("Only desktop, laptop, workstation, datacenter or unified devices."));
    run.addOption("device", "TEXT", Tr::tr("Only devices with this in their name."));
    run.addOption("fewest", "", Tr::tr("Only the fewest cards of each kind that are enough."));
    run.parse();
    prepareHeapForSearch();
    ScenarioOptions options = run.options();
    const bool namesEngine =
        !options.planPath().isEmpty() || options.value("engine") || options.value("quant") || options.value("command");
    const RigQuery query{run.document(options).scenario,   rigTargetsOf(run), rigFilterOf(run), run.prices(),
                         options.value("ram").has_value(), !namesEngine};
    const Catalogue& catalogue = run.catalogue;
    const RigAdvice advice =
        run.isSet("upgrade")
            ? adviseUpgrades(query, catalogue.devices(), catalogue.market(), catalogue.models(), run.sizer)
            : adviseRigs(query, catalogue.devices(), catalogue.market(), run.sizer);
    const QStringList lines = rigAdviceLines(advice, query);
    if (advice.picks().empty())
        run.warn(lines.join(QStringLiteral("\n  ")));
    if (run.wantsJson()) {
        run.printRows(advice.rows.size(), [&](std::size_t row) { return rigToJson(advice.rows[row], options, query); });
        return;
    }
    for (std::size_t pick = 0; run.wantsText() && pick < advice.picks().size(); ++pick)
        run.print((QStringList{lines[static_cast<qsizetype>(pick)]} + partLines(advice.rows[pick].machine))
                      .join(QStringLiteral("\n    ")) +
                  u'\n');
    run.print(rigsTable(advice, query, catalogue.market(), run.format(), run.audience()));
}

} // namespace rigfit::commands
