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

} // namespace rigfit
