#include "app/common/wording/sentences.h"

#include "app/common/wording/labels.h"
#include "app/common/wording/problems.h"
#include "app/common/wording/tr.h"
#include "core/plan/curves.h"

namespace rigfit {
namespace {

QString poolSentence(const Outcome& outcome, const Format& format)
{
    const Usage& usage = outcome.plan.usage;
    const Pool& pool = *usage.pool;
    const QString context = Format::tokens(outcome.scenario.context);
    if (pool.bytes.isZero()) {
        const Memory& gpu = usage.fullest();
        return Tr::
            tr("Weights and overhead take %1 of vLLM's budget of %2 on each GPU, which leaves no KV pool for %3 context.")
                .arg(format.size(gpu.weightsAndOverhead()), format.size(gpu.usable), context);
    }
    const QString sentence =
        outcome.plan.layout.stages.size() > 1
            ? Tr::tr("The tightest stage's KV pool of %1 holds %2 sequences of %3 context, for a batch of %4.")
            : Tr::tr("The KV pool of %1 on each GPU holds %2 sequences of %3 context, for a batch of %4.");
    const QString holds = sentence.arg(format.size(pool.bytes), Format::number(std::floor(pool.sequences * 10) / 10, 1),
                                       context, Format::count(outcome.scenario.batch));
    const auto running = static_cast<int>(usage.running);
    return joinedSentences({holds, usage.verdict == Verdict::Tight
                                       ? Tr::tr("Only %n run(s) at a time; the rest queue.", nullptr, running)
                                       : QString()});
}

} // namespace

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

QString speedSentence(const Outcome& outcome)
{
    if (!outcome.plan.runs())
        return {};
    const Speed& speed = outcome.plan.speed;
    const QString expected = Format::speed(speed.expected);
    const QString range = Format::speedRange(speed.low, speed.high);
    const QString ceiling = Format::speed(speed.ceiling);
    const QString figures =
        outcome.scenario.batch == 1
            ? Tr::tr("About %1 tok/s (likely %2; theoretical ceiling %3).").arg(expected, range, ceiling)
            : Tr::tr("About %1 tok/s for each user (likely %2; theoretical ceiling %3), %4 in total.")
                  .arg(expected, range, ceiling, Format::speed(speed.total));
    return joinedSentences(
        {figures, outcome.plan.runsWholeBatch() ? QString() : Tr::tr("That is for those that run; the others wait."),
         speed.calibration ? Tr::tr("Calibrated ×%1 by your measurements.").arg(Format::number(*speed.calibration, 2))
                           : QString()});
}

QString speedDetails(const Outcome& outcome)
{
    if (!outcome.plan.runs())
        return {};
    const Speed& speed = outcome.plan.speed;
    return joinedSentences({Tr::tr("Mostly limited by %1.").arg(costName(speed.bottleneck())),
                            Tr::tr("First token after a full prompt: very roughly %1.")
                                .arg(Format::roughDuration(outcome.service().coldFirstToken))});
}

QStringList noteLines(const Plan& plan)
{
    QStringList lines;
    for (const Note& note : plan.notes)
        lines << Tr::tr("Note: %1").arg(describe(note));
    return lines;
}

} // namespace rigfit
