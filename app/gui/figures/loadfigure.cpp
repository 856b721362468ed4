#include "app/common/wording/calibration.h"
#include "app/common/wording/capacity.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/axes.h"
#include "app/gui/figures/figures.h"

#include <algorithm>

namespace rigfit {
namespace {

QPointF loadPoint(Count users, double value)
{
    return {usersPosition(users), std::log10(value)};
}

QString loadTip(const Scenario& scenario, const Load& load)
{
    QString heading = Tr::tr("%1: %2").arg(usersName(load.users), standingName(load.standing));
    if (!load.runs())
        return heading;
    const Service& service = load.service;
    const auto line = [](const QString& name, const QString& value) { return Tr::tr("%1: %2").arg(name, value); };
    const auto& [rate, wait] = std::tie(service.userSpeed, service.firstToken);
    QStringList lines{
        heading,
        line(Tr::tr("Each user"), QStringLiteral("%1 tok/s (%2)")
                                      .arg(Format::number(rate.expected, 1), Format::speedRange(rate.low, rate.high))),
        line(Tr::tr("All users together"), Format::number(service.total(), 1) + QStringLiteral(" tok/s")),
        line(Tr::tr("First token"),
             Tr::tr("%1 (%2)").arg(Format::roughDuration(wait.expected), Format::durationRange(wait.low, wait.high))),
        line(Tr::tr("Targets"), targetsName(missedTarget(scenario, service)))};
    if (service.queues())
        lines << line(Tr::tr("Running at once"), Format::count(service.running));
    return lines.join(u'\n');
}

/// One estimate against users with its range, and the `target` for it. The axis also takes in `top`.
Figure estimatePlot(std::span<const Load> loads, Estimate Service::* part, double target, const Axis& users,
                    const QString& title, const QColor& color, const Colors& colors, double top = 0)
{
    Figure plot{.x = users, .curves = {{.color = color}}, .band = Band{.color = bandColor(color)}};
    double least = target > 0 ? target : std::numeric_limits<double>::max();
    double most = std::max(target, top);
    for (const Load& load : loads) {
        const Estimate& estimate = load.service.*part;
        plot.curves.front().points.append(loadPoint(load.users, estimate.expected));
        plot.band->lower.append(loadPoint(load.users, estimate.low));
        plot.band->upper.append(loadPoint(load.users, estimate.high));
        least = std::min(least, estimate.low);
        most = std::max(most, estimate.high);
    }
    plot.y = most > 0 ? logAxis(title, least / 1.1, most * 1.1) : logAxis(title, 1, 100);
    if (const double level = std::log10(target); target > 0)
        plot.curves.push_back({{{users.least, level}, {users.most, level}}, colors.faintText, Symbol::DashedLine});
    return plot;
}

QString tightLoadLabel(const Capacity& capacity)
{
    if (capacity.mostThatFit == 0)
        return standingName(Standing::Tight);
    if (capacity.limit == LoadLimit::Memory)
        return {}; // the title says it
    return Tr::tr("Tight above %1").arg(Format::count(capacity.mostThatFit));
}

QString endOfLoadLabel(const Capacity& capacity)
{
    const bool isMemory = capacity.end == LoadLimit::Memory;
    if (capacity.mostThatLoad == 0)
        return standingName(isMemory ? Standing::TooBig : Standing::CannotRun);
    return (isMemory ? Tr::tr("Out of memory above %1") : Tr::tr("Cannot run above %1"))
        .arg(Format::count(capacity.mostThatLoad));
}

std::vector<Rule> loadRules(const Scenario& scenario, const Capacity& capacity, Count last, const Colors& colors)
{
    std::vector<Rule> rules{{usersPosition(scenario.batch), {}, colors.faintText}};
    const auto shade = [&](Count from, Count to, const QString& label, Verdict verdict) {
        if (from < std::min(to, last))
            rules.push_back({usersPosition(std::max<Count>(from, 1)), label, colors.verdict(verdict),
                             usersPosition(std::min(to, last))});
    };
    if (capacity.mostUsers > 0)
        rules.push_back({.position = usersPosition(capacity.mostUsers),
                         .label = Tr::tr("Most users: %1").arg(Format::count(capacity.mostUsers)),
                         .color = colors.verdict(Verdict::Fits),
                         .isAnswer = true});
    if (const auto queue = capacity.queueStarts)
        shade(*queue - 1, capacity.mostThatLoad, Tr::tr("Queues from %1").arg(Format::count(*queue)), Verdict::Tight);
    else
        shade(capacity.mostThatFit, capacity.mostThatLoad, tightLoadLabel(capacity), Verdict::Tight);
    shade(capacity.mostThatLoad, last, endOfLoadLabel(capacity), Verdict::TooBig);
    return rules;
}

} // namespace

Figure loadFigure(const Outcome& outcome, const Colors& colors)
{
    const Scenario& scenario = outcome.scenario;
    LoadSweep sweep(outcome);
    const Capacity& capacity = sweep.capacity();
    const std::vector<Load> loads = sweep.curve();
    const Count last = sweep.lastShown();
    const Axis users = usersAxis(last);

    Curve total{.color = colors.draft};
    double highest = 0;
    for (const Load& load : loads) {
        total.points.append(loadPoint(load.users, load.service.total()));
        highest = std::max(highest, load.service.total());
    }
    Figure figure = estimatePlot(loads, &Service::userSpeed, scenario.number(demand::minSpeed), users,
                                 Tr::tr("Speed (tok/s)"), colors.weights, colors, highest);
    Figure wait = estimatePlot(loads, &Service::firstToken, scenario.number(demand::maxFirstToken), users,
                               Tr::tr("First token (s)"), colors.cache, colors);
    // With a long prompt, the total over a whole request is below one user's rate.
    for (const QPointF& point : std::as_const(total.points))
        figure.y.least = std::min(figure.y.least, point.y() - 0.05);
    figure.curves.push_back(total);

    figure.rules = wait.rules = loadRules(scenario, capacity, last, colors);
    for (Rule& rule : wait.rules)
        rule.label.clear();
    if (const Load& chosen = sweep.at(scenario.batch); chosen.runs()) {
        const Service& service = chosen.service;
        const QString tip = loadTip(scenario, chosen);
        const auto mark = [&](double value, const QColor& color, const QString& label) {
            return Mark{loadPoint(chosen.users, value), color, Symbol::Dot, label, tip};
        };
        const QString each = Format::speed(service.userSpeed.expected);
        // For one user the verdict tells the rate at the full context, which is a little lower.
        figure.marks = {mark(service.userSpeed.expected, colors.weights,
                             chosen.users > 1 ? Tr::tr("%1 each").arg(each) : Tr::tr("%1 mid-answer").arg(each))};
        if (chosen.users > 1)
            figure.marks.push_back(
                mark(service.total(), total.color, Tr::tr("%1 in total").arg(Format::speed(service.total()))));
        wait.marks = {
            mark(service.firstToken.expected, colors.cache, Format::roughDuration(service.firstToken.expected))};
    }

    figure.title = capacitySentence(scenario, capacity);
    figure.subtitle = scenarioLine(outcome);
    if (!loads.empty()) {
        figure.legend = {{sayingIfCalibrated(Tr::tr("Each user"), outcome.plan.speed), colors.weights, Symbol::Line},
                         {Tr::tr("Total"), total.color, Symbol::Line},
                         {Tr::tr("Likely range"), figure.band->color, Symbol::Square}};
        figure.footnote = joinedSentences({loadAssumption(scenario), speedBasis(std::span(&outcome, 1))});
    }
    figure.legend.push_back({Tr::tr("Targets"), colors.faintText, Symbol::DashedLine});
    figure.tipAt = wait.tipAt = [scenario, last](QPointF at) {
        return loadTip(scenario, loadAt(scenario, std::clamp<Count>(usersAt(at.x()), 1, last)));
    };
    figure.below = std::make_shared<const Figure>(std::move(wait));
    return figure;
}

} // namespace rigfit
