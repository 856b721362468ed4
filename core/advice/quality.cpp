#include "core/advice/quality.h"

#include <algorithm>

namespace rigfit {

const QualityTable* qualityTableFor(std::span<const Outcome> outcomes, std::span<const QualityTable> tables)
{
    if (outcomes.empty() || tables.empty())
        return nullptr;
    const Model& model = outcomes.front().scenario.model();
    // The mixes were ranked against 16-bit weights, which says nothing about experts that were released in MXFP4.
    if (model.mxfp4Experts ||
        std::ranges::any_of(outcomes, [&](const Outcome& one) { return one.scenario.model().id != model.id; }))
        return nullptr;
    const auto own = std::ranges::find_if(tables, [&](const QualityTable& table) {
        return table.modelId == model.id &&
               std::ranges::any_of(outcomes, [&](const Outcome& one) { return qualityOf(one, &table).has_value(); });
    });
    return own == tables.end() ? &tables.front() : &*own;
}

std::optional<Quality> qualityOf(const Outcome& outcome, const QualityTable* table)
{
    if (!table)
        return std::nullopt;
    const auto row = std::ranges::find(table->rows, outcome.scenario.quant().name, &QualityRow::quant);
    return row == table->rows.end() ? std::nullopt : std::optional(Quality{table, &*row});
}

} // namespace rigfit
