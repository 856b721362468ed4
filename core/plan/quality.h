#pragma once

#include "core/engine/sizedmodel.h"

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

/// What was measured for this quant: on the model itself if a table has that, or else on the first table's model,
/// which then gives a ranking and no more.
std::optional<Quality> qualityOf(const SizedModel& sized, std::span<const QualityTable> tables);

} // namespace rigfit
