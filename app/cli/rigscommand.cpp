#include "app/cli/answerjson.h"
#include "app/cli/commands.h"
#include "app/cli/heap.h"
#include "app/common/tables/rigstable.h"
#include "app/common/wording/optionvalues.h"
#include "app/common/wording/rigwords.h"
#include "app/common/wording/tr.h"
#include "core/advice/rigsearch.h"
#include "core/advice/upgrades.h"
#include "core/base/limits.h"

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

void writeParts(JsonWriter& out, const Machine& machine)
{
    out.key("parts").objects(machine.parts, [&](const PricedPart& part) {
        out.member("kind", partKindNames[part.kind]);
        out.member("key", part.key);
        out.member("name", part.name);
        out.member("quantity", part.quantity);
        out.member("date", part.date);
        if (const auto amount = part.amount())
            out.member("amount", *amount);
        if (part.offer) {
            out.member("condition", conditionNames[part.offer->condition]);
            out.member("source", part.offer->source);
        }
        if (part.risk() != Risk::None)
            out.member("risk", riskNames[part.risk()]);
    });
}

void writeGain(JsonWriter& out, UpgradeKind kind, const UpgradeGain& gain)
{
    out.member("kind", upgradeKindNames[kind]);
    out.member("max_context", gain.context);
    out.member("more_context", gain.moreContext);
    if (gain.speed && gain.firstToken) {
        out.member("speed_gain", *gain.speed);
        out.member("first_token_gain", *gain.firstToken);
    }
    out.key("opens").list([&] {
        for (const ModelPtr& model : gain.opens)
            out.value(model->id);
    });
}

void writeMachine(JsonWriter& out, const RigRow& row, const Prices& prices)
{
    const Machine& machine = row.machine;
    if (machine.price) {
        out.key("price").object([&] {
            out.member("amount", *machine.price);
            out.member("currency", prices.currency);
            out.member("unbeaten", row.unbeaten);
            writeParts(out, machine);
        });
    } else {
        writeParts(out, machine);
    }
    if (machine.watts)
        out.member("watts", *machine.watts);
    if (!row.picks.empty())
        out.member("pick", rigPickNames[row.picks.front()]);
    if (row.upgrade)
        out.key("upgrade").object([&] { writeGain(out, *row.upgrade, row.gain); });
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
        run.printRows(advice.rows.size(), [&](JsonWriter& out, std::size_t index) {
            writeRow(out, advice.rows[index].outcome, options, query.scenario);
            writeMachine(out, advice.rows[index], query.prices);
        });
        return;
    }
    for (std::size_t pick = 0; run.wantsText() && pick < advice.picks().size(); ++pick)
        run.print((QStringList{lines[static_cast<qsizetype>(pick)]} + partLines(advice.rows[pick].machine))
                      .join(QStringLiteral("\n    ")) +
                  u'\n');
    run.print(rigsTable(advice, query, catalogue.market(), run.format(), run.audience()));
}

} // namespace rigfit::commands
