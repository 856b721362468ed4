#pragma once

#include "app/common/tables/table.h"
#include "app/common/wording/format.h"

#include <span>

namespace rigfit {

/// Builds a table column by column, each beside the code that fills it.
template <typename Row>
class Builder {
public:
    explicit Builder(std::span<const Row> rows, Audience audience = Audience::Anyone) : m_rows(rows)
    {
        table.audience = audience;
        table.rows.resize(rows.size());
    }

    template <typename CellOf>
    void add(Column column, CellOf cellOf)
    {
        constexpr std::size_t usualColumns = 40;
        const bool isRead = table.audience == Audience::Anyone || column.kind != ColumnKind::Extra;
        table.columns.push_back(std::move(column));
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            table.rows[row].reserve(usualColumns);
            table.rows[row].push_back(isRead ? Cell{cellOf(m_rows[row])} : Cell());
        }
    }

    std::span<const Row> rows() const { return m_rows; }

    Table table;

private:
    std::span<const Row> m_rows;
};

inline Column highestFirst(Column column)
{
    column.moreIsBetter = true;
    return column;
}

inline Cell tokensCell(Tokens tokens)
{
    return {.text = Format::tokens(tokens), .number = tokens.real()};
}

} // namespace rigfit
