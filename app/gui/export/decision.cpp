#include "app/gui/export/decision.h"

#include "app/common/tables/pinoptions.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/rigwords.h"
#include "app/common/wording/summarywords.h"
#include "app/common/wording/tr.h"
#include "core/advice/quantcomparison.h"
#include "core/advice/rigranking.h"
#include "core/advice/rigsearch.h"

namespace rigfit {
namespace {

void addOption(Options& options, const RigRow& option, const QString& name)
{
    options.rows.push_back(option);
    options.names << (options.names.contains(name)
                          ? joinedWithDots({name, hostText(option), offloadName(option.outcome)})
                          : name);
}

/// The same machine with the quant, cache or placement that RigFit advises, if that meets the need.
std::optional<RigRow> retuned(const Scenario& scenario, const Session& session)
{
    const Outcome advised = recommend(scenario, session.sizer()).outcome;
    RigRow option(advised, session.library().machineFor(advised.scenario, session.catalogue().market(),
                                                        session.library().activePrices()));
    if (lackOf(option) != Lack::Nothing || option.rig() != scenario.rig ||
        advised.scenario.context != scenario.context || isUnderFourBits(advised.scenario))
        return std::nullopt;
    return option;
}

/// Those that have a price and meet the need, the cheapest first.
std::vector<RigRow> picksFor(const Scenario& scenario, const Session& session)
{
    const RigQuery query = usualRigQuery(scenario, session);
    const RigAdvice advice = adviseRigs(query, session.devices(), session.catalogue().market(), session.sizer());
    std::vector<RigRow> picks;
    std::ranges::copy_if(advice.picks(), std::back_inserter(picks),
                         [](const RigRow& pick) { return pick.machine.price && lackOf(pick) == Lack::Nothing; });
    return picks;
}

} // namespace

RigQuery usualRigQuery(const Scenario& scenario, const Session& session)
{
    return {.scenario = scenario,
            .filter = {.fewestCards = true},
            .prices = session.library().activePrices(),
            .anyEngine = true};
}

Decision decisionOf(const Session& session, const Format& format)
{
    std::vector<Pin> pins = session.pins();
    if (pins.size() < 2 && !session.isPinned())
        pins.push_back({session.scenario(), session.library().nameOf(session.scenario().rig)});
    Decision decision{.options = optionsOf(pins, session.catalogue().market(), session.library(), format),
                      .arePins = pins.size() > 1};
    Options& options = decision.options;
    decision.chosen = bestOption(options.rows);
    const Scenario& scenario = pins[decision.chosen].scenario;
    const std::vector<RigRow> picks = picksFor(scenario, session);
    const bool willDo = lackOf(options.rows[decision.chosen]) == Lack::Nothing;
    if (willDo && decision.arePins) {
        constexpr double clearlyCheaper = 0.9;
        const double price = options.rows[decision.chosen].machine.price.value_or(0);
        if (!picks.empty() && priceOrInfinity(picks.front()) < clearlyCheaper * price) {
            addOption(options, picks.front(), Tr::tr("%1, picked by RigFit").arg(rigTitle(picks.front())));
            decision.chosen = bestOption(options.rows);
        }
        decision.sentence = choiceSentence(options);
        return decision;
    }

    const auto otherwise = willDo ? std::nullopt : retuned(scenario, session);
    if (otherwise) {
        decision.chosen = options.rows.size();
        addOption(options, *otherwise, Tr::tr("%1, set up otherwise").arg(hardwareName(scenario.rig)));
        decision.sentence = retuningSentence(options.names.back(), *otherwise, scenario);
    }
    for (const RigRow& pick : picks) {
        if (pick.rig().gpus != scenario.rig.gpus || !(willDo || otherwise))
            addOption(options, pick, rigTitle(pick));
    }
    if (willDo) {
        decision.sentence = ownPlanSentence(options);
    } else if (!otherwise) {
        decision.chosen = bestOption(options.rows);
        decision.sentence = choiceSentence(options);
    }
    return decision;
}

} // namespace rigfit
