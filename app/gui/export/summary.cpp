#include "app/gui/export/summary.h"

#include "app/common/tables/pinstable.h"
#include "app/common/tables/sidebyside.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/rigwords.h"
#include "app/common/wording/summarywords.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/optionfigures.h"
#include "core/advice/quantcomparison.h"
#include "core/advice/rigranking.h"
#include "core/advice/rigsearch.h"

#include <QDate>
#include <QLocale>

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
    const RigQuery query{.scenario = scenario,
                         .filter = {.fewestCards = true},
                         .prices = session.library().activePrices(),
                         .anyEngine = true};
    const RigAdvice advice = adviseRigs(query, session.devices(), session.catalogue().market(), session.sizer());
    std::vector<RigRow> picks;
    std::ranges::copy_if(advice.picks(), std::back_inserter(picks),
                         [](const RigRow& pick) { return pick.machine.price && lackOf(pick) == Lack::Nothing; });
    return picks;
}

Figure decidingFigure(const Decision& decision, const Format& format, const Colors& colors)
{
    const Options& options = decision.options;
    const Measure measure = decision.arePins || decision.chosen > 0 ? decidingMeasure(options) : Measure::Speed;
    Figure figure = measureFigure(options, measure, format, colors);
    figure.subtitle = figure.footnote = QString(); // the table above it has them
    for (std::size_t index = 0; index < figure.bars.size(); ++index) {
        Bar& bar = figure.bars[index];
        const Lack lack = lackOf(options.rows[index]);
        if (lack == Lack::Memory && measure != Measure::Price)
            bar.totalLabel.clear();
        bar.emphasized = index == decision.chosen;
        figure.partColors[index] = bar.emphasized ? colors.weights : colors.overhead;
        bar.verdictLabel = lack == Lack::Nothing ? Tr::tr("Meets the need") : lackName(lack);
        bar.verdictColor = colors.verdict(lack == Lack::Nothing ? Verdict::Fits : Verdict::TooBig);
    }
    return figure;
}

} // namespace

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

Report summaryOf(const Decision& decision, const Market& market, const Format& format, const Colors& colors)
{
    const Options& options = decision.options;
    const RigRow& chosen = options.rows[decision.chosen];
    const QDate today = QDate::currentDate();

    std::vector<Table> tables = sideBySide(options, decision.chosen);
    tables.back().notes = {joinedSentences(
        {Tr::tr("Speeds and waits are estimates; measure once on the real machine before a large purchase."),
         pricesSentence(market, options.prices, today)})};
    return {
        .title = reportTitle(options),
        .subtitle = QLocale().toString(today, QLocale::LongFormat),
        .sections = {{Tr::tr("The need"), needSentences(options, decision.chosen)},
                     {.heading = Tr::tr("Recommendation"),
                      .paragraphs = {decision.sentence, resultSentence(chosen), qualityWarning(chosen)},
                      .voice = Section::Voice::Conclusion},
                     {.heading = Tr::tr("The options"), .tables = std::move(tables)},
                     {.heading = Tr::tr("What decides it"), .figures = {decidingFigure(decision, format, colors)}}}};
}

} // namespace rigfit
