#pragma once

#include "app/common/wording/format.h"
#include "core/advice/quantcomparison.h"

#include <QStringList>

/// Quants and their measured quality, in words.
namespace rigfit {

QString quantPickName(QuantPick pick);
/// "20.1 GiB · about 36 tok/s", with any quality that was measured on this very file.
QString quantFigures(const Outcome& row, const QualityTable* table, const Format& format);
/// Why the row at this index is a pick, and what it costs beside the first.
QString quantPickReason(const QuantComparison& comparison, std::size_t index, const Format& format);
/// The recommendation if no pick carries it, unless it has nothing to offer and a pick has.
QString adviceBesidePicks(const QuantComparison& comparison, std::span<const QualityTable> tables,
                          const Format& format);
/// That, and a line for each pick.
QStringList quantAdviceLines(const QuantComparison& comparison, std::span<const QualityTable> tables,
                             const Format& format);

QString measureName(QualityMeasure measure);
int decimalsOf(QualityMeasure measure);
/// The file that a figure is of, if that is not the row's own: "pure Q4_K".
QString measuredFileName(Quality quality);
/// The author, the text, the reference and the source.
QString qualityCredit(const QualityTable& table);
/// Where the quality figures of these outcomes come from, and how far they hold.
QStringList qualityNotes(std::span<const Outcome> outcomes, const QualityTable* table);

/// What a change of quant, or the scenario's cache, costs in quality: short enough for a button.
QString quantCost(const Outcome& from, const Outcome& to, std::span<const QualityTable> tables);
QString cacheCost(const Scenario& scenario, std::span<const QualityTable> tables);
/// Empty unless this cache was measured on this model.
QString cacheQualitySentence(const Scenario& scenario, std::span<const QualityTable> tables);

} // namespace rigfit
