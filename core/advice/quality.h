#pragma once

#include "core/plan/plan.h"

#include <span>

namespace rigfit {

/// What differs between the rows of a table.
enum class QualitySubject : std::uint8_t {
    Files,
    BlockTypes, ///< files with every tensor in one block type, which no mix of llama.cpp's is
    Cache,
};
constexpr Names<QualitySubject, 3> qualitySubjectNames{{"files", "block-types", "cache"}};

enum class QualityMeasure : std::uint8_t { Divergence, Perplexity, MmluPro };
constexpr Names<QualityMeasure, 3> qualityMeasureNames{{"kld", "ppl", "mmlu_pro"}};

struct QualityRow {
    std::string quant; ///< or a block type, or a cache's types as `q8_0` or `KEYS/VALUES`
    double value = 0;  ///< in the table's measure
    std::string publisher;
    Bytes size;      ///< of the file that was measured; 0 if unknown
    double bits = 0; ///< for each weight of a file in one block type
    std::optional<double> perplexity;
    std::optional<double> probabilityChange; ///< of the correct token, in percentage points
    bool withImatrix = false;
};

/// One model, measured in one way. Figures of two tables are never compared, as their texts and references differ.
struct QualityTable {
    std::string modelId;
    std::string modelName;
    QualitySubject subject = QualitySubject::Files;
    QualityMeasure measure = QualityMeasure::Divergence;
    std::string author; ///< to be shown wherever a figure is, as some licences ask
    std::string dataSet;
    std::string reference; ///< what a divergence is from; empty if not stated
    std::string source;
    bool byPublisher = false; ///< of some of the files
    bool secondHand = false;
    bool otherRevision = false;
    bool ranksOthers = false; ///< it stands in for a model that has no table
    std::vector<QualityRow> rows;
};

struct Quality {
    const QualityTable* table;
    const QualityRow* row;
};

/// The one table that speaks for these outcomes: their model's own if that has two of their quants, or else one that
/// ranks others. There is none where the models differ, as no table compares models.
const QualityTable* qualityTableFor(std::span<const Outcome> outcomes, std::span<const QualityTable> tables);

/// What the table, if there is one, has for this very file. One of block types has a row for a mix's main type.
std::optional<Quality> qualityOf(const Outcome& outcome, const QualityTable* table);

/// The divergences of two quants, from one table of files.
std::optional<std::pair<Quality, Quality>> divergencesOf(const Outcome& from, const Outcome& to,
                                                         std::span<const QualityTable> tables);

/// The size of the file that was measured.
Bytes measuredSize(const Outcome& outcome, Quality quality);

/// Whether the cache is in one of llama.cpp's block types, which are the only ones that were measured.
bool hasBlockCache(const Scenario& scenario);

/// The cache that the engine really uses, as `q8_0` or `KEYS/VALUES`.
std::string cacheSpec(const Scenario& scenario);

/// What this cache was measured to cost on this model.
std::optional<Quality> cacheQualityOf(const Scenario& scenario, std::span<const QualityTable> tables);

} // namespace rigfit
