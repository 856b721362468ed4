#include "app/common/wording/sentences.h"

#include "app/common/tr.h"
#include "app/common/wording/labels.h"

#include <set>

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
                .arg(format.size(gpu.weights + gpu.overhead), format.size(gpu.usable), context);
    }
    const QString holds = Tr::tr("The KV pool of %1 on each GPU holds %2 sequences of %3 context, for a batch of %4.")
                              .arg(format.size(pool.bytes), Format::number(std::floor(pool.sequences * 10) / 10, 1),
                                   context, Format::count(outcome.scenario.batch));
    const auto running = static_cast<int>(std::min(pool.sequences, real(outcome.scenario.batch)));
    return joinedSentences({holds, usage.verdict == Verdict::Tight
                                       ? Tr::tr("Only %n run(s) at a time; the rest queue.", nullptr, running)
                                       : QString()});
}

QString divergenceCost(const Fix& fix, const Outcome& before, std::span<const QualityTable> tables)
{
    const auto from = qualityOf(*before.scenario.sized, tables);
    const auto to = qualityOf(*fix.outcome.scenario.sized, tables);
    if (!from || !to || from->table != to->table)
        return Tr::tr("some quality, not measured");
    return Tr::tr("KLD from %1 to %2 on %3")
        .arg(Format::number(from->row->divergence, 3), Format::number(to->row->divergence, 3),
             qs(to->table->modelName));
}

QString afterFixSentence(const Recommendation& recommendation)
{
    const Outcome& outcome = recommendation.outcome;
    const QString quant = qs(outcome.scenario.quant().name);
    switch (*recommendation.fix) {
    case FixKind::EightBitCache:
        return Tr::
            tr("Recommended: %1 with a %2 KV cache. Halving the cache makes it fit, and usually costs less quality than a smaller quant.")
                .arg(quant, cacheName(outcome.scenario));
    case FixKind::LessContext:
        return Tr::tr("Recommended: %1 at %2 context. Less context makes it fit at no cost in quality.")
            .arg(quant, Format::tokens(outcome.scenario.context));
    case FixKind::SmallerQuant:
        return Tr::tr("Recommended: %1. It is the best quant of at least 4 bits that fits.").arg(quant);
    case FixKind::Offload:
        return Tr::
            tr("Recommended: %1 with %2. No 4-bit quant fits in VRAM with the headroom free, and offloading costs speed but no quality.")
                .arg(quant, offloadName(outcome));
    case FixKind::MoreGpus:
        return Tr::tr("Recommended: %1 on %2. No 4-bit quant fits this rig.")
            .arg(quant, gpusName(outcome.scenario.rig));
    case FixKind::UnderFourBits: break;
    }
    return Tr::
        tr("Recommended: %1, as nothing of 4 bits fits. It costs much quality and gains little speed; consider a smaller model.")
            .arg(quant);
}

} // namespace

QString verdictSentence(const Outcome& outcome, const Format& format)
{
    const Usage& usage = outcome.plan.usage;
    if (usage.pool)
        return poolSentence(outcome, format);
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
                            Format::tokens(outcome.scenario.context),
                            format.size(std::max(memory.free(), Bytes() - memory.free())));
    return joinedSentences(
        {sentence, outcome.plan.dependsOnRam() ? Tr::tr("This assumes %1.").arg(ramName(rig.ram)) : QString()});
}

QString contextSentence(const Outcome& outcome)
{
    const Plan& plan = outcome.plan;
    if (plan.maxContext.isZero())
        return Tr::tr("No context fits with the headroom free.");
    const QString context = Format::tokens(plan.maxContext);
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
    const Speed& speed = outcome.plan.speed;
    const QString expected = Format::speed(speed.expected);
    const QString range = Format::speedRange(speed.low, speed.high);
    const QString ceiling = Format::speed(speed.ceiling);
    const QString figures =
        outcome.scenario.batch == 1
            ? Tr::tr("About %1 tok/s (likely %2; theoretical ceiling %3).").arg(expected, range, ceiling)
            : Tr::tr("About %1 tok/s for each user (likely %2; theoretical ceiling %3), %4 in total.")
                  .arg(expected, range, ceiling, Format::speed(speed.total));
    // Under vLLM "tight" means that only part of the batch runs at once.
    const bool runs = outcome.plan.verdict() <= (outcome.plan.usage.pool ? Verdict::Fits : Verdict::Tight);
    return joinedSentences(
        {figures, !runs ? Tr::tr("That is, if it fitted.") : QString(),
         speed.calibration ? Tr::tr("Calibrated ×%1 by your measurements.").arg(Format::number(*speed.calibration, 2))
                           : QString()});
}

QString speedDetails(const Outcome& outcome)
{
    const Speed& speed = outcome.plan.speed;
    return joinedSentences(
        {Tr::tr("Mostly limited by %1.").arg(costName(speed.bottleneck())),
         speed.firstToken
             ? Tr::tr("First token after a full prompt: very roughly %1.").arg(Format::roughDuration(*speed.firstToken))
             : QString()});
}

QString fixAction(const Fix& fix)
{
    const Scenario& scenario = fix.outcome.scenario;
    switch (fix.kind) {
    case FixKind::EightBitCache: return Tr::tr("Use a %1 KV cache").arg(cacheName(scenario));
    case FixKind::LessContext: return Tr::tr("Reduce the context to %1").arg(Format::tokens(scenario.context));
    case FixKind::Offload:
        return fix.outcome.plan.layout.readsRam() ? Tr::tr("Keep %1").arg(offloadName(fix.outcome))
                                                  : Tr::tr("Place the layers automatically");
    case FixKind::MoreGpus: return Tr::tr("Use %n GPU(s)", nullptr, static_cast<int>(scenario.rig.gpus.size()));
    case FixKind::SmallerQuant:
    case FixKind::UnderFourBits: break;
    }
    return Tr::tr("Switch to %1").arg(qs(scenario.quant().name));
}

QString fixCost(const Fix& fix, const Outcome& before, std::span<const QualityTable> quality)
{
    const QString speed = Format::speed(fix.outcome.plan.speed.expected);
    switch (fix.kind) {
    case FixKind::EightBitCache: return Tr::tr("usually a slight loss of quality");
    case FixKind::LessContext: return Tr::tr("instead of %1").arg(Format::tokens(before.scenario.context));
    case FixKind::Offload: return Tr::tr("about %1 tok/s").arg(speed);
    case FixKind::MoreGpus:
        return Tr::tr("buy %1 more; about %2 tok/s")
            .arg(QString::number(fix.outcome.scenario.rig.gpus.size() - before.scenario.rig.gpus.size()), speed);
    case FixKind::SmallerQuant:
    case FixKind::UnderFourBits: break;
    }
    return divergenceCost(fix, before, quality);
}

QString nothingFitsSentence(const Outcome& outcome, const Format& format)
{
    return Tr::tr("No single change makes it fit. %1 would need %2 of usable memory.")
        .arg(memoryName(outcome.scenario.rig, outcome.plan.usage.fullestGpu), format.size(memoryNeeded(outcome)));
}

QString recommendationSentence(const Recommendation& recommendation, const Format& format)
{
    const QString quant = qs(recommendation.outcome.scenario.quant().name);
    switch (recommendation.reason) {
    case Reason::RoomToSpare:
        return Tr::tr("Recommended: %1. There is room above 4 bits, and wider quants gain almost no quality.")
            .arg(quant);
    case Reason::StartingPoint:
        return Tr::
            tr("Recommended: %1. It is the usual balance of size and quality, and the next step up does not fit in VRAM.")
                .arg(quant);
    case Reason::AsReleased:
        return Tr::
            tr("Recommended: %1. The model was released with these 4-bit experts, so other quants save almost nothing.")
                .arg(quant);
    case Reason::AfterFix: return afterFixSentence(recommendation);
    case Reason::NothingFits: break;
    }
    return joinedSentences({Tr::tr("Nothing to recommend at %1 or below.").arg(quant),
                            nothingFitsSentence(recommendation.outcome, format)});
}

QStringList qualityNotes(std::span<const Outcome> outcomes, std::span<const QualityTable> tables)
{
    QStringList notes;
    for (const Outcome& outcome : outcomes) {
        const auto quality = qualityOf(*outcome.scenario.sized, tables);
        if (!quality)
            continue;
        const QualityTable& table = *quality->table;
        notes << Tr::tr("Quality as measured on %1 (%2; %3; %4).")
                     .arg(qs(table.modelName), qs(table.dataSet), qs(table.build), qs(table.source));
        if (table.modelId != outcome.scenario.model().id) {
            notes
                << Tr::tr(
                       "For any other model it is only %1's ranking. The loss differs by model: Q2_K raises the perplexity of Llama 2 7B by 10.8%, and of Llama 3 8B by 56.5%.")
                       .arg(qs(table.modelName));
        }
        if (quality->row->withImatrix)
            notes << Tr::tr("* Measured with an importance matrix.");
    }
    notes.removeDuplicates();
    return notes;
}

QString bindingSentence(const RigSelection& selection, const RigFilter& filter, const Prices& prices)
{
    if (selection.binding == Binding::Nothing)
        return Tr::tr("%n rig(s) meet the target.", nullptr, static_cast<int>(selection.rows.size()));
    if (selection.binding == Binding::Memory)
        return Tr::tr(
            "Memory is the limit: none of these devices holds the model at this context and batch, even with eight cards.");
    const Outcome& nearest = *selection.nearest->outcome;
    if (selection.binding == Binding::Budget) {
        return Tr::tr("The budget is the limit: the cheapest rig that is fast enough is %1, at %2 %3.")
            .arg(rigName(nearest), Format::number(*selection.nearest->price), qs(prices.currency));
    }
    const bool layerSplit = nearest.plan.layout.gpusInUse() > 1 && nearest.plan.layout.tensorParallel == 1;
    return joinedSentences(
        {Tr::tr("Speed is the limit: the model fits %1, but reaches only about %2 of the %3 tok/s wanted.")
             .arg(rigName(nearest), Format::speed(nearest.plan.speed.expected), Format::plain(filter.leastSpeed)),
         layerSplit ? Tr::tr("A layer split adds memory, not bandwidth. Tensor parallelism under vLLM adds both.")
                    : QString()});
}

QStringList commandNotes(const Command& command, const Outcome& outcome)
{
    QStringList notes;
    if (outcome.plan.verdict() == Verdict::TooBig)
        notes << Tr::tr("This plan does not fit, so the command will run out of memory.");
    for (const std::string& placeholder : command.placeholders)
        notes << Tr::tr("Replace %1 with the path or id of your own download.").arg(qs(placeholder));
    for (const std::string& option : command.unsupported)
        notes << Tr::tr("Ollama has no setting for %1, so it will not match this plan. Use llama-server.")
                     .arg(qs(option));
    return notes;
}

} // namespace rigfit
