#include "app/gui/figures/strengthfigure.h"

#include "app/common/tables/modelstable.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/modelwords.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/axes.h"
#include "core/engine/request.h"

#include <algorithm>
#include <cmath>

namespace rigfit {
namespace {

bool isOnStrengthChart(const Outcome& row)
{
    return row.scenario.model().facts.strength && paceOf(row).each.expected > 0 &&
           std::ranges::all_of(shortfallsOf(row), [](Shortfall one) { return one == Shortfall::Speed; });
}

Mark strengthMark(const RankedModels& ranked, std::size_t index, const Colors& colors)
{
    const Outcome& row = ranked.rows[index];
    const Model& model = row.scenario.model();
    const Strength strength = model.facts.strength.value_or(Strength());
    const Estimate each = paceOf(row).each;
    const bool isUsable = shortfallsOf(row).empty();
    Mark mark{.at = {std::log10(each.expected), strength.index},
              .color = isUsable && strength.isFirm ? colors.weights : colors.overhead,
              .symbol = strength.isFirm ? Symbol::Dot : Symbol::Square,
              .label = ranked.pickOf(index) ? qs(model.name) : QString(),
              .tip = QStringLiteral("%1\n%2\n%3 tok/s (%4)")
                         .arg(joinedWithDots({modelName(row.scenario), offloadName(row)}), tierText(model.facts),
                              Format::speed(each.expected), Format::speedRange(each.low, each.high)),
              .small = !ranked.pickOf(index)};
    if (ranked.pickOf(index)) {
        mark.color = colors.verdict(Verdict::Fits);
        mark.symbol = Symbol::Diamond;
    }
    return mark;
}

Axis strengthAxis(double weakest, double strongest)
{
    Axis axis{Tr::tr("Strength"), std::min(weakest, tierFloors[3]) - 2, std::max(strongest, tierFloors[0]) + 4};
    for (std::size_t tier = tierFloors.size(); tier > 0; --tier) {
        const double floor = std::max(tierFloors[tier - 1], axis.least);
        const double top = tier > 1 ? tierFloors[tier - 2] : axis.most;
        if (floor < top)
            axis.ticks.insert(axis.ticks.end(), {{floor, {}}, {(floor + top) / 2, Tr::tr("Tier %1").arg(tier), false}});
    }
    if (axis.least < tierFloors.back())
        axis.ticks.insert(axis.ticks.begin(),
                          {(axis.least + tierFloors.back()) / 2, Tr::tr("Tier %1").arg(tierFloors.size() + 1), false});
    return axis;
}

} // namespace

Figure strengthFigure(const RankedModels& ranked, const Outcome& base, const Colors& colors)
{
    Figure figure;
    const double floor = base.scenario.number(demand::minSpeed);
    std::vector<double> speeds{std::max(floor, 1.0), std::max(floor, 1.0) * 2};
    std::vector<double> indices{tierFloors[0]};
    for (std::size_t row = 0; row < ranked.rows.size(); ++row) {
        if (!isOnStrengthChart(ranked.rows[row]))
            continue;
        figure.marks.push_back(strengthMark(ranked, row, colors));
        speeds.push_back(paceOf(ranked.rows[row]).each.expected);
        indices.push_back(figure.marks.back().at.y());
    }
    figure.title = ranked.picks.empty() ? Tr::tr("Strength against speed")
                                        : Tr::tr("%1 is the strongest model that fits and writes fast enough")
                                              .arg(qs(ranked.rows.front().scenario.model().name));
    figure.subtitle = modelsScenarioLine(base);
    figure.x =
        logAxis(Tr::tr("Expected speed for each user (tok/s)"), std::ranges::min(speeds), std::ranges::max(speeds));
    figure.y = strengthAxis(std::ranges::min(indices), std::ranges::max(indices));
    if (floor >= 1)
        figure.rules = {{std::log10(floor), Tr::tr("Fast enough"), colors.faintText, figure.x.least}};
    figure.legend = {{Tr::tr("Pick"), colors.verdict(Verdict::Fits), Symbol::Diamond},
                     {confidenceName({.isFirm = true}), colors.weights, Symbol::Dot},
                     {confidenceName({.isFirm = false}), colors.overhead, Symbol::Square}};
    figure.footnote = joinedSentences({tierCredit(), Tr::tr("Only scored models that fit are shown.")});
    return figure;
}

} // namespace rigfit
