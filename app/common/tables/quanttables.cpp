#include "app/common/tables/quanttables.h"

#include "app/common/tables/builder.h"
#include "app/common/tables/tables.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/quantwords.h"
#include "app/common/wording/tr.h"

#include <algorithm>

namespace rigfit {

void addQualityColumns(Table& table, std::span<const Outcome> outcomes, const QualityTable* measured)
{
    Builder builder(outcomes);
    builder.table = std::move(table);
    const QualityTable none;
    const QualityTable& source = measured ? *measured : none;
    const QString unit = source.subject == QualitySubject::BlockTypes ? Tr::tr("pure type") : qs(source.modelName);
    // A spreadsheet always gets the same columns, and a reader those that have figures.
    const auto add = [&](Column column, auto cellOf) {
        const auto cellOfRow = [&](const Outcome& outcome) {
            const auto quality = qualityOf(outcome, measured);
            return quality ? cellOf(*quality) : Cell();
        };
        if (std::ranges::all_of(outcomes, [&](const Outcome& one) { return cellOfRow(one).shown().isEmpty(); }))
            column = {column.title, ColumnKind::Extra};
        builder.add(std::move(column), cellOfRow);
    };
    const auto addMeasure = [&](QualityMeasure measure) {
        add({measureName(measure), ColumnKind::Number, unit, measure != source.measure,
             measure == QualityMeasure::MmluPro},
            [&](Quality quality) {
                const QualityRow& row = *quality.row;
                if (measure != source.measure)
                    return measure == QualityMeasure::Perplexity ? Cell::of(row.perplexity, decimalsOf(measure))
                                                                 : Cell();
                return Cell{.number = row.value,
                            .decimals = decimalsOf(measure),
                            .mark = row.withImatrix ? QStringLiteral("*") : QString()};
            });
    };
    addMeasure(QualityMeasure::Divergence);
    addMeasure(QualityMeasure::Perplexity);
    if (source.measure == QualityMeasure::MmluPro)
        addMeasure(QualityMeasure::MmluPro);
    add({Tr::tr("Mean Δp, %"), ColumnKind::Number, unit, true, true},
        [](Quality quality) { return Cell::of(quality.row->probabilityChange, 2); });
    add({Tr::tr("Quality measured on"), ColumnKind::Extra}, [&](Quality quality) {
        return Cell{joinedWithDots({qs(source.modelName), measuredFileName(quality), qualityCredit(source),
                                    quality.row->withImatrix ? QStringLiteral("imatrix") : QString()})};
    });
    builder.table.notes << qualityNotes(outcomes, measured);
    table = std::move(builder.table);
}

Table quantsTable(const QuantComparison& comparison, std::span<const Outcome> rows, const Format& format)
{
    Builder builder(rows);
    builder.table = comparisonTable(rows, comparison.quality, format);
    builder.add({Tr::tr("Pick"), comparison.picks.empty() ? ColumnKind::Extra : ColumnKind::Text, {}, true},
                [&](const Outcome& row) {
                    for (std::size_t index = 0; index < comparison.picks.size(); ++index) {
                        if (comparison.rows[index].scenario == row.scenario)
                            return quantPickName(comparison.picks[index]);
                    }
                    return QString();
                });
    return std::move(builder.table);
}

} // namespace rigfit
