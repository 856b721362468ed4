#include "app/common/tables/table.h"

#include "app/common/wording/format.h"

#include <algorithm>

namespace rigfit {

Cell Cell::of(double number, int decimals)
{
    return {.number = number, .decimals = decimals};
}

Cell Cell::of(std::optional<double> number, int decimals)
{
    return {.number = number, .decimals = decimals};
}

QString Cell::shown() const
{
    return (number && text.isEmpty() ? Format::number(*number, decimals) : text) + mark;
}

QString Column::fullTitle() const
{
    return unit.isEmpty() ? title : QStringLiteral("%1 (%2)").arg(title, unit);
}

std::vector<std::size_t> Table::shownColumns() const
{
    std::vector<std::size_t> shown;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const ColumnKind kind = columns[column].kind;
        const auto differs = [&](const std::vector<Cell>& row) {
            return row[column].text != rows.front()[column].text || row[column].number != rows.front()[column].number;
        };
        const bool isSetting = kind == ColumnKind::TextSetting || kind == ColumnKind::NumberSetting;
        if (kind != ColumnKind::Extra && (!isSetting || std::ranges::any_of(rows, differs)))
            shown.push_back(column);
    }
    return shown;
}

} // namespace rigfit
