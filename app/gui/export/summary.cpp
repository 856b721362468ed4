#include "app/gui/export/summary.h"

#include "app/common/tables/pinstable.h"
#include "app/common/tables/sidebyside.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/rigwords.h"
#include "app/common/wording/summarywords.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/optionfigures.h"
#include "core/advice/quantcomparison.h"
#include "core/advice/rigsearch.h"

#include <QDate>
#include <QLocale>

namespace rigfit {
namespace {

/// What RigFit would do in the scenario's place: change a setting if it falls short, or buy one of the picks.
void addAlternatives(Options& options, const Scenario& scenario, const Session& session)
{
    const Market& market = session.catalogue().market();
    const auto add = [&](const RigRow& option, const QString& name) {
        options.rows.push_back(option);
        options.names << (options.names.contains(name)
                              ? joinedWithDots({name, hostText(option), offloadName(option.outcome)})
                              : name);
    };
    const auto anyWillDo = [&](const Rig* on) {
        return std::ranges::any_of(options.rows, [&](const RigRow& option) {
            return lackOf(option) == Lack::Nothing && (on == nullptr || option.rig().gpus == on->gpus);
        });
    };

    if (!anyWillDo(nullptr)) {
        const Outcome advised = recommend(scenario, session.sizer()).outcome;
        const RigRow option(advised, session.library().machineFor(advised.scenario, market, options.prices));
        if (lackOf(option) == Lack::Nothing && advised.scenario.context == scenario.context &&
            !isUnderFourBits(advised.scenario))
            add(option, Tr::tr("%1, set up otherwise").arg(hardwareName(option.rig())));
    }
    const RigQuery query{
        .scenario = scenario, .filter = {.fewestCards = true}, .prices = options.prices, .anyEngine = true};
    const RigAdvice advice = adviseRigs(query, session.devices(), market, session.sizer());
    for (const RigRow& pick : advice.picks()) {
        if (lackOf(pick) == Lack::Nothing && !anyWillDo(&pick.rig()))
            add(pick, rigTitle(pick));
    }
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
    const std::vector<RigRow>& rows = decision.options.rows;
    decision.chosen = bestOption(rows);
    const bool willDo = lackOf(rows[decision.chosen]) == Lack::Nothing;
    if (!decision.arePins || !willDo)
        addAlternatives(decision.options, pins[decision.chosen].scenario, session);
    if (!willDo)
        decision.chosen = bestOption(rows);
    return decision;
}

Report summaryOf(const Decision& decision, const Market& market, const Format& format, const Colors& colors)
{
    const Options& options = decision.options;
    const RigRow& chosen = options.rows[decision.chosen];
    const bool planWillDo = !decision.arePins && decision.chosen == 0 && lackOf(chosen) == Lack::Nothing;
    const QDate today = QDate::currentDate();

    std::vector<Table> tables = sideBySide(options, decision.chosen);
    tables.back().notes = {joinedSentences(
        {Tr::tr("Speeds and waits are estimates; measure once on the real machine before a large purchase."),
         pricesSentence(market, options.prices, today)})};
    return {
        .title = reportTitle(options),
        .subtitle = QLocale().toString(today, QLocale::LongFormat),
        .sections = {
            {Tr::tr("The need"), needSentences(options, decision.chosen)},
            {.heading = Tr::tr("Recommendation"),
             .paragraphs = {planWillDo ? ownPlanSentence(options) : choiceSentence(options), resultSentence(chosen)},
             .voice = Section::Voice::Conclusion},
            {.heading = Tr::tr("The options"), .tables = std::move(tables)},
            {.heading = Tr::tr("What decides it"), .figures = {decidingFigure(decision, format, colors)}}}};
}

} // namespace rigfit
