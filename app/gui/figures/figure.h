#pragma once

#include <QColor>
#include <QList>
#include <QPointF>
#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace rigfit {

struct Tick {
    double position;
    QString label;
    bool hasLine = true;
};

struct Axis {
    QString title;
    double least = 0;
    double most = 1;
    std::vector<Tick> ticks;
};

enum class Symbol : std::uint8_t { Square, Line, DashedLine, DottedLine, Dot, Diamond };

struct LegendEntry {
    QString label;
    QColor color;
    Symbol symbol;
};

/// One stacked bar. Its parts have the colours of Figure::partColors.
struct Bar {
    QString label;
    std::vector<double> parts;
    QStringList partLabels;
    QString totalLabel;
    QString verdictLabel;
    QColor verdictColor;
    double limit = 0;
    bool emphasized = false;
};

struct Curve {
    QList<QPointF> points;
    QColor color;
    Symbol stroke = Symbol::Line;
};

struct Band {
    QList<QPointF> lower;
    QList<QPointF> upper;
    QColor color;
};

/// For the range about a curve of this colour.
inline QColor bandColor(QColor color)
{
    color.setAlpha(48);
    return color;
}

struct Mark {
    QPointF at;
    QColor color;
    Symbol symbol = Symbol::Dot;
    QString label; ///< drawn where there is room; earlier marks get theirs first
    QString tip;
    bool small = false;
};

/// A vertical line, from which the plot may be shaded.
struct Rule {
    double position;
    QString label;
    QColor color;
    std::optional<double> shadedUntil;
    bool isAnswer = false; ///< drawn boldly, with its label on the side that it allows
};

/// A chart as plain values, in the axes' own coordinates. All its texts are plain text.
struct Figure {
    QString title;
    QString subtitle;
    QString footnote;
    Axis x; ///< not drawn if it has no title, where the bars' labels are enough
    Axis y; ///< unused with bars
    std::vector<LegendEntry> legend;
    std::vector<QColor> partColors;
    std::vector<Bar> bars; ///< from the top
    std::vector<Curve> curves;
    std::optional<Band> band;
    std::vector<Mark> marks;
    std::vector<Rule> rules;
    /// A second plot under this one, for another unit against the same x axis. Its own paragraphs and legend are
    /// unused.
    std::shared_ptr<const Figure> below;
    /// Exact values for a place in the plot, where y counts bars from the top if there are any.
    std::function<QString(QPointF)> tipAt;

    bool isEmpty() const { return bars.empty() && curves.empty() && marks.empty(); }
};

} // namespace rigfit
