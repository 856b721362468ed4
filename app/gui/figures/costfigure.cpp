#include "app/gui/figures/costfigure.h"

#include "app/common/wording/costwords.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/axes.h"

#include <algorithm>

namespace rigfit {
namespace {

/// Takes in the user's use, each machine's end, and the crossings from one request a day on.
Axis requestsAxis(const Costs& costs)
{
    double least = costs.requests();
    double most = least;
    for (const CostLine& line : costs.allLines) {
        if (std::isfinite(line.end)) {
            least = std::min(least, line.end);
            most = std::max(most, line.end);
        }
    }
    for (const Crossing& crossing : crossingsOf(costs.allLines))
        least = std::min(least, std::max(crossing.requests, 1.0));
    return logAxis(Tr::tr("Requests a day"), least / 4, most * 2);
}

Axis monthlyCostAxis(const Costs& costs, const Axis& requests)
{
    std::vector<double> shown;
    for (const CostLine& line : costs.allLines) {
        for (const double position : {requests.least, requests.most})
            shown.push_back(line.at(std::min(std::pow(10, position), line.end)));
    }
    std::erase(shown, 0.0);
    if (shown.empty())
        shown = {1, 100};
    return logAxis(Tr::tr("Cost a month (%1)").arg(qs(costs.currency)), std::ranges::min(shown),
                   std::ranges::max(shown));
}

QString costTip(const Costs& costs, double requests)
{
    QStringList lines{Tr::tr("%1: %2").arg(Tr::tr("Requests a day"), Format::rough(requests))};
    for (const CostLine& line : costs.allLines) {
        if (line.serves(requests))
            lines << Tr::tr("%1: %2").arg(wayName(line.way), moneyName(line.at(requests), costs.currency));
    }
    return lines.join(u'\n');
}

} // namespace

Figure costFigure(const Costs& costs, const Colors& colors)
{
    Figure figure{.title = costConclusion(costs), .subtitle = costScenarioLine(costs), .x = requestsAxis(costs)};
    figure.y = monthlyCostAxis(costs, figure.x);
    // What is free lies on the axis.
    const auto point = [&](double requests, double cost) {
        return QPointF(std::log10(requests), cost > 0 ? std::log10(cost) : figure.y.least);
    };
    const double use = costs.requests();
    std::vector<Mark> ends;
    for (const CostLine& line : costs.lines) {
        const QColor color = colors.series(static_cast<std::size_t>(line.way));
        const Symbol stroke =
            std::array{Symbol::Line, Symbol::DashedLine, Symbol::DottedLine}.at(static_cast<std::size_t>(line.way));
        Curve curve{.color = color, .stroke = stroke};
        double end = 0;
        for (const CostLine& part : costs.allLines) {
            if (part.way != line.way)
                continue;
            end = part.end;
            const double first = part.start > 0 ? std::log10(part.start) : figure.x.least;
            const double last = std::min(figure.x.most, std::log10(end));
            const int steps = part.slope > 0 ? 60 : 1;
            for (int step = 0; step <= steps; ++step) {
                const double requests = std::pow(10, std::lerp(first, last, real(step) / steps));
                curve.points.append(point(requests, part.at(requests)));
            }
        }
        figure.legend.push_back({Tr::tr("%1: %2").arg(wayName(line.way), wayDetail(costs, line.way)), color, stroke});
        if (line.serves(use))
            figure.marks.push_back({point(use, line.at(use)), color, Symbol::Dot,
                                    Tr::tr("%1: %2").arg(wayName(line.way), moneyName(line.at(use), costs.currency)),
                                    costTip(costs, use)});
        if (std::isfinite(end))
            ends.push_back({curve.points.back(), color, Symbol::Dot, Tr::tr("full at %1").arg(Format::rough(end)),
                            costTip(costs, end), true});
        figure.curves.push_back(std::move(curve));
    }
    for (const Crossing& crossing : crossingsOf(costs.allLines)) {
        if (std::log10(crossing.requests) >= figure.x.least)
            figure.marks.push_back({point(crossing.requests, crossing.cost), colors.text, Symbol::Diamond,
                                    Tr::tr("even at %1").arg(Format::rough(crossing.requests)),
                                    crossingSentence(crossing)});
    }
    figure.marks.insert(figure.marks.end(), ends.begin(), ends.end());
    figure.rules = {{std::log10(use), Tr::tr("Your use"), colors.faintText}};
    figure.footnote = joinedSentences(costRemarks(costs) + costInputSentences(costs) + costSources(costs));
    figure.tipAt = [costs](QPointF at) { return costTip(costs, std::pow(10, at.x())); };
    return figure;
}

} // namespace rigfit
