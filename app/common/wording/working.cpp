#include "app/common/wording/working.h"

#include "app/common/wording/labels.h"
#include "app/common/wording/problems.h"
#include "app/common/wording/sentences.h"
#include "app/common/wording/timeworking.h"
#include "app/common/wording/tr.h"
#include "core/plan/cachelines.h"

namespace rigfit {
namespace {

Certainty exactIf(bool exact)
{
    return exact ? Certainty::Exact : Certainty::Estimated;
}

QString product(const QStringList& factors, const QString& result)
{
    return factors.join(QStringLiteral(" × ")) + QStringLiteral(" = ") + result;
}

void addSourceOfSize(WorkingStep& step, const SizedModel& sized, const Format& format)
{
    switch (sized.basis()) {
    case WeightsBasis::Computed: return;
    case WeightsBasis::File: step.lines << Tr::tr("The sizes are those in the model's own file."); return;
    case WeightsBasis::Estimated:
        step.formula =
            Tr::tr("the plain mix × the median ratio of listed files of this name, outside the routed experts first");
        return;
    case WeightsBasis::Published: break;
    }
    const PublishedFile& file = *sized.quant.file;
    step.certainty = Certainty::Published;
    step.formula =
        Tr::tr("the published size, spread over the tensors of the plain mix, outside the routed experts first");
    step.lines << Tr::tr("%1 is listed at %2.").arg(qs(file.address), format.size(file.size));
    if (file.size > sized.file)
        step.lines << Tr::tr("That includes the vision tower, which is counted with the overhead.");
    if (!file.listedOn.empty())
        step.lines << Tr::tr("The list is of %1, and a publisher can replace a file under the same name.")
                          .arg(qs(file.listedOn));
}

WorkingStep weightsStep(const Outcome& outcome, const Format& format)
{
    const SizedModel& sized = *outcome.scenario.sized;
    WorkingStep step{
        Tr::tr("Weights"),
        exactIf(sized.hasExactWeights()),
        Tr::tr("parameters × bits per weight / 8, summed tensor by tensor"),
        {product({Format::count(sized.parameters), Format::number(sized.bitsPerWeight(), 4) + QStringLiteral(" / 8")},
                 format.exactSize(sized.file))}};
    addSourceOfSize(step, sized, format);
    if (sized.hasExperts())
        step.lines << Tr::tr("All %1 experts take memory; a token reads %2 of them.")
                          .arg(Format::count(sized.model->experts), Format::count(sized.model->activeExperts));
    if (outcome.plan.weights > sized.file)
        step.lines << Tr::tr("vLLM also loads the vision tower: %1 in all.").arg(format.size(outcome.plan.weights));
    if (const Usage& usage = outcome.plan.usage; !usage.host.weights.isZero() && !usage.gpus.empty())
        step.lines << Tr::tr("%1 goes to the GPUs and %2 to RAM, where llama.cpp always keeps the token table.")
                          .arg(format.size(usage.onGpus().weights), format.size(usage.host.weights));
    return step;
}

QString nameOfCache(const CacheLine& line)
{
    if (line.pooled)
        return Tr::tr("Compressed %1 to 1").arg(Format::count(line.kind.compression));
    if (!line.kind.window.isZero())
        return Tr::tr("Window of %1").arg(Format::tokens(line.kind.window));
    return line.kind.isLatent() ? Tr::tr("Latent attention (MLA)") : Tr::tr("Full attention");
}

/// All KV heads share one index key.
QStringList factorsOfRow(const Attention& kind)
{
    const QString sum = QStringLiteral("(%1 + %2)");
    const QString heads = Format::count(kind.kvHeads);
    if (kind.kvHeads == 1 || kind.indexerDim == 0)
        return {heads, sum.arg(Format::count(kind.keyDim + kind.indexerDim),
                               Format::count(kind.valueDim + kind.indexerValueDim))};
    return {sum.arg(heads + QStringLiteral(" × ") + sum.arg(Format::count(kind.keyDim), Format::count(kind.valueDim)),
                    Format::count(kind.indexerDim + kind.indexerValueDim))};
}

WorkingStep cacheStep(const Outcome& outcome, const Format& format)
{
    const Memory total = outcome.plan.usage.total();
    WorkingStep step{
        Tr::tr("KV cache"), exactIf(outcome.scenario.sized->exact && !outcome.plan.usage.pool),
        Tr::tr("layers × KV heads × (key size + value size) × bytes × tokens × caches, for each kind of layer")};
    for (const CacheLine& line : cacheLines(outcome)) {
        QStringList factors{Format::count(line.layers)};
        factors << factorsOfRow(line.kind) << Format::plain(line.bytesPerElement) << Format::count(line.tokens.count())
                << Format::count(line.caches);
        step.lines << Tr::tr("%1: %2").arg(nameOfCache(line), product(factors, format.size(line.bytes)));
    }
    step.lines << Tr::tr("As the engine lays it out, with its padding: %1").arg(format.exactSize(total.kv));
    if (!total.state.isZero())
        step.lines
            << Tr::tr("Recurrent state, which does not grow with the context: %1").arg(format.exactSize(total.state));
    return step;
}

QStringList prefillLines(const Prefill& prefill, const Format& format)
{
    const QString step = Format::count(prefill.step.count());
    QStringList lines{Tr::tr("Activations of a step of %1 tokens: %2").arg(step, format.size(prefill.activations))};
    if (!prefill.windows.isZero())
        lines << Tr::tr("The step's own tokens in window layers: %1").arg(format.size(prefill.windows));
    if (prefill.scores().isZero()) {
        lines << Tr::tr("Attention is fused, and stores no scores");
    } else {
        lines << Tr::tr("Attention scores (arrays × bytes × heads × step × tokens): %1")
                     .arg(product({Format::count(prefill.scoreArrays), Format::count(2), Format::count(prefill.heads),
                                   step, Format::count(prefill.attended.count())},
                                  format.size(prefill.scores())))
              << Tr::tr("The largest single buffer allowed: %1").arg(format.size(prefill.bufferLimit));
    }
    return lines << Tr::tr("In all: %1").arg(format.size(prefill.total()));
}

WorkingStep overheadStep(const Outcome& outcome, const Format& format)
{
    const auto& [scenario, plan] = outcome;
    const Memory memory = plan.usage.gpus.empty() ? plan.usage.host : plan.usage.onGpus();
    WorkingStep step{Tr::tr("Overhead"),
                     Certainty::Estimated,
                     Tr::tr("max(1.2 GB, 7% of the weights) on each device"),
                     {format.size(memory.overhead)}};
    const QString sum = QStringLiteral("%1 + %2 = %3")
                            .arg(format.size(memory.compute), format.size(memory.overheadBesideCompute()),
                                 format.size(memory.overheadBesideCheckpoints()));
    switch (plan.usage.overheadRule) {
    case OverheadRule::RuleOfThumb: break;
    case OverheadRule::AtLeastRuleOfThumb:
        step.formula = Tr::tr("max(1.2 GB, 7% of the weights, the engine's own buffers) on each device");
        break;
    case OverheadRule::Given:
        step.certainty = Certainty::Given;
        step.formula = Tr::tr("your figure, on each GPU");
        break;
    case OverheadRule::PrefillScratch:
        step.formula = Tr::tr("the scratch memory of the last step of one prompt as long as the context");
        step.lines = prefillLines(*plan.usage.prefill, format);
        break;
    case OverheadRule::ComputeAndRuntime:
        step.formula = Tr::tr("compute buffer + the runtime's own context");
        step.lines = {sum};
        break;
    case OverheadRule::ActivationsAndGraphs:
        step.formula = Tr::tr("activation peak + graphs and other memory outside PyTorch");
        step.lines = {sum};
        break;
    }
    for (const auto& [name, bytes] :
         {std::pair(Tr::tr("Checkpoints in RAM, to resume chats from"), plan.usage.total().checkpoints),
          std::pair(Tr::tr("Vision projector"), memory.projector), std::pair(Tr::tr("Draft model"), memory.draft)}) {
        if (!bytes.isZero())
            step.lines << Tr::tr("%1: %2").arg(name, format.size(bytes));
    }
    return step;
}

WorkingStep choicesStep(const Outcome& outcome)
{
    const EngineModel& engine = outcome.scenario.engine();
    WorkingStep step{Tr::tr("What %1 chooses").arg(engineName(engine)), Certainty::Assumed,
                     Tr::tr("its defaults, for this model on this rig")};
    for (const Note& choice : engine.choices(outcome.scenario, outcome.plan.layout))
        step.lines << describe(choice);
    return step;
}

WorkingStep usableStep(const Outcome& outcome, const Format& format)
{
    const Rig& rig = outcome.scenario.rig;
    const Usage& usage = outcome.plan.usage;
    WorkingStep step{Tr::tr("Usable memory"), Certainty::Assumed,
                     usage.pool ? Tr::tr("what the runtime can allocate × utilization")
                                : Tr::tr("what the runtime can allocate − what is already in use")};
    const auto add = [&](std::optional<std::size_t> gpu, Bytes whole, const QString& operation, Bytes usable) {
        step.lines << Tr::tr("%1: %2").arg(
            memoryName(rig, gpu), QStringLiteral("%1 %2 = %3").arg(format.size(whole), operation, format.size(usable)));
    };
    const QString minus = QStringLiteral("− ");
    for (std::size_t gpu = 0; gpu < rig.gpus.size(); ++gpu) {
        add(gpu, rig.allocatable(gpu),
            usage.pool ? QStringLiteral("× ") + Format::plain(usage.pool->utilization)
                       : minus + format.size(rig.usedByOthers(gpu)),
            usage.gpus[gpu].usable);
    }
    if (!usage.host.used().isZero())
        add(std::nullopt, rig.ram.size, minus + format.size(assumed::ramKeptBySystem), usage.host.usable);
    return step;
}

WorkingStep verdictStep(const Outcome& outcome, const Format& format)
{
    const Usage& usage = outcome.plan.usage;
    const Memory& memory = usage.fullest();
    WorkingStep step{Tr::tr("Verdict"), Certainty::Estimated};
    if (usage.pool) {
        step.formula = Tr::tr("(usable − weights − overhead) / cache of one sequence ≥ batch");
        const Count replicas = outcome.plan.layout.replicas;
        const QString ratio =
            QStringLiteral("%1 / %2").arg(format.size(usage.pool->bytes), format.size(usage.pool->perSequence));
        const QString held = replicas > 1 ? QStringLiteral("⌊%1⌋ × %2").arg(ratio, Format::count(replicas)) : ratio;
        step.lines << QStringLiteral("%1 = %2").arg(held, Format::number(usage.pool->sequences, 2));
    } else {
        step.formula = Tr::tr("weights + KV cache + overhead ≤ usable − %1 headroom, on the fullest device")
                           .arg(Format::percent(outcome.plan.usage.headroomPercent));
        QStringList parts;
        for (const Bytes part : {memory.weights, memory.cache(), memory.overhead, memory.projector, memory.draft}) {
            if (parts.size() < 3 || !part.isZero())
                parts << format.size(part);
        }
        step.lines << parts.join(QStringLiteral(" + ")) + QStringLiteral(" = ") + format.size(memory.used());
    }
    step.lines << verdictLine(outcome, format) << contextSentence(outcome);
    step.lines.removeAll(QString());
    return step;
}

WorkingStep ceilingStep(const Outcome& outcome)
{
    const Speed& speed = outcome.plan.speed;
    const Format decimal{SizeUnit::GB};
    WorkingStep step{Tr::tr("Theoretical ceiling"),
                     exactIf(outcome.scenario.sized->exact),
                     Tr::tr("memory bandwidth / (active weights + KV cache read in one step)"),
                     {QStringLiteral("%1 GB/s / (%2 + %3) = %4 tok/s")
                          .arg(Format::number(speed.bandwidth()), decimal.size(speed.weightsRead),
                               decimal.size(speed.cacheRead), Format::number(speed.plainCeiling(), 1))}};
    if (speed.speculation)
        step.lines << Tr::tr("With speculation: × %1 = %2 tok/s")
                          .arg(Format::number(speed.gain(), 2), Format::number(speed.ceiling, 1));
    if (outcome.plan.layout.gpusInUse() > 1 || outcome.plan.layout.readsRam())
        step.lines << Tr::tr(
            "The bandwidth is the mean over all bytes, each read at the speed of the memory that holds it.");
    return step;
}

} // namespace

std::vector<WorkingStep> workingOf(const Outcome& outcome, const Format& format)
{
    std::vector steps{weightsStep(outcome, format), cacheStep(outcome, format),   overheadStep(outcome, format),
                      usableStep(outcome, format),  verdictStep(outcome, format), ceilingStep(outcome)};
    if (WorkingStep choices = choicesStep(outcome); !choices.lines.isEmpty())
        steps.insert(steps.begin(), std::move(choices));
    if (outcome.plan.runs())
        std::ranges::move(timeSteps(outcome), std::back_inserter(steps));
    return steps;
}

QString certaintyName(Certainty certainty)
{
    switch (certainty) {
    case Certainty::Exact: return Tr::tr("exact");
    case Certainty::Estimated: return Tr::tr("estimated");
    case Certainty::Published: return Tr::tr("as published");
    case Certainty::Assumed: return Tr::tr("assumed; change it under Advanced");
    case Certainty::Given: break;
    }
    return Tr::tr("as you gave it");
}

QStringList assumptionsOf(const Outcome& outcome, const Format& format)
{
    QStringList lines;
    for (const WorkingStep& step : {usableStep(outcome, format), overheadStep(outcome, format)})
        lines << Tr::tr("%1 is %2: %3.").arg(step.title, step.formula, step.lines.join(QStringLiteral("; ")));
    if (!outcome.plan.usage.pool)
        lines << Tr::tr("A plan fits when %1 of usable memory stays free.")
                     .arg(Format::percent(outcome.plan.usage.headroomPercent));
    lines << joinedSentences({Tr::tr("Overhead and speeds are estimates."), rangeSentence()}) << speedDetails(outcome);
    std::ranges::transform(outcome.plan.notes, std::back_inserter(lines),
                           [](const Note& note) { return describe(note); });
    lines.removeAll(QString());
    return lines;
}

QStringList sourcesOf(const Outcome& outcome)
{
    QStringList lines;
    if (const EngineTraits& traits = outcome.scenario.engine().traits(); !traits.release.empty())
        lines << Tr::tr("Allocation follows %1.").arg(qs(traits.name) + u' ' + qs(traits.release));
    lines
        << Tr::tr("Device figures are from Wikipedia (CC BY-SA 4.0) and other public tables and logs.")
        << Tr::tr("Speeds are fitted to measurements published by the llama.cpp community and others.")
        << Tr::tr("Made with RigFit %1, whose documentation credits each source.").arg(QStringLiteral(RIGFIT_VERSION));
    return lines;
}

} // namespace rigfit
