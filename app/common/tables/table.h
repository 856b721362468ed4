#pragma once

#include "core/engine/usage.h"

#include <QStringList>

namespace rigfit {

struct Cell {
    QString text;
    std::optional<double> number; ///< what a spreadsheet gets, and what the column sorts by
    int decimals = 0;
    QString mark; ///< after the number on screen, such as the * of a footnote
    std::optional<Verdict> verdict;

    static Cell of(double number, int decimals = 0);
    static Cell of(std::optional<double> number, int decimals = 0);
    QString shown() const;
};

enum class ColumnKind : std::uint8_t {
    Text,
    Number,
    TextSetting, ///< part of the scenario: left out for readers when every row agrees, as the title says it
    NumberSetting,
    Extra, ///< for spreadsheets only
    Range, ///< for readers only: a spreadsheet gets its ends as two extra columns
};

struct Column {
    QString title;
    ColumnKind kind = ColumnKind::Number;
    QString unit;
    bool isDetail = false;     ///< the window leaves it out where it would otherwise scroll sideways
    bool moreIsBetter = false; ///< so that a sort starts with the highest

    bool isNumeric() const
    {
        return kind == ColumnKind::Number || kind == ColumnKind::NumberSetting || kind == ColumnKind::Range;
    }
    QString fullTitle() const;
    bool operator==(const Column&) const = default;
};

/// Cells that only a spreadsheet gets are left empty for readers.
enum class Audience : std::uint8_t { Anyone, Readers };

struct Table {
    QString title;
    std::vector<Column> columns;
    std::vector<std::vector<Cell>> rows;
    QStringList notes;
    Audience audience = Audience::Anyone;

    /// The columns that a reader is shown.
    std::vector<std::size_t> shownColumns() const;
};

} // namespace rigfit
