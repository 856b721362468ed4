#pragma once

#include "app/common/tables/table.h"
#include "app/gui/figures/figure.h"

namespace rigfit {

/// Its parts are set in this order.
struct Section {
    enum class Voice : std::uint8_t { Plain, Conclusion, SmallPrint };

    QString heading;
    QStringList paragraphs;
    std::vector<Figure> figures;
    std::vector<Table> tables;
    Voice voice = Voice::Plain;
    bool startsPage = false;
};

/// What an export holds. A single chart is a report of one section.
struct Report {
    QString title;
    QString subtitle;
    std::vector<Section> sections;
    Table data; ///< what a CSV gets

    std::vector<Figure> figures() const
    {
        std::vector<Figure> all;
        for (const Section& section : sections)
            all.insert(all.end(), section.figures.begin(), section.figures.end());
        return all;
    }
};

} // namespace rigfit
