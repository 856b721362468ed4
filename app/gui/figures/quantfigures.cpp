#include "app/gui/figures/quantfigures.h"

#include "app/common/wording/comparison.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/quantwords.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/axes.h"

#include <algorithm>
#include <set>

namespace rigfit {
namespace {

Symbol verdictSymbol(Verdict verdict)
{
    return std::array{Symbol::Dot, Symbol::Square, Symbol::Diamond}.at(static_cast<std::size_t>(verdict));
}

/// Perplexities and scores differ by little, so their axis does not start at 0.
Axis qualityAxis(QualityMeasure measure, double least, double most)
{
    if (measure == QualityMeasure::Divergence)
        return linearAxis(Tr::tr("KL divergence (lower is better)"), std::max(most * 1.1, 0.005));
    const double start = std::floor(least - 0.1);
    Axis axis = linearAxis(measure == QualityMeasure::Perplexity ? Tr::tr("Perplexity (lower is better)")
                                                                 : Tr::tr("MMLU-Pro (higher is better)"),
                           (most - start) * 1.1);
    axis.least += start;
    axis.most += start;
    for (Tick& tick : axis.ticks)
        tick = {tick.position + start, Format::plain(tick.position + start)};
    return axis;
}

QString qualityFootnote(const QualityTable& table, const Model& model)
{
    return joinedSentences({Tr::tr("Quality as measured on %1 (%2).").arg(qs(table.modelName), qualityCredit(table)),
                            model.id == table.modelId ? QString() : Tr::tr("For other models this is only a ranking."),
                            table.subject == QualitySubject::BlockTypes
                                ? Tr::tr("Files all in one block type, not the mixes of the table.")
                                : QString()});
}

} // namespace

Figure qualityFigure(std::span<const Outcome> outcomes, std::span<const Outcome> others, const QualityTable* table,
                     const Format& format, const Colors& colors)
{
    Figure figure;
    std::set<Standing> standings;
    const auto markOf = [&](const Outcome& outcome, Quality quality, const QString& ownName, bool chosen) {
        const QString file = measuredFileName(quality);
        const QString name = file.isEmpty() ? ownName : file;
        const Bytes size = measuredSize(outcome, quality);
        const QString figures =
            joinedWithDots({format.size(size), measureName(table->measure) + u' ' +
                                                   Format::number(quality.row->value, decimalsOf(table->measure))});
        Mark mark{{format.inUnit(size), quality.row->value},
                  chosen ? colors.weights : colors.overhead,
                  Symbol::Dot,
                  chosen ? name : QString(),
                  name + u'\n' + figures,
                  !chosen};
        if (chosen && file.isEmpty()) { // no verdict was worked out for another file
            const Standing standing = *standings.insert(outcome.plan.standing).first;
            mark.color = colors.verdict(toneOf(standing));
            mark.symbol = verdictSymbol(toneOf(standing));
            mark.tip += u'\n' + standingName(standing);
        }
        return mark;
    };
    const QStringList names = distinctNames(outcomes, format);
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (const auto quality = qualityOf(outcomes[index], table))
            figure.marks.push_back(markOf(outcomes[index], *quality, names[index], true));
    }
    figure.title = Tr::tr("Quality against size of %1").arg(sharedTitle(outcomes));
    if (figure.marks.empty()) {
        figure.subtitle = Tr::tr("No quality was measured for these quants.");
        return figure;
    }

    Curve line{.color = colors.overhead};
    std::ranges::transform(figure.marks, std::back_inserter(line.points), &Mark::at);
    std::ranges::sort(line.points, {}, [](QPointF point) { return point.x(); });
    const auto [least, most] = std::ranges::minmax(line.points, {}, [](QPointF point) { return point.y(); });
    figure.x = linearAxis(Tr::tr("Weights (%1)").arg(format.unitName()), std::max(line.points.back().x() * 1.05, 0.1));
    figure.y = qualityAxis(table->measure, least.y(), most.y());
    if (!others.empty())
        figure.curves = {line};
    for (const Outcome& other : others) {
        const auto quality = qualityOf(other, table);
        if (!quality)
            continue;
        const Mark mark = markOf(other, *quality, quantName(other.scenario.quant()), false);
        if (mark.at.x() <= figure.x.most && mark.at.y() >= figure.y.least && mark.at.y() <= figure.y.most &&
            std::ranges::count(figure.marks, mark.at, &Mark::at) == 0)
            figure.marks.push_back(mark);
    }

    figure.subtitle = sharedSettings(outcomes);
    for (const Standing standing : standings)
        figure.legend.push_back(
            {standingName(standing), colors.verdict(toneOf(standing)), verdictSymbol(toneOf(standing))});
    figure.footnote = qualityFootnote(*table, outcomes.front().scenario.model());
    return figure;
}

} // namespace rigfit
