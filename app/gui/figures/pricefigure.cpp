#include "app/gui/figures/pricefigure.h"

#include "app/common/wording/calibration.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/rigwords.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/axes.h"
#include "core/advice/decision.h"
#include "core/advice/rigranking.h"
#include "core/engine/request.h"

#include <algorithm>
#include <limits>

namespace rigfit {
namespace {

bool isOnFrontier(const RigRow& row)
{
    return row.unbeaten && row.speed() >= row.outcome.scenario.number(demand::minSpeed);
}

Mark markOfRig(const RigRow& row, const RigQuery& query, bool isLinear, const Colors& colors)
{
    const Speed& speed = row.outcome.plan.speed;
    const QString name = sayingIfCalibrated(rigTitle(row).remove(QStringLiteral("GeForce ")), speed);
    const bool isPick = !row.picks.empty();
    // A calibrated one is named too, as its place has another basis than its neighbours'.
    const bool isNamed = isPick || row.isToday() || speed.calibration;
    return {{isLinear ? *row.machine.price : std::log10(*row.machine.price), speedOf(row)},
            isPick || isOnFrontier(row) ? colors.weights : colors.overhead,
            isPick ? Symbol::Diamond : Symbol::Dot,
            isNamed ? name : QString(),
            QStringList{name, rigFigures(row, query.prices), rigDetail(row, query.scenario)}.join(u'\n').trimmed(),
            !isPick};
}

QString priceFinding(const RigAdvice& advice, const RigQuery& query, bool upgrades)
{
    const QString model = modelName(query.scenario);
    if (advice.picks().empty() || !advice.rows.front().machine.price)
        return Tr::tr("Speed against price for %1").arg(model);
    const RigRow& first = advice.rows.front();
    if (first.isToday())
        return Tr::tr("Your current machine already meets the targets for %1").arg(model);
    const QString price = priceText(*first.machine.price, query.prices);
    return upgrades ? Tr::tr("An upgrade of %1 meets the targets for %2").arg(price, model)
                    : Tr::tr("The cheapest sure way to meet the targets for %1 costs %2").arg(model, price);
}

} // namespace

Figure priceFigure(const RigAdvice& advice, const RigQuery& query, const Market& market, const Colors& colors)
{
    const bool upgrades =
        std::ranges::any_of(advice.rows, &RigRow::isToday); // which costs nothing, and has no logarithm
    Figure figure{.title = priceFinding(advice, query, upgrades), .subtitle = rigSettingsLine(advice, query.scenario)};
    Curve frontier{.color = colors.weights};
    std::vector<double> amounts;
    double fastest = 1;
    const auto plot = [&](const RigRow& row) {
        if (!row.machine.price || !row.outcome.plan.runs() || (!upgrades && *row.machine.price <= 0))
            return;
        const Mark& mark = figure.marks.emplace_back(markOfRig(row, query, upgrades, colors));
        if (isOnFrontier(row))
            frontier.points.append(mark.at);
        amounts.push_back(*row.machine.price);
        fastest = std::max(fastest, mark.at.y());
    };
    // Rigs at many times the picks' price would crowd those that matter into a corner.
    double reach = advice.picks().empty() || upgrades ? std::numeric_limits<double>::infinity() : 0;
    for (const RigRow& pick : advice.picks())
        reach = std::max(reach, 6 * priceOrInfinity(pick));
    for (const RigRow& row : advice.rows) {
        if (priceOrInfinity(row) <= reach)
            plot(row);
    }
    const auto unpriced = static_cast<int>(std::ranges::count_if(
        advice.rows, [&](const RigRow& row) { return row.machine.price.value_or(reach) >= reach; }));
    const bool showsNearest = amounts.empty();
    for (const Relaxation& eased : showsNearest ? std::span(advice.relaxations) : std::span<const Relaxation>()) {
        RigRow named = eased.row;
        named.unbeaten = true;
        plot(named);
        if (!figure.marks.empty())
            figure.marks.back().label = figure.marks.back().tip.section(u'\n', 0, 0);
    }
    std::ranges::sort(frontier.points, {}, [](QPointF point) { return point.x(); });
    const auto [cheapest, dearest] =
        amounts.empty() ? std::ranges::minmax({100.0, 1000.0}) : std::ranges::minmax(amounts);

    const QString priceTitle = Tr::tr("Price (%1)").arg(qs(query.prices.currency));
    figure.x =
        upgrades ? linearAxis(priceTitle, std::max(dearest * 1.05, 100.0)) : logAxis(priceTitle, cheapest, dearest);
    figure.y = linearAxis(Tr::tr("Each user (tok/s)"), fastest * 1.12);
    if (showsNearest) {
        figure.legend = {{Tr::tr("Nearest, with one target eased"), colors.weights, Symbol::Dot}};
    } else {
        figure.curves = {frontier};
        figure.legend = {{Tr::tr("Picks"), colors.weights, Symbol::Diamond},
                         {Tr::tr("Fastest at its price"), colors.weights, Symbol::Dot},
                         {Tr::tr("Slower, tight, or a less sure buy"), colors.overhead, Symbol::Dot}};
    }
    figure.footnote = joinedSentences(
        {Tr::tr("Speeds are estimates."), pricesSentence(market, query.prices, QDate::currentDate()),
         unpriced > 0 ? Tr::tr("The table has %n more, at a far higher price or with none.", nullptr, unpriced)
                      : QString()});
    return figure;
}

} // namespace rigfit
