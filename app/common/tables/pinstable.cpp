#include "app/common/tables/pinstable.h"

#include "app/common/tables/builder.h"
#include "app/common/tables/sidebyside.h"
#include "app/common/tables/tables.h"
#include "app/common/wording/comparison.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/quantwords.h"
#include "app/common/wording/tr.h"

namespace rigfit {

Table pinsTable(const Options& options, const QualityTable* quality, const Format& format)
{
    Builder builder{std::span(options.rows)};
    builder.table = comparisonTable(options.outcomes(), quality, format);
    Table& table = builder.table;
    builder.add({Tr::tr("Price"), ColumnKind::Number, qs(options.prices.currency)},
                [](const RigRow& row) { return Cell::of(row.machine.price); });
    builder.add({Tr::tr("Power"), ColumnKind::Number, QStringLiteral("W"), true},
                [](const RigRow& row) { return row.machine.watts ? Cell::of(real(*row.machine.watts)) : Cell(); });
    builder.add({Tr::tr("Meets the need"), ColumnKind::Text}, lackCell);
    builder.add({Tr::tr("Name"), ColumnKind::Text},
                [&](const RigRow& row) { return options.names[&row - options.rows.data()]; });
    const auto lastToFront = [](auto& items) { std::ranges::rotate(items, items.end() - 1); };
    lastToFront(table.columns);
    std::ranges::for_each(table.rows, lastToFront);

    const QStringList always{Tr::tr("Name"), Tr::tr("Meets the need"), Tr::tr("Price"), Tr::tr("Expected"),
                             Tr::tr("First token")};
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        Column& column = table.columns[index];
        const auto differs = [&](const std::vector<Cell>& row) {
            return row[index].shown() != table.rows.front()[index].shown();
        };
        const auto isInName = [&](const std::vector<Cell>& row) {
            return row.front().text.contains(row[index].shown());
        };
        if (always.contains(column.title) || column.kind == ColumnKind::Range)
            continue;
        if (std::ranges::none_of(table.rows, differs))
            column.kind = ColumnKind::Extra;
        else if (column.kind == ColumnKind::Number || std::ranges::all_of(table.rows, isInName))
            column.isDetail = true;
    }
    const auto showsQuality = [](const Column& column) {
        return column.kind != ColumnKind::Extra &&
               std::ranges::any_of(
                   std::array{QualityMeasure::Divergence, QualityMeasure::Perplexity, QualityMeasure::MmluPro},
                   [&](QualityMeasure measure) { return column.title == measureName(measure); });
    };
    if (std::ranges::none_of(table.columns, showsQuality))
        table.notes.clear();
    return table;
}

} // namespace rigfit
