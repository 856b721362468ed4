#include "core/plan/quality.h"

#include <algorithm>

namespace rigfit {

std::optional<Quality> qualityOf(const SizedModel& sized, std::span<const QualityTable> tables)
{
    // Every mix of such a model keeps the same experts, so the ranking of mixes says nothing about it.
    if (tables.empty() || sized.model->mxfp4Experts)
        return std::nullopt;
    const auto find = [&](const QualityTable& table) -> std::optional<Quality> {
        const auto row = std::ranges::find(table.rows, sized.quant.name, &QualityRow::quant);
        return row == table.rows.end() ? std::nullopt : std::optional(Quality{&table, &*row});
    };
    const auto own = std::ranges::find(tables, sized.model->id, &QualityTable::modelId);
    const auto measured = own == tables.end() ? std::nullopt : find(*own);
    return measured ? measured : find(tables.front());
}

} // namespace rigfit
