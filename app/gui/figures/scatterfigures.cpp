#include "app/common/wording/advice.h"
#include "app/common/wording/calibration.h"
#include "app/common/wording/capacity.h"
#include "app/common/wording/comparison.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/axes.h"
#include "app/gui/figures/figures.h"

#include <algorithm>
#include <set>

namespace rigfit {
namespace {

Symbol symbolOf(Verdict verdict)
{
    return std::array{Symbol::Dot, Symbol::Square, Symbol::Diamond}.at(static_cast<std::size_t>(verdict));
}

} // namespace

Figure qualityFigure(std::span<const Outcome> outcomes, std::span<const Outcome> others,
                     std::span<const QualityTable> tables, const Format& format, const Colors& colors)
{
    Figure figure;
    const QualityTable* table = qualityTableFor(outcomes, tables);
    double largest = 0;
    double worst = 0;
    std::set<Standing> standings;
    const auto add = [&](const Outcome& outcome, const QString& name, bool chosen) {
        const auto quality = qualityOf(outcome, table);
        if (!quality)
            return;
        const QPointF at(format.inUnit(outcome.plan.weights), quality->row->divergence);
        if (!chosen && (at.x() > largest || at.y() > worst))
            return;
        largest = std::max(largest, at.x());
        worst = std::max(worst, at.y());
        const Standing standing = outcome.plan.standing;
        const Verdict verdict = toneOf(standing);
        if (chosen)
            standings.insert(standing);
        const QString tip = QStringLiteral("%1\n%2 · KLD %3 · PPL %4\n%5")
                                .arg(name, format.size(outcome.plan.weights), Format::number(at.y(), 4),
                                     Format::number(quality->row->perplexity, 3), standingName(standing));
        figure.marks.push_back({at, chosen ? colors.verdict(verdict) : colors.overhead,
                                chosen ? symbolOf(verdict) : Symbol::Dot, chosen ? name : QString(), tip, !chosen});
    };
    const QStringList names = distinctNames(outcomes, format);
    for (qsizetype index = 0; index < names.size(); ++index)
        add(outcomes[index], names[index], true);
    figure.title = Tr::tr("Quality against size of %1").arg(sharedTitle(outcomes));
    if (figure.marks.empty()) {
        figure.subtitle = Tr::tr("No quality was measured for these quants.");
        return figure;
    }

    Curve line{.color = colors.overhead};
    std::ranges::transform(figure.marks, std::back_inserter(line.points), &Mark::at);
    std::ranges::sort(line.points, {}, [](QPointF point) { return point.x(); });
    if (!others.empty())
        figure.curves = {line};
    for (const Outcome& other : others)
        add(other, quantName(other.scenario.quant()), false);

    figure.subtitle = sharedSettings(outcomes);
    figure.x = linearAxis(Tr::tr("Weights (%1)").arg(format.unitName()), std::max(largest * 1.05, 0.1));
    figure.y = linearAxis(Tr::tr("KL divergence (lower is better)"), std::max(worst * 1.1, 0.005));
    for (const Standing standing : standings)
        figure.legend.push_back({standingName(standing), colors.verdict(toneOf(standing)), symbolOf(toneOf(standing))});
    const bool own =
        std::ranges::all_of(outcomes, [&](const Outcome& one) { return one.scenario.model().id == table->modelId; });
    figure.footnote = joinedSentences(
        {Tr::tr("Measured on %1 (%2, %3).").arg(qs(table->modelName), qs(table->dataSet), qs(table->build)),
         own ? QString() : Tr::tr("For other models this is only a ranking.")});
    return figure;
}

Figure priceFigure(const RigSelection& selection, const Scenario& scenario, const Prices& prices, const Colors& colors)
{
    Figure figure;
    Curve frontier{.color = colors.weights};
    std::vector<double> amounts;
    double fastest = 1;
    bool atLaunch = false;
    QString basis;
    for (const RigRow& row : selection.rows) {
        if (row.price.value_or(0) <= 0)
            continue;
        const Outcome& outcome = *row.outcome;
        const Speed& speed = outcome.plan.speed;
        const Estimate each = paceOf(outcome).each;
        const QPointF at(std::log10(*row.price), each.expected);
        const QString name = joinedWithDots({gpusName(outcome.scenario.rig), offloadName(outcome)});
        const QString tip =
            QStringLiteral("%1\n%2 tok/s (%3) · %4 %5")
                .arg(sayingIfCalibrated(name, speed), Format::speed(each.expected),
                     Format::speedRange(each.low, each.high), Format::number(*row.price), qs(prices.currency));
        QString label = row.unbeaten ? gpusName(outcome.scenario.rig).remove(QStringLiteral("GeForce ")) : QString();
        if (row.unbeaten && outcome.plan.layout.readsRam())
            label += QStringLiteral(" + ") + Tr::tr("RAM");
        if (speed.calibration) // named even off the frontier, as its place has another basis than its neighbours'
            label = sayingIfCalibrated(row.unbeaten ? label : gpusName(outcome.scenario.rig), speed);
        figure.marks.push_back({at, row.unbeaten ? colors.weights : colors.overhead,
                                row.unbeaten ? Symbol::Diamond : Symbol::Dot, label, tip, !row.unbeaten});
        if (row.unbeaten)
            frontier.points.append(at);
        amounts.push_back(*row.price);
        fastest = std::max(fastest, each.expected);
        if (basis.isEmpty())
            basis = speedBasis(std::span(&outcome, 1));
        atLaunch = atLaunch || row.unit->atLaunch;
    }
    std::ranges::stable_sort(figure.marks, {}, &Mark::small);
    const auto unpriced = static_cast<int>(selection.rows.size() - amounts.size());
    const auto [cheapest, dearest] =
        amounts.empty() ? std::ranges::minmax({100.0, 1000.0}) : std::ranges::minmax(amounts);

    figure.title = Tr::tr("Speed against price for %1").arg(modelName(scenario));
    figure.subtitle = settingsLine(scenario);
    figure.x = logAxis(Tr::tr("Price (%1)").arg(qs(prices.currency)), cheapest, dearest);
    figure.y = linearAxis(Tr::tr("Expected speed for each user (tok/s)"), fastest * 1.12);
    figure.curves = {frontier};
    figure.legend = {{Tr::tr("Unbeaten on both"), colors.weights, Symbol::Diamond},
                     {Tr::tr("Other rigs"), colors.overhead, Symbol::Dot}};
    figure.footnote =
        joinedSentences({atLaunch ? Tr::tr("Launch prices, except where you gave your own.") : QString(),
                         prices.hostPc > 0 ? hostPcSentence(prices) : QString(), basis,
                         unpriced > 0 ? Tr::tr("%n rig(s) without a price not shown.", nullptr, unpriced) : QString()});
    return figure;
}

} // namespace rigfit
