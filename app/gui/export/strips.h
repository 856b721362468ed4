#pragma once

#include "app/common/tables/table.h"
#include "app/gui/figures/figure.h"
#include "app/gui/style/theme.h"

#include <QFont>

#include <functional>
#include <span>

class QPainter;

namespace rigfit {

/// A piece of a page, which is never split between two.
struct Strip {
    double height = 0;
    std::function<void(QPainter&)> paint; ///< from the origin
    double gapAbove = 0;
    bool keepsWithNext = false;
};

/// Makes the strips for a column of one width, in pixels at 96 dots an inch.
class StripMaker {
public:
    StripMaker(double width, const Colors& colors) : m_width(width), m_colors(colors) {}

    Strip text(const QString& words, const QFont& font, const QColor& color) const;
    /// On a tinted ground, with a bar in the accent.
    Strip conclusion(const QString& lead, const QString& rest) const;
    /// Side by side, at least `height` high.
    Strip figures(std::span<const Figure> row, double height) const;
    /// The titles, and then a strip for each row. Details are left out where they would not fit.
    std::vector<Strip> table(const Table& table, int pixels) const;

private:
    double m_width;
    Colors m_colors;
};

} // namespace rigfit
