#include "app/common/wording/timeworking.h"

#include "app/common/wording/labels.h"
#include "app/common/wording/sentences.h"
#include "app/common/wording/tr.h"

namespace rigfit {

namespace {

QString sumOf(const QStringList& terms)
{
    return terms.join(QStringLiteral(" + "));
}

QString withLikely(const QString& figure, const QString& range)
{
    return Tr::tr("%1 (likely %2)").arg(figure, range);
}

QString rateWithRange(const Estimate& rate)
{
    return withLikely(Format::number(rate.expected, 1) + QStringLiteral(" tok/s"),
                      Format::speedRange(rate.low, rate.high));
}

QString timeWithRange(const Estimate& seconds)
{
    return withLikely(Format::duration(seconds.expected), Format::durationRange(seconds.low, seconds.high));
}

/// Adds a line for each cost that takes any time, and returns their sum as it is written.
template <typename SecondsOn>
QString addCosts(WorkingStep& step, SecondsOn secondsOn)
{
    QStringList times;
    for (std::size_t index = 0; index < costCount; ++index) {
        const auto cost = static_cast<Cost>(index);
        if (const double seconds = secondsOn(cost); seconds >= 5e-6) {
            times << Format::duration(seconds);
            step.lines << Tr::tr("%1: %2").arg(costName(cost), times.back());
        }
    }
    return sumOf(times);
}

void addCalibration(WorkingStep& step, std::optional<double> factor)
{
    if (factor)
        step.lines << calibrationSentence(factor);
}

WorkingStep speculationStep(const Outcome& outcome, const Speculation& speculation)
{
    const QString drafted = Format::count(speculation.drafted);
    const QString acceptance = Format::number(speculation.acceptance, 2);
    const QString tokens = Format::number(speculation.tokensPerStep, 2);
    const Estimate& gain = speculation.gain;
    return {Tr::tr("Speculation"),
            Certainty::Estimated,
            Tr::tr("tokens from one step / (checking them + drafted tokens × drafting one), with times in plain steps"),
            {Tr::tr("Each of %1 drafted tokens is right with a chance of %2, so a step gives %3 tokens.")
                 .arg(drafted, acceptance,
                      QStringLiteral("(1 − %1^(%2 + 1)) / (1 − %1) = %3").arg(acceptance, drafted, tokens)),
             QStringLiteral("%1 / (%2 + %3 × %4) = %5")
                 .arg(tokens, Format::number(speculation.checking, 2), drafted, Format::number(speculation.drafting, 3),
                      withLikely(Format::number(gain.expected, 2), Format::roughRange(gain.low, gain.high))),
             speculation.pays() ? Tr::tr("The speeds here include this gain.") : speculationSentence(outcome)}};
}

WorkingStep expectedStep(const Speed& speed)
{
    WorkingStep step{Tr::tr("Expected speed"), Certainty::Estimated,
                     Tr::tr("1 / the sum of these times, whose constants are fitted to published measurements")};
    const QString sum = addCosts(step, [&](Cost cost) { return speed.secondsOn(cost); });
    step.lines << QStringLiteral("1 / (%1) = %2").arg(sum, rateWithRange({speed.expected, speed.low, speed.high}));
    addCalibration(step, speed.calibration);
    step.lines << rangeSentence();
    return step;
}

WorkingStep promptStep(const Service& service)
{
    const PromptTime& prompt = service.prompt;
    const QString tokens = Format::count(prompt.tokens.count());
    WorkingStep step{
        Tr::tr("Prompt speed"),
        Certainty::Estimated,
        Tr::tr("the prompt's tokens / the sum of these times, with nothing else running"),
        {Tr::tr("%1 new tokens, after %2 that are cached").arg(tokens, Format::count(service.request.cached.count()))}};
    const QString sum = addCosts(step, [&](Cost cost) { return prompt.secondsOn(cost); });
    step.lines << QStringLiteral("%1 = %2").arg(sum, timeWithRange(prompt.seconds))
               << QStringLiteral("%1 / %2 = %3 tok/s")
                      .arg(tokens, Format::duration(prompt.seconds.expected), Format::speed(prompt.speed()));
    addCalibration(step, prompt.calibration);
    return step;
}

WorkingStep firstTokenStep(const Service& service)
{
    return {Tr::tr("Time to first token"),
            Certainty::Estimated,
            Tr::tr("setting up + prompts waited for, its own included × the time of one + queueing"),
            {QStringLiteral("%1 + %2 × %3 + %4 = %5")
                 .arg(Format::duration(service.setUp), Format::number(service.promptsAwaited, 2),
                      Format::duration(service.prompt.seconds.expected), Format::duration(service.queueing),
                      timeWithRange(service.firstToken))}};
}

WorkingStep userRateStep(const Service& service)
{
    return {Tr::tr("Speed for each user"),
            Certainty::Estimated,
            Tr::tr("1 / (a step in the middle of the answer + the stall for other users' prompts)"),
            {QStringLiteral("1 / (%1) = %2")
                 .arg(sumOf({Format::duration(service.step), Format::duration(service.stall)}),
                      rateWithRange(service.userSpeed))}};
}

WorkingStep totalStep(const Service& service)
{
    const QString answer = Format::count(service.request.answer.count());
    const QString seconds = Format::duration(service.seconds());
    return {Tr::tr("All users together"),
            Certainty::Estimated,
            Tr::tr("users × the answer's tokens / the time of a whole request"),
            {Tr::tr("A whole request: %1")
                 .arg(QStringLiteral("%1 + (%2 − 1) / %3 tok/s = %4")
                          .arg(Format::duration(service.firstToken.expected), answer,
                               Format::number(service.userSpeed.expected, 1), seconds)),
             QStringLiteral("%1 × %2 / %3 = %4 tok/s")
                 .arg(Format::count(service.users), answer, seconds, Format::number(service.total(), 1))}};
}

} // namespace

std::vector<WorkingStep> timeSteps(const Outcome& outcome)
{
    const Speed& speed = outcome.plan.speed;
    const Service service = outcome.service();
    std::vector steps{expectedStep(speed), promptStep(service), firstTokenStep(service), userRateStep(service),
                      totalStep(service)};
    if (speed.speculation)
        steps.insert(steps.begin(), speculationStep(outcome, *speed.speculation));
    return steps;
}

} // namespace rigfit
