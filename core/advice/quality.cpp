#include "core/advice/quality.h"

#include <algorithm>

namespace rigfit {
namespace {

/// Publishers replace files under the same name, and then only the size tells. Lists round it to 0.1 GiB.
bool isMeasuredFile(const QualityRow& row, const Outcome& outcome)
{
    const Quant& quant = outcome.scenario.quant();
    const std::string publisher = quant.file ? quant.file->publisher() : std::string();
    const Bytes size = outcome.plan.weights;
    return row.quant == quant.name && row.publisher == publisher &&
           (row.size.isZero() || std::max(size, row.size) - std::min(size, row.size) < mebibytes(110));
}

bool isMainBlockType(const QualityRow& row, const Quant& quant)
{
    return quant.kind == Quant::Kind::Mix && (quant.name == row.quant || quant.name.starts_with(row.quant + '_'));
}

/// Real files before block types, unless they are too few to show a trend; then divergence before the noisier measures.
auto meritOf(const QualityTable& table, Count matches)
{
    const bool ofFiles = table.subject == QualitySubject::Files;
    return std::tuple(ofFiles && matches > 2, !ofFiles, table.measure == QualityMeasure::Divergence, matches);
}

const QualityTable* rankingFor(const Model& model, std::span<const QualityTable> tables)
{
    // The mixes were ranked against 16-bit weights, which says nothing about experts that were released in MXFP4.
    const auto ranking = std::ranges::find_if(tables, &QualityTable::ranksOthers);
    return ranking == tables.end() || model.mxfp4Experts ? nullptr : &*ranking;
}

} // namespace

const QualityTable* qualityTableFor(std::span<const Outcome> outcomes, std::span<const QualityTable> tables)
{
    if (outcomes.empty())
        return nullptr;
    const Model& model = outcomes.front().scenario.model();
    if (std::ranges::any_of(outcomes, [&](const Outcome& one) { return one.scenario.model().id != model.id; }))
        return nullptr;
    const auto matches = [&](const QualityTable& table) -> Count {
        return std::ranges::count_if(outcomes, [&](const Outcome& one) { return qualityOf(one, &table).has_value(); });
    };
    const QualityTable* best = nullptr;
    for (const QualityTable& table : tables) {
        if (table.modelId == model.id && matches(table) > 1 &&
            (best == nullptr || meritOf(table, matches(table)) > meritOf(*best, matches(*best))))
            best = &table;
    }
    if (best)
        return best;
    const QualityTable* ranking = rankingFor(model, tables);
    return ranking != nullptr && matches(*ranking) >= std::min<Count>(std::ssize(outcomes), 2) ? ranking : nullptr;
}

std::optional<Quality> qualityOf(const Outcome& outcome, const QualityTable* table)
{
    if (table == nullptr || table->subject == QualitySubject::Cache)
        return std::nullopt;
    const Quant& quant = outcome.scenario.quant();
    const auto row = std::ranges::find_if(table->rows, [&](const QualityRow& one) {
        if (table->ranksOthers)
            return one.quant == quant.name;
        return table->subject == QualitySubject::Files ? isMeasuredFile(one, outcome) : isMainBlockType(one, quant);
    });
    return row == table->rows.end() ? std::nullopt : std::optional(Quality{table, &*row});
}

std::optional<std::pair<Quality, Quality>> divergencesOf(const Outcome& from, const Outcome& to,
                                                         std::span<const QualityTable> tables)
{
    const Model& model = from.scenario.model();
    for (const QualityTable& table : tables) {
        const bool speaks = table.modelId == model.id || &table == rankingFor(model, tables);
        if (!speaks || table.subject != QualitySubject::Files || table.measure != QualityMeasure::Divergence)
            continue;
        const auto before = qualityOf(from, &table);
        const auto after = qualityOf(to, &table);
        if (before && after)
            return std::pair(*before, *after);
    }
    return std::nullopt;
}

Bytes measuredSize(const Outcome& outcome, Quality quality)
{
    return quality.table->subject == QualitySubject::BlockTypes
               ? Bytes::nearest(real(outcome.scenario.sized->parameters) * quality.row->bits / 8)
               : outcome.plan.weights;
}

bool hasBlockCache(const Scenario& scenario)
{
    const Execution execution = scenario.engine().execution(scenario);
    return scenario.engine().traits().kernels == Kernels::Ggml &&
           isQuantized(std::max(execution.cache.keys, execution.cache.values));
}

std::string cacheSpec(const Scenario& scenario)
{
    const CacheTypes cache = scenario.engine().execution(scenario).cache;
    const std::string keys(cacheTypeNames[cache.keys]);
    return cache.keys == cache.values ? keys : keys + '/' + cacheTypeNames[cache.values];
}

std::optional<Quality> cacheQualityOf(const Scenario& scenario, std::span<const QualityTable> tables)
{
    if (!hasBlockCache(scenario))
        return std::nullopt;
    const std::string types = cacheSpec(scenario);
    for (const QualityTable& table : tables) {
        if (table.modelId != scenario.model().id || table.subject != QualitySubject::Cache)
            continue;
        if (const auto row = std::ranges::find(table.rows, types, &QualityRow::quant); row != table.rows.end())
            return Quality{&table, &*row};
    }
    return std::nullopt;
}

} // namespace rigfit
