#include "app/common/wording/sentences.h"

#include "app/common/wording/labels.h"
#include "app/common/wording/problems.h"
#include "app/common/wording/settingwords.h"
#include "app/common/wording/tr.h"
#include "core/plan/curves.h"
#include "core/plan/userspeed.h"

namespace rigfit {
namespace {

QString poolSentence(const Outcome& outcome, const Format& format)
{
    const Usage& usage = outcome.plan.usage;
    const Pool& pool = *usage.pool;
    const QString context = Format::tokens(outcome.scenario.context);
    if (pool.bytes.isZero()) {
        const Memory& gpu = usage.memory(pool.gpu);
        return Tr::
            tr("Weights and overhead take %1 of vLLM's budget of %2 on each GPU, which leaves no KV pool for %3 context.")
                .arg(format.size(gpu.weightsAndOverhead()), format.size(gpu.usable), context);
    }
    const QString sentence =
        outcome.plan.layout.stages.size() > 1
            ? Tr::tr("The tightest stage's KV pool of %1 holds %2 sequences of %3 context, for a batch of %4.")
            : Tr::tr("The KV pool of %1 on each GPU holds %2 sequences of %3 context, for a batch of %4.");
    return sentence.arg(format.size(pool.bytes), Format::number(std::floor(pool.sequences * 10) / 10, 1), context,
                        Format::count(outcome.scenario.batch));
}

QString rateFigures(const Speed& speed, const Service& service)
{
    const Estimate rate = userSpeedOf(speed, service);
    const QString expected = Format::speed(rate.expected);
    const QString range = Format::speedRange(rate.low, rate.high);
    const QString ceiling = Format::speed(speed.ceiling);
    if (service.users == 1)
        return Tr::tr("About %1 tok/s (likely %2; theoretical ceiling %3).").arg(expected, range, ceiling);
    return Tr::tr("About %1 tok/s for each user (likely %2; theoretical ceiling %3), %4 in total.")
        .arg(expected, range, ceiling, Format::speed(service.total()));
}

QString promptCalibration(const PromptTime& prompt)
{
    return prompt.calibration ? Tr::tr("Prompts calibrated ×%1.").arg(Format::number(*prompt.calibration, 2))
                              : QString();
}

} // namespace

QString runningSentence(const Service& service)
{
    if (!service.queues())
        return {};
    return Tr::tr("Of %1 requests, %2 running and %3 waiting.")
        .arg(Format::count(service.users), Format::count(service.running),
             Format::count(service.users - service.running));
}

QString calibrationSentences(const Outcome& outcome, const Service& service)
{
    return joinedSentences({calibrationSentence(outcome.plan.speed.calibration), promptCalibration(service.prompt)});
}

QString verdictSentence(const Outcome& outcome, const Format& format)
{
    const Usage& usage = outcome.plan.usage;
    if (outcome.plan.obstacle)
        return describe(*outcome.plan.obstacle);
    if (usage.pool)
        return poolSentence(outcome, format);
    if (usage.failsOnOneBuffer()) {
        return Tr::tr("At %1 context the attention scores need %2 in one buffer, and this Mac allows %3.")
            .arg(Format::tokens(outcome.scenario.context), format.size(usage.prefill->scoreArray()),
                 format.size(usage.prefill->bufferLimit));
    }
    const Rig& rig = outcome.scenario.rig;
    const Memory& memory = usage.fullest();
    QString place = memoryName(rig, usage.fullestGpu);
    if (usage.fullestGpu && rig.gpus.size() > 1)
        place += QStringLiteral(" (%1)").arg(gpuName(rig.gpus[*usage.fullestGpu]));

    QString sentence = Tr::tr("%1: %2 of %3 usable at %4 context, with %5 to spare.");
    if (usage.verdict == Verdict::Tight)
        sentence = Tr::tr("%1: %2 of %3 usable at %4 context. Only %5 is left, less than the headroom.");
    if (usage.verdict == Verdict::TooBig)
        sentence = Tr::tr("%1 overflows by %5: it needs %2 at %4 context, and has %3 usable.");
    sentence = sentence.arg(place, format.size(memory.used()), format.size(memory.usable),
                            Format::tokens(outcome.scenario.context), format.size(memory.margin()));
    return joinedSentences(
        {sentence, outcome.plan.dependsOnRam() ? Tr::tr("This assumes %1.").arg(ramName(rig.ram)) : QString()});
}

QString verdictLine(const Outcome& outcome, const Format& format)
{
    return Tr::tr("%1: %2").arg(standingName(outcome.plan.standing).toUpper(), verdictSentence(outcome, format));
}

QString contextSentence(const Outcome& outcome)
{
    const Plan& plan = outcome.plan;
    const auto& pool = plan.usage.pool;
    if (plan.obstacle ||
        (pool && (pool->maxSequences * plan.layout.replicas < outcome.scenario.batch || !pool->hasBlocksToStart())))
        return {}; // no context would help
    if (const Tokens reach = reachOf(outcome); reach > plan.maxContext) {
        return plan.maxContext.isZero()
                   ? Tr::tr("Largest context with any placement: %1.").arg(Format::exactTokens(reach))
                   : Tr::tr("Largest context: %1 with more in RAM, or %2 as it is placed now.")
                         .arg(Format::exactTokens(reach), Format::exactTokens(plan.maxContext));
    }
    if (plan.maxContext.isZero())
        return pool ? Tr::tr("The pool does not hold the whole batch at any context.")
                    : Tr::tr("No context fits with the headroom free.");
    const QString context = Format::exactTokens(plan.maxContext);
    switch (plan.contextLimit) {
    case ContextLimit::Memory:
        if (const QString offload = offloadName(outcome); !offload.isEmpty())
            return Tr::tr("Largest context with %2: %1, limited by memory.").arg(context, offload);
        return Tr::tr("Largest context: %1, limited by memory.").arg(context);
    case ContextLimit::Training: return Tr::tr("Largest context: %1, all that the model was trained for.").arg(context);
    case ContextLimit::Planner: break;
    }
    return Tr::tr("Largest context: %1, the most that RigFit plans for.").arg(context);
}

QString speculationSentence(const Outcome& outcome)
{
    const auto& speculation = outcome.plan.speed.speculation;
    if (!speculation)
        return {};
    const Estimate& gain = speculation->gain;
    const QString expected = Format::rough(gain.expected);
    const QString range = Format::roughRange(gain.low, gain.high);
    if (outcome.scenario.draft) {
        return (speculation->pays() ? Tr::tr("That includes the draft model's gain, likely ×%1.")
                                    : Tr::tr("The draft model gains nothing here (likely ×%1)."))
            .arg(range);
    }
    if (!speculation->pays())
        return Tr::tr("MTP gains nothing here (×%1).").arg(expected);
    return Tr::tr("That includes MTP's gain of ×%1 on %2 answers.")
        .arg(expected, choiceName(taskNames[taskOf(outcome.scenario)]));
}

QString rateSentence(const Outcome& outcome, const Service& service)
{
    if (!outcome.plan.runs())
        return {};
    const Speed& speed = outcome.plan.speed;
    return joinedSentences(
        {rateFigures(speed, service), speculationSentence(outcome), calibrationSentence(speed.calibration)});
}

QString waitSentence(const Outcome& outcome, const Service& service)
{
    if (!outcome.plan.runs())
        return {};
    const Estimate& wait = service.firstToken;
    const PromptTime& prompt = service.prompt;
    return joinedSentences({Tr::tr("First token in about %1 (likely %2); a prompt of %3 tokens is read at %4 tok/s.")
                                .arg(Format::roughDuration(wait.expected), Format::durationRange(wait.low, wait.high),
                                     Format::tokens(prompt.tokens), Format::rough(prompt.speed())),
                            promptCalibration(prompt), runningSentence(service)});
}

QString firstTokenChange(const Service& before, const Service& after)
{
    return Tr::tr("first token %1 → %2")
        .arg(Format::roughDuration(before.firstToken.expected), Format::roughDuration(after.firstToken.expected));
}

QString speedSentence(const Outcome& outcome)
{
    const Service service = outcome.service();
    return joinedSentences({rateSentence(outcome, service), waitSentence(outcome, service)});
}

QString speedDetails(const Outcome& outcome)
{
    if (!outcome.plan.runs())
        return {};
    const Service service = outcome.service();
    const QString ofAnswers = costName(outcome.plan.speed.bottleneck());
    const QString ofPrompts = costName(service.prompt.bottleneck());
    return joinedSentences(
        {ofAnswers == ofPrompts
             ? Tr::tr("Answers and prompts are mostly limited by %1.").arg(ofAnswers)
             : Tr::tr("Answers are mostly limited by %1, and prompts by %2.").arg(ofAnswers, ofPrompts),
         Tr::tr("With nothing cached, a prompt that fills the %1 context takes about %2.")
             .arg(Format::tokens(outcome.scenario.context),
                  Format::roughDuration(coldFirstTokenOf(outcome.scenario, outcome.plan.layout)))});
}

QString rangeSentence()
{
    return Tr::tr(
        "The likely range covers about 8 in 10 published runs by authors whose data was not used in the fit.");
}

QStringList noteLines(const Plan& plan)
{
    QStringList lines;
    for (const Note& note : plan.notes) {
        if (note.code != Caveat::SpeculationGainsNothing) // the speed's sentence says so, with the figure
            lines << Tr::tr("Note: %1").arg(describe(note));
    }
    return lines;
}

QString calibrationSentence(std::optional<double> factor)
{
    return factor ? Tr::tr("Calibrated ×%1 by your measurements.").arg(Format::number(*factor, 2)) : QString();
}

} // namespace rigfit
