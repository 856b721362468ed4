#include "app/gui/figures/optionfigures.h"

#include "app/common/wording/comparison.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "core/engine/request.h"
#include "core/plan/curves.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace rigfit {
namespace {

struct Reading {
    std::optional<double> value;
    QString label;
};

Reading readingOf(const RigRow& option, Measure measure, const Prices& prices)
{
    if (measure == Measure::Price)
        return {option.machine.price, priceToBuy(option, prices)};
    if (measure == Measure::Context) {
        const Tokens reach = reachOf(option.outcome);
        return {reach.real(), Format::roundTokens(reach)};
    }
    if (!option.outcome.plan.runs())
        return {std::nullopt, standingName(option.outcome.plan.standing)};
    if (measure == Measure::Wait)
        return {option.wait(), Format::roughDuration(option.wait())};
    return {speedOf(option), Format::speed(speedOf(option)) + QStringLiteral(" tok/s")};
}

/// 0 unless all ask for the same.
double targetOf(const Options& options, Measure measure)
{
    const auto asked = [measure](const RigRow& option) {
        const Scenario& scenario = option.outcome.scenario;
        return std::array{scenario.number(demand::minSpeed), scenario.number(demand::maxFirstToken), 0.0,
                          scenario.context.real()}
            .at(static_cast<std::size_t>(measure));
    };
    const auto [least, most] = std::ranges::minmax_element(options.rows, {}, asked);
    return asked(*least) == asked(*most) ? asked(*least) : 0;
}

QString measureTitle(Measure measure)
{
    switch (measure) {
    case Measure::Speed: return Tr::tr("Expected speed for each user");
    case Measure::Wait: return Tr::tr("Time to first token, where less is better");
    case Measure::Price: return Tr::tr("Price of the whole machine");
    case Measure::Context: break;
    }
    return Tr::tr("Largest context");
}

QString targetText(Measure measure, double target)
{
    if (measure == Measure::Speed)
        return Tr::tr("Needed: at least %1 tok/s").arg(Format::plain(target));
    return measure == Measure::Wait ? Tr::tr("Needed: at most %1 s").arg(Format::plain(target))
                                    : Tr::tr("Needed: %1 tokens").arg(Format::tokens(Tokens(std::llround(target))));
}

/// A speed never stands without its scenario, whatever the user has called it.
QString whatNamesHide(const Options& options, std::span<const Outcome> outcomes, const Format& format)
{
    const QStringList differences = distinctNames(outcomes, format);
    QStringList hidden;
    for (qsizetype index = 0; index < differences.size() && outcomes.size() > 1; ++index) {
        if (differences[index] != options.names[index])
            hidden << Tr::tr("%1: %2").arg(options.names[index], differences[index]);
    }
    return hidden.join(u'\n');
}

} // namespace

Figure measureFigure(const Options& options, Measure measure, const Format& format, const Colors& colors)
{
    const std::vector<Outcome> outcomes = options.outcomes();
    Figure figure{.title = measureTitle(measure),
                  .subtitle = joinedWithDots({sharedTitle(outcomes), sharedSettings(outcomes)}),
                  .footnote = whatNamesHide(options, outcomes, format)};
    const double target = targetOf(options, measure);
    const std::size_t best = bestOption(options.rows);
    double longest = 0;
    for (std::size_t index = 0; index < options.rows.size(); ++index) {
        const Reading reading = readingOf(options.rows[index], measure, options.prices);
        Bar bar{.label = options.names[static_cast<qsizetype>(index)],
                .parts = std::vector<double>(options.rows.size()),
                .partLabels = QStringList(options.names.size()),
                .totalLabel = reading.label,
                .limit = target,
                .emphasized = index == best};
        bar.parts[index] = reading.value.value_or(0);
        longest = std::max(longest, bar.parts[index]);
        figure.partColors.push_back(bar.emphasized ? colors.weights : colors.overhead);
        figure.bars.push_back(std::move(bar));
    }
    // A target far beyond every bar would flatten them all.
    figure.x.most = 1.02 * std::max({longest, target <= 3 * longest ? target : 0, 1e-9});
    if (target > 0 && target <= figure.x.most)
        figure.legend = {{targetText(measure, target), colors.limit, Symbol::Line}};
    return figure;
}

Measure decidingMeasure(const Options& options)
{
    std::set<double> prices;
    bool isLate = false;
    for (const RigRow& option : options.rows) {
        const Lack lack = lackOf(option);
        if (lack == Lack::Nothing && option.machine.price)
            prices.insert(*option.machine.price);
        isLate = isLate || lack == Lack::Wait;
    }
    if (prices.size() > 1 && !prices.contains(0)) // of a machine that is owned, the question is whether it will do
        return Measure::Price;
    return isLate ? Measure::Wait : Measure::Speed;
}

} // namespace rigfit
