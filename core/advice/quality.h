#pragma once

#include "core/plan/plan.h"

#include <span>

namespace rigfit {

struct QualityRow {
    std::string quant;
    double perplexity;
    double divergence;                       ///< mean Kullback-Leibler divergence from the 16-bit model
    std::optional<double> probabilityChange; ///< of the correct token, in percentage points
    bool withImatrix = false;
};

/// Quants of one model, measured in one way.
struct QualityTable {
    std::string modelId;
    std::string modelName;
    std::string dataSet;
    std::string build;
    std::string source;
    std::vector<QualityRow> rows;
};

struct Quality {
    const QualityTable* table;
    const QualityRow* row;
};

/// The one table that speaks for these outcomes: their model's own if that has any of their quants, or else the first,
/// as a ranking and no more. There is none where the models differ, as no table compares models.
const QualityTable* qualityTableFor(std::span<const Outcome> outcomes, std::span<const QualityTable> tables);

/// What the table, if there is one, has for this quant.
std::optional<Quality> qualityOf(const Outcome& outcome, const QualityTable* table);

} // namespace rigfit
