#include "app/common/wording/quantwords.h"

#include "app/common/wording/advice.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "core/plan/curves.h"

namespace rigfit {
namespace {

QString divergenceText(double divergence)
{
    return Format::number(divergence, divergence < 0.001 ? 5 : 3);
}

QString reasonOfPick(const QuantComparison& comparison, std::size_t index)
{
    switch (comparison.picks[index]) {
    case QuantPick::Recommended: return recommendationGrounds(comparison.recommendation);
    case QuantPick::Fastest: return Tr::tr("The fastest of 4 bits or more.");
    case QuantPick::BestQuality: break;
    }
    return isUnderFourBits(comparison.rows[index].scenario)
               ? Tr::tr("Under 4 bits, which costs much quality. Nothing wider is usable as the plan stands.")
               : Tr::tr("The least loss that still fits and is fast enough.");
}

QStringList qualityDoubts(const QualityTable& table)
{
    QStringList doubts;
    if (table.secondHand)
        doubts << Tr::tr("Reported at second hand.");
    if (table.byPublisher)
        doubts << Tr::tr("The author also publishes quants of this model.");
    if (table.otherRevision)
        doubts << Tr::tr("Measured on a later revision of the model.");
    if (table.measure == QualityMeasure::Perplexity)
        doubts << Tr::tr("Perplexity is noisy: differences of a percent or two rank nothing.");
    return doubts;
}

} // namespace

QString quantPickName(QuantPick pick)
{
    return std::array{Tr::tr("Recommended"), Tr::tr("Best quality"), Tr::tr("Fastest")}.at(
        static_cast<std::size_t>(pick));
}

QString quantFigures(const Outcome& row, const QualityTable* table, const Format& format)
{
    QStringList figures{format.size(row.plan.weights), speedPhrase(row)};
    const auto quality = qualityOf(row, table);
    if (quality && table->modelId == row.scenario.model().id && table->subject == QualitySubject::Files &&
        table->measure == QualityMeasure::Divergence)
        figures << QStringLiteral("KLD ") + divergenceText(quality->row->value);
    return joinedWithDots(figures);
}

QString quantPickReason(const QuantComparison& comparison, std::size_t index, const Format& format)
{
    const Plan& plan = comparison.rows[index].plan;
    const bool spills = plan.layout.readsRam() && !plan.usage.gpus.empty();
    return joinedSentences(
        {spills ? Tr::tr("%1 of it is in RAM.").arg(format.size(plan.usage.host.weights)) : QString(),
         reasonOfPick(comparison, index)});
}

QString adviceBesidePicks(const QuantComparison& comparison, std::span<const QualityTable> tables, const Format& format)
{
    const Recommendation& recommendation = comparison.recommendation;
    if (comparison.picksRecommendation() || (!recommendation.recommends() && !comparison.picks.empty()))
        return {};
    return joinedSentences({recommendationSentence(recommendation, format),
                            cacheQualitySentence(recommendation.outcome.scenario, tables)});
}

QStringList quantAdviceLines(const QuantComparison& comparison, std::span<const QualityTable> tables,
                             const Format& format)
{
    QStringList lines{adviceBesidePicks(comparison, tables, format)};
    for (std::size_t index = 0; index < comparison.picks.size(); ++index) {
        const Outcome& row = comparison.rows[index];
        const QString what =
            joinedWithDots({quantName(row.scenario.quant()), quantFigures(row, comparison.quality, format)});
        lines << joinedSentences({Tr::tr("%1: %2.").arg(quantPickName(comparison.picks[index]), what),
                                  quantPickReason(comparison, index, format)});
    }
    lines.removeAll(QString());
    return lines;
}

QString measureName(QualityMeasure measure)
{
    return QString::fromLatin1(std::array{"KLD", "PPL", "MMLU-Pro"}.at(static_cast<std::size_t>(measure)));
}

int decimalsOf(QualityMeasure measure)
{
    return std::array{4, 3, 2}.at(static_cast<std::size_t>(measure));
}

QString measuredFileName(Quality quality)
{
    return quality.table->subject == QualitySubject::BlockTypes ? Tr::tr("pure %1").arg(qs(quality.row->quant))
                                                                : QString();
}

QString qualityCredit(const QualityTable& table)
{
    return joinedWithDots({qs(table.author), qs(table.dataSet),
                           table.reference.empty() || table.measure != QualityMeasure::Divergence
                               ? QString()
                               : Tr::tr("against %1").arg(qs(table.reference)),
                           qs(table.source)});
}

QStringList qualityNotes(std::span<const Outcome> outcomes, const QualityTable* table)
{
    QStringList notes;
    for (const Outcome& outcome : outcomes) {
        const auto quality = qualityOf(outcome, table);
        if (!quality)
            continue;
        QStringList source{Tr::tr("Quality as measured on %1 (%2).").arg(qs(table->modelName), qualityCredit(*table))};
        notes << joinedSentences(source << qualityDoubts(*table));
        if (table->modelId != outcome.scenario.model().id)
            notes
                << Tr::tr(
                       "For any other model it is only %1's ranking. The loss differs by model: Q2_K raises the perplexity of Llama 2 7B by 10.8%, and of Llama 3 8B by 56.5%.")
                       .arg(qs(table->modelName));
        if (table->subject == QualitySubject::BlockTypes)
            notes << Tr::tr(
                "The figures are of pure files, all in one block type. A mix of that name keeps some tensors in other types, so its own loss differs.");
        if (quality->row->withImatrix)
            notes << Tr::tr("* Measured with an importance matrix.");
    }
    notes.removeDuplicates();
    return notes;
}

QString quantCost(const Outcome& from, const Outcome& to, std::span<const QualityTable> tables)
{
    const auto measured = divergencesOf(from, to, tables);
    if (!measured)
        return Tr::tr("some quality, not measured");
    const auto& [before, after] = *measured;
    return Tr::tr("KLD from %1 to %2 on %3")
        .arg(divergenceText(before.row->value), divergenceText(after.row->value), qs(before.table->modelName));
}

QString cacheCost(const Scenario& scenario, std::span<const QualityTable> tables)
{
    const auto quality = cacheQualityOf(scenario, tables);
    return quality ? Tr::tr("measured loss of KLD %1").arg(divergenceText(quality->row->value))
                   : Tr::tr("loss not measured");
}

QString cacheQualitySentence(const Scenario& scenario, std::span<const QualityTable> tables)
{
    const auto quality = cacheQualityOf(scenario, tables);
    if (!quality)
        return {};
    QStringList sentences{
        Tr::tr("On this model a %1 KV cache was measured to cost a KL divergence of %2 (%3).")
            .arg(cacheName(scenario), divergenceText(quality->row->value), qualityCredit(*quality->table))};
    return joinedSentences(sentences << qualityDoubts(*quality->table));
}

} // namespace rigfit
