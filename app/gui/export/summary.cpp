#include "app/gui/export/summary.h"

#include "app/common/tables/pinstable.h"
#include "app/common/tables/sidebyside.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/rigwords.h"
#include "app/common/wording/summarywords.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/optionfigures.h"
#include "core/advice/rigsearch.h"
#include "core/engine/request.h"

#include <QDate>
#include <QLocale>

namespace rigfit {
namespace {

Options planAndPicks(const Session& session)
{
    const Market& market = session.catalogue().market();
    const Scenario& scenario = session.scenario();
    Options options{.prices = session.library().activePrices()};
    const std::string machine = session.library().nameOf(scenario.rig);
    options.rows.push_back(optionOf(session.outcome(), market, options.prices));
    options.names << (machine.empty() ? hardwareName(scenario.rig) : qs(machine));

    RigQuery query{.scenario = scenario, .filter = {.fewestCards = true}, .prices = options.prices, .anyEngine = true};
    query.scenario.settings.set(demand::maxFirstToken, scenario.number(demand::maxFirstToken)); // as the need says
    const RigAdvice advice = adviseRigs(query, session.devices(), market, session.sizer());
    for (const RigRow& pick : advice.picks()) {
        if (pick.rig().gpus == scenario.rig.gpus && lackOf(options.rows.front()) == Lack::Nothing)
            continue;
        options.rows.push_back(pick);
        const QString title = rigTitle(pick);
        options.names << (options.names.contains(title) ? joinedWithDots({title, hostText(pick)}) : title);
    }
    return options;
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
    if (pins.size() == 1 && !session.isPinned())
        pins.push_back({session.scenario()});
    if (pins.size() > 1) {
        Options options = optionsOf(pins, session.catalogue().market(), session.library().activePrices(), format);
        const std::size_t best = bestOption(options.rows);
        return {std::move(options), best, true};
    }
    Options options = planAndPicks(session);
    const std::size_t best = lackOf(options.rows.front()) == Lack::Nothing ? 0 : bestOption(options.rows);
    return {std::move(options), best};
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
