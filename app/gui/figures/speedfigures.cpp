#include "app/common/wording/calibration.h"
#include "app/common/wording/capacity.h"
#include "app/common/wording/comparison.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/axes.h"
#include "app/gui/figures/figures.h"

#include <algorithm>

namespace rigfit {
namespace {

template <typename Value>
QList<QPointF> pointsOf(std::span<const Pace> curve, Value valueOf)
{
    QList<QPointF> points;
    points.reserve(std::ssize(curve));
    for (const Pace& point : curve)
        points.append({contextPosition(point.context), valueOf(point)});
    return points;
}

QList<QPointF> ratesOf(std::span<const Pace> curve, double Estimate::* part = &Estimate::expected)
{
    return pointsOf(curve, [&](const Pace& point) { return point.each.*part; });
}

QString speedAxisTitle(bool batched)
{
    return batched ? Tr::tr("Speed for each user, with stalls for others' prompts (tok/s)")
                   : Tr::tr("Decoding speed (tok/s)");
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
    if (at.standing >= Standing::TooBig)
        return Tr::tr("%1: %2").arg(Tr::tr("%1 context").arg(Format::tokens(context)), standingName(at.standing));
    const auto line = [](const QString& name, double value) {
        return Tr::tr("%1: %2").arg(name, Format::number(value, 1) + QStringLiteral(" tok/s"));
    };
    const Pace pace = paceOf(outcome.scenario, at);
    QStringList lines{Tr::tr("%1 context").arg(Format::tokens(context)),
                      line(sayingIfCalibrated(Tr::tr("Expected"), pace.speed), pace.each.expected),
                      line(Tr::tr("Low"), pace.each.low), line(Tr::tr("High"), pace.each.high),
                      line(Tr::tr("Theoretical ceiling"), pace.speed.ceiling)};
    if (outcome.scenario.batch > 1)
        lines << line(Tr::tr("Decoding only"), pace.speed.expected) << line(Tr::tr("All users together"), pace.total);
    if (pace.running < outcome.scenario.batch)
        lines << Tr::tr("%1: %2").arg(Tr::tr("Running at once"), Format::count(pace.running));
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

/// Contexts over which the same number of requests run at once.
using Stretch = std::vector<Pace>;

/// The whole range, unless a pool queues requests. Then they are the contexts that run the whole batch and, if the
/// chosen one does not, those after them that have room for as many as it runs.
std::vector<Stretch> stretchesOf(const Outcome& outcome, ContextRange range, const ContextEdges& edges)
{
    if (edges.runsWholeBatch == edges.loads || edges.loads <= range.first) {
        Stretch whole = speedCurve(outcome, range.first, range.last);
        if (range.first < edges.loads && edges.loads < range.last)
            whole.insert(std::ranges::upper_bound(whole, edges.loads, {}, &Pace::context),
                         paceOf(outcome.scenario, planAt(outcome, edges.loads)));
        return {whole};
    }
    std::vector<Stretch> stretches;
    if (range.first <= edges.runsWholeBatch)
        stretches.push_back(speedCurve(outcome, range.first, edges.runsWholeBatch));
    if (const Tokens chosen = outcome.plan.runs() ? outcome.scenario.context : range.first;
        chosen > edges.runsWholeBatch) {
        const PlanAt at = planAt(outcome, chosen);
        stretches.push_back(speedCurve(outcome, std::max(range.first, edges.runsWholeBatch),
                                       lastWithAsMany(outcome, at, range.last), at.usage.running));
    }
    return stretches;
}

/// No speed is expected beyond `loads`. Measurements are of decoding only, so with several users that is drawn too.
void addStretch(Figure& figure, const Stretch& stretch, const Outcome& outcome, Tokens loads, bool isMeasured,
                const Colors& colors)
{
    figure.curves.push_back({pointsOf(stretch, [](const Pace& point) { return point.speed.ceiling; }), colors.faintText,
                             Symbol::DashedLine});
    const std::span running(stretch.begin(), std::ranges::upper_bound(stretch, loads, {}, &Pace::context));
    if (running.empty())
        return;
    figure.band->lower += ratesOf(running, &Estimate::low);
    figure.band->upper += ratesOf(running, &Estimate::high);
    const Count atOnce = running.front().running;
    const bool queues = atOnce < outcome.scenario.batch;
    const Symbol stroke = queues ? Symbol::DottedLine : Symbol::Line;
    const QString name = queues ? Tr::tr("With %1 running at once").arg(Format::count(atOnce)) : Tr::tr("Expected");
    figure.curves.push_back({ratesOf(running), colors.weights, stroke});
    figure.legend.push_back({sayingIfCalibrated(name, outcome.plan.speed), colors.weights, stroke});
    if (isMeasured && !queues && outcome.scenario.batch > 1) {
        figure.curves.push_back(
            {pointsOf(running, [](const Pace& point) { return point.speed.expected; }), colors.overhead});
        figure.legend.push_back({Tr::tr("Decoding only"), colors.overhead, Symbol::Line});
    }
}

QString speedsFinding(std::span<const Outcome> outcomes)
{
    std::vector<double> speeds;
    for (const Outcome& outcome : outcomes) {
        if (outcome.plan.runsWholeBatch())
            speeds.push_back(paceOf(outcome).each.expected);
    }
    if (speeds.empty())
        return Tr::tr("These run only with less context");
    const QString slowest = Format::speed(std::ranges::min(speeds));
    const QString fastest = Format::speed(std::ranges::max(speeds));
    return slowest == fastest ? Tr::tr("Expect about %1 tok/s").arg(fastest)
                              : Tr::tr("Expect from %1 to %2 tok/s").arg(slowest, fastest);
}

} // namespace

Figure speedFigure(const Outcome& outcome, std::span<const Measurement> measurements, const Colors& colors)
{
    const auto& [scenario, plan] = outcome;
    ContextRange range = contextRange(scenario);
    for (const Measurement& measurement : measurements)
        range = {std::min(range.first, measurement.activeDepth()), std::max(range.last, measurement.activeDepth())};
    const ContextEdges edges = contextEdges(outcome, range.last);

    Figure figure{.title = Tr::tr("It does not run at %1 context").arg(Format::tokens(scenario.context)),
                  .subtitle = scenarioLine(outcome),
                  .x = contextAxis(range),
                  .band = Band{.color = bandColor(colors.weights)}};
    double highest = 0;
    for (const Stretch& stretch : stretchesOf(outcome, range, edges)) {
        addStretch(figure, stretch, outcome, edges.loads, !measurements.empty(), colors);
        for (const Pace& point : stretch)
            highest = std::max(highest, point.speed.ceiling);
    }
    // Under load, the stalls for prompts leave the ceiling so far above that it would flatten the answer.
    const double fastest =
        figure.band->upper.isEmpty() ? highest : std::ranges::max(figure.band->upper, {}, &QPointF::y).y();
    const bool showsCeiling = scenario.batch == 1 || highest <= 3 * fastest;
    if (!showsCeiling) {
        std::erase_if(figure.curves, [](const Curve& curve) { return curve.stroke == Symbol::DashedLine; });
        highest = fastest;
    }
    figure.y = linearAxis(speedAxisTitle(scenario.batch > 1), highest * 1.08);
    if (!figure.legend.empty())
        figure.legend.push_back({Tr::tr("Likely range"), figure.band->color, Symbol::Square});
    if (showsCeiling)
        figure.legend.push_back({Tr::tr("Theoretical ceiling"), colors.faintText, Symbol::DashedLine});

    const double chosen = contextPosition(scenario.context);
    if (plan.runs()) {
        const Pace pace = paceOf(outcome);
        const QString each = Format::speed(pace.each.expected);
        figure.marks = {
            {{chosen, pace.each.expected}, colors.weights, Symbol::Dot, each, speedTip(outcome, scenario.context)}};
        const QString context = Format::tokens(scenario.context);
        figure.title = scenario.batch > 1 ? Tr::tr("About %1 tok/s for each user at %2 context, and %3 in total")
                                                .arg(each, context, Format::speed(pace.total))
                                          : Tr::tr("About %1 tok/s at %2 context").arg(each, context);
        figure.footnote =
            joinedSentences({Tr::tr("An estimate, mostly limited by %1.").arg(costName(plan.speed.bottleneck())),
                             speedBasis(std::span(&outcome, 1))});
    }
    figure.rules = {{chosen, {}, colors.faintText}};
    addLimits(figure, outcome, range, edges, colors);
    addMeasurements(figure, measurements, colors);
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
        const Curve& curve = figure.curves.emplace_back(
            Curve{ratesOf(speedCurve(outcome, range.first, end)), colors.series(index), strokes.at(index / 8 % 3)});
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

    figure.title = speedsFinding(outcomes);
    figure.subtitle = joinedWithDots({sharedTitle(outcomes), sharedSettings(outcomes)});
    figure.x = contextAxis(range);
    figure.y = linearAxis(
        speedAxisTitle(std::ranges::any_of(outcomes, [](const Outcome& one) { return one.scenario.batch > 1; })),
        fastest * 1.05);
    if (std::ranges::all_of(
            outcomes, [&](const Outcome& one) { return one.scenario.context == outcomes.front().scenario.context; }))
        figure.rules = {{contextPosition(outcomes.front().scenario.context), {}, colors.faintText}};
    figure.footnote = joinedSentences({endsFootnote(unfit, queues), speedBasis(outcomes)});
    figure.tipAt = [drawn = std::move(drawn), range](QPointF at) {
        const Tokens context = roundContextAt(at.x(), range);
        QStringList lines{Tr::tr("%1 context").arg(Format::tokens(context))};
        for (const auto& [name, outcome, end] : drawn) {
            const Estimate speed = paceOf(outcome.scenario, planAt(outcome, context)).each;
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
