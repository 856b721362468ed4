#include "app/common/wording/calibration.h"
#include "app/common/wording/comparison.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/axes.h"
#include "app/gui/figures/figures.h"

#include <algorithm>

namespace rigfit {
namespace {

QList<QPointF> pointsOf(const std::vector<PlanAt>& curve, double Speed::* value)
{
    QList<QPointF> points;
    points.reserve(std::ssize(curve));
    for (const PlanAt& point : curve)
        points.append({contextPosition(point.context), point.speed.*value});
    return points;
}

QString speedAxisTitle(bool batched)
{
    return batched ? Tr::tr("Decoding speed for each user (tok/s)") : Tr::tr("Decoding speed (tok/s)");
}

/// The nearest of the slider's values, so that a tooltip's figures can be had exactly.
Tokens roundContextAt(double position, ContextRange range)
{
    const std::vector<Count> steps = roundSteps(range.first.count(), range.last.count(), 8);
    return Tokens(
        std::ranges::min(steps, {}, [&](Count step) { return std::abs(contextPosition(Tokens(step)) - position); }));
}

QString speedTip(const Outcome& outcome, Tokens context)
{
    const PlanAt at = planAt(outcome, context);
    const Speed& speed = at.speed;
    if (at.standing >= Standing::TooBig)
        return Tr::tr("%1: %2").arg(Tr::tr("%1 context").arg(Format::tokens(context)), standingName(at.standing));
    const auto line = [](const QString& name, double value) {
        return Tr::tr("%1: %2").arg(name, Format::number(value, 1) + QStringLiteral(" tok/s"));
    };
    QStringList lines{Tr::tr("%1 context").arg(Format::tokens(context)),
                      line(sayingIfCalibrated(Tr::tr("Expected"), speed), speed.expected),
                      line(Tr::tr("Low"), speed.low), line(Tr::tr("High"), speed.high),
                      line(Tr::tr("Theoretical ceiling"), speed.ceiling)};
    if (outcome.scenario.batch > 1)
        lines << line(Tr::tr("All users together"), speed.total);
    return lines.join(u'\n');
}

QString tightLabel(const Outcome& outcome, Tokens end)
{
    const bool queues = outcome.plan.usage.worstThatRuns() == Verdict::Fits;
    if (end.isZero())
        return standingName(queues ? Standing::Queues : Standing::Tight);
    return (queues ? Tr::tr("Queues above %1 tokens") : Tr::tr("Tight above %1 tokens"))
        .arg(Format::count(end.count()));
}

QString outOfMemoryLabel(Tokens end)
{
    return Tr::tr("Out of memory above %1 tokens").arg(Format::count(end.count()));
}

/// The largest context that the verdict names keeps the headroom, so memory runs out some way beyond it.
void addLimits(Figure& figure, const Outcome& outcome, ContextRange range, const ContextEdges& edges,
               const Colors& colors)
{
    const auto add = [&](Tokens from, Tokens to, const QString& label, Verdict verdict) {
        if (from < to && range.first < to)
            figure.rules.push_back(
                {contextPosition(std::max(from, range.first)), label, colors.verdict(verdict), contextPosition(to)});
    };
    const Tokens trained = std::min(contextCap(outcome.scenario), edges.loads);
    const QString never =
        outcome.plan.obstacle ? standingName(Standing::CannotRun) : Tr::tr("Does not fit at any context");
    add(edges.fits, trained, tightLabel(outcome, edges.fits), Verdict::Tight);
    add(trained, edges.loads, standingName(Standing::BeyondTraining), Verdict::Tight);
    add(edges.loads, range.last, edges.loads.isZero() ? never : outOfMemoryLabel(edges.loads), Verdict::TooBig);
}

/// Where a batch `queues`, its curve ends before memory runs out for one sequence.
QString endsFootnote(const QStringList& unfit, bool queues)
{
    const QString dots = queues ? Tr::tr("Estimates. A dot marks where memory runs out for the whole batch.")
                                : Tr::tr("Estimates. A dot marks where memory runs out.");
    const QString missing =
        queues ? Tr::tr("No room for the batch at any context: %1.") : Tr::tr("Too big at any context: %1.");
    return joinedSentences({dots, unfit.isEmpty() ? QString() : missing.arg(unfit.join(QStringLiteral(", ")))});
}

/// A published run calibrates nothing, so only the ceiling speaks against it.
QString markLabel(const Measurement& measurement)
{
    if (measurement.source.empty())
        return measurementRemark(measurement);
    return measurement.beatsCeiling() ? objectionName({Doubt::AboveCeiling}) : QString();
}

void addMeasurements(Figure& figure, std::span<const Measurement> measurements, const Colors& colors)
{
    QStringList sources;
    bool hasOwn = false;
    for (const Measurement& measurement : measurements) {
        const bool own = measurement.source.empty();
        const QPointF at(contextPosition(measurement.activeDepth()), std::min(measurement.speed, figure.y.most));
        const QString source = own ? Tr::tr("Your measurement") : qs(measurement.source);
        const QString figures =
            Tr::tr("%1 tok/s at %2 context")
                .arg(Format::number(measurement.speed, 1), Format::tokens(measurement.activeDepth()));
        figure.marks.push_back({at, own ? colors.draft : colors.projector, Symbol::Diamond, markLabel(measurement),
                                QStringList{source, figures, qs(measurement.address)}.join(u'\n').trimmed()});
        hasOwn = hasOwn || own;
        if (!own && !sources.contains(source))
            sources << source;
    }
    if (!sources.isEmpty())
        figure.legend.push_back(
            {Tr::tr("Measured by %1").arg(sources.join(QStringLiteral(", "))), colors.projector, Symbol::Diamond});
    if (hasOwn)
        figure.legend.push_back({Tr::tr("Your measurement"), colors.draft, Symbol::Diamond});
}

} // namespace

Figure speedFigure(const Outcome& outcome, std::span<const Measurement> measurements, const Colors& colors)
{
    const auto& [scenario, plan] = outcome;
    ContextRange range = contextRange(scenario);
    for (const Measurement& measurement : measurements)
        range = {std::min(range.first, measurement.activeDepth()), std::max(range.last, measurement.activeDepth())};
    const ContextEdges edges = contextEdges(outcome, range.last);
    const std::vector<PlanAt> whole = speedCurve(outcome, range.first, range.last);
    // No speed is expected of what does not run.
    std::vector<PlanAt> curve;
    std::ranges::copy_if(whole, std::back_inserter(curve), [&](const PlanAt& at) { return at.context <= edges.loads; });
    if (!curve.empty() && curve.back().context < edges.loads)
        curve.push_back(planAt(outcome, edges.loads));

    Figure figure;
    figure.title = Tr::tr("Speed of %1").arg(scenarioName(outcome));
    figure.subtitle = settingsLine(outcome);
    figure.x = contextAxis(range);
    figure.y =
        linearAxis(speedAxisTitle(scenario.batch > 1),
                   std::ranges::max(whole, {}, [](const PlanAt& at) { return at.speed.ceiling; }).speed.ceiling * 1.08);
    QColor band = colors.weights;
    band.setAlpha(48);
    figure.band = Band{pointsOf(curve, &Speed::low), pointsOf(curve, &Speed::high), band};
    figure.curves = {{pointsOf(whole, &Speed::ceiling), colors.faintText, Symbol::DashedLine},
                     {pointsOf(curve, &Speed::expected), colors.weights}};
    figure.legend = {{sayingIfCalibrated(Tr::tr("Expected"), plan.speed), colors.weights, Symbol::Line},
                     {Tr::tr("Likely range"), band, Symbol::Square},
                     {Tr::tr("Theoretical ceiling"), colors.faintText, Symbol::DashedLine}};

    if (curve.empty())
        figure.legend.erase(figure.legend.begin(), figure.legend.end() - 1);

    const double chosen = contextPosition(scenario.context);
    const QString label =
        scenario.batch > 1
            ? Tr::tr("%1 each, %2 in total").arg(Format::speed(plan.speed.expected), Format::speed(plan.speed.total))
            : Format::speed(plan.speed.expected);
    if (plan.runs())
        figure.marks = {
            {{chosen, plan.speed.expected}, colors.weights, Symbol::Dot, label, speedTip(outcome, scenario.context)}};
    figure.rules = {{chosen, {}, colors.faintText}};
    addLimits(figure, outcome, range, edges, colors);
    addMeasurements(figure, measurements, colors);
    if (plan.runs())
        figure.footnote = Tr::tr("An estimate, mostly limited by %1.").arg(costName(plan.speed.bottleneck()));
    figure.tipAt = [outcome, range](QPointF at) { return speedTip(outcome, roundContextAt(at.x(), range)); };
    return figure;
}

Figure comparedSpeedFigure(std::span<const Outcome> outcomes, const Format& format, const Colors& colors)
{
    ContextRange range = contextRange(outcomes.front().scenario);
    for (const Outcome& outcome : outcomes)
        range = {std::min(range.first, contextRange(outcome.scenario).first),
                 std::max(range.last, contextRange(outcome.scenario).last)};

    Figure figure;
    const QStringList names = distinctNames(outcomes, format);
    QStringList unfit;
    bool queues = false;
    std::vector<std::tuple<QString, Outcome, Tokens>> drawn;
    double fastest = 1;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const Outcome& outcome = outcomes[index];
        const Tokens cap = contextRange(outcome.scenario).last;
        const ContextEdges edges = contextEdges(outcome, cap);
        const Tokens end = edges.runsWholeBatch;
        queues = queues || end < edges.loads;
        if (end <= range.first) {
            unfit << names[index];
            continue;
        }
        // Colours repeat after eight, and the stroke then tells the curves apart.
        constexpr std::array strokes{Symbol::Line, Symbol::DashedLine, Symbol::DottedLine};
        const Curve& curve =
            figure.curves.emplace_back(Curve{pointsOf(speedCurve(outcome, range.first, end), &Speed::expected),
                                             colors.series(index), strokes.at(index / 8 % 3)});
        const QString name = sayingIfCalibrated(names[index], outcome.plan.speed);
        figure.legend.push_back({name, curve.color, curve.stroke});
        if (end < cap)
            figure.marks.push_back(
                {curve.points.back(),
                 curve.color,
                 Symbol::Dot,
                 {},
                 names[index] + u'\n' + (end < edges.loads ? tightLabel(outcome, end) : outOfMemoryLabel(end))});
        fastest = std::max(fastest, std::ranges::max(curve.points, {}, &QPointF::y).y());
        drawn.emplace_back(name, outcome, end);
    }

    figure.title = Tr::tr("Expected speed of %1").arg(sharedTitle(outcomes));
    figure.subtitle = sharedSettings(outcomes);
    figure.x = contextAxis(range);
    figure.y = linearAxis(
        speedAxisTitle(std::ranges::any_of(outcomes, [](const Outcome& one) { return one.scenario.batch > 1; })),
        fastest * 1.05);
    if (std::ranges::all_of(
            outcomes, [&](const Outcome& one) { return one.scenario.context == outcomes.front().scenario.context; }))
        figure.rules = {{contextPosition(outcomes.front().scenario.context), {}, colors.faintText}};
    figure.footnote = endsFootnote(unfit, queues);
    figure.tipAt = [drawn = std::move(drawn), range](QPointF at) {
        const Tokens context = roundContextAt(at.x(), range);
        QStringList lines{Tr::tr("%1 context").arg(Format::tokens(context))};
        for (const auto& [name, outcome, end] : drawn) {
            const Speed speed = planAt(outcome, context).speed;
            if (context <= end)
                lines << Tr::tr("%1: %2").arg(
                    name, QStringLiteral("%1 tok/s (%2)")
                              .arg(Format::number(speed.expected, 1), Format::speedRange(speed.low, speed.high)));
        }
        return lines.join(u'\n');
    };
    return figure;
}

} // namespace rigfit
