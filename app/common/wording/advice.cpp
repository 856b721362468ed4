#include "app/common/wording/advice.h"

#include "app/common/wording/calibration.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/problems.h"
#include "app/common/wording/quantwords.h"
#include "app/common/wording/sentences.h"
#include "app/common/wording/settingwords.h"
#include "app/common/wording/tr.h"
#include "core/engine/request.h"
#include "core/engine/yarn.h"
#include "core/formats/family.h"
#include "core/plan/curves.h"

namespace rigfit {
namespace {

QString costBesideSpeed(const Fix& fix, const Outcome& before, std::span<const QualityTable> quality)
{
    switch (fix.kind) {
    case FixKind::SmallerStep: return Tr::tr("prompts may be read more slowly");
    case FixKind::EightBitCache: return cacheCost(fix.outcome.scenario, quality);
    case FixKind::LessContext:
        return Tr::tr("context %1 → %2")
            .arg(Format::tokens(before.scenario.context), Format::tokens(fix.outcome.scenario.context));
    case FixKind::MoreGpus:
        return Tr::tr("buy %1 more").arg(fix.outcome.scenario.rig.gpus.size() - before.scenario.rig.gpus.size());
    case FixKind::SmallerQuant:
    case FixKind::UnderFourBits: return quantCost(before, fix.outcome, quality);
    default: return {};
    }
}

QString resetOption(const Setting& setting)
{
    return qs(optionOf(setting.key)).mid(2);
}

QString afterFixSentence(const Recommendation& recommendation)
{
    const Outcome& outcome = recommendation.outcome;
    const QString quant = quantName(outcome.scenario.quant());
    switch (*recommendation.fix) {
    case FixKind::EightBitCache:
        return Tr::tr("Recommended: %1 with a %2 KV cache. Halving the cache makes it fit.")
            .arg(quant, cacheName(outcome.scenario));
    case FixKind::EveryGpu: return Tr::tr("Recommended: %1, in a pipeline over all the GPUs.").arg(quant);
    case FixKind::SmallerStep:
        return Tr::tr("Recommended: %1, reading prompts %2 tokens at a time, which costs no quality.")
            .arg(quant, Format::count(outcome.scenario.count(*recommendation.reset)));
    case FixKind::UsualSetting:
        return Tr::tr("Recommended: %1, with %2 at its default.").arg(quant, resetOption(*recommendation.reset));
    case FixKind::LessContext:
        return Tr::
            tr("Recommended: %1 at %2 context, if that is enough. It does not fit at the context that you asked for.")
                .arg(quant, Format::tokens(outcome.scenario.context));
    case FixKind::SmallerQuant:
        return Tr::tr("Recommended: %1. It is the best quant of at least 4 bits that fits.").arg(quant);
    case FixKind::ExpertsInRam:
    case FixKind::LayersInRam:
        if (!outcome.plan.layout.readsRam())
            return Tr::tr("Recommended: %1, with its layers placed automatically.").arg(quant);
        return Tr::tr("Recommended: %1 with %2, which costs speed but no quality.").arg(quant, offloadName(outcome));
    case FixKind::MoreGpus:
        return Tr::tr("Recommended: %1 on %2. No 4-bit quant fits this rig.")
            .arg(quant, gpusName(outcome.scenario.rig));
    case FixKind::UnderFourBits: break;
    }
    return Tr::tr(
               "Recommended: %1, as nothing of 4 bits runs well here. It costs much quality; consider a smaller model.")
        .arg(quant);
}

QString reasonSentence(const Recommendation& recommendation)
{
    if (recommendation.reason == Reason::AfterFix)
        return afterFixSentence(recommendation);
    return joinedSentences({Tr::tr("Recommended: %1.").arg(quantName(recommendation.outcome.scenario.quant())),
                            recommendationGrounds(recommendation)});
}

QString gpuOrderSentence(const Rig& rig)
{
    QStringList cards;
    for (const Gpu& gpu : rig.gpus)
        cards << QStringLiteral("%1 = %2").arg(QString::number(cards.size()), gpuName(gpu));
    const QString sentence =
        rig.activeBackend() == Backend::Cuda
            ? Tr::tr(
                  "The GPUs must be in this order in nvidia-smi: %1. If they are not, reorder them with CUDA_VISIBLE_DEVICES.")
            : Tr::tr("The engine must list the GPUs in this order: %1. If it does not, reorder them in the plan.");
    return sentence.arg(cards.join(QStringLiteral(", ")));
}

/// The others are about how far the figures can be trusted.
bool bearsOnLaunch(Caveat caveat)
{
    using enum Caveat;
    constexpr std::array caveats{BeyondTrainedContext, BeyondTrainedUnstretched, NotInMlx,    MlxDraftMayNotMatch,
                                 MixedVendors,         NeedsOtherRelease,        NeedsPlugin, CacheWithoutFastKernel,
                                 TooFewStateBlocks,    DraftVocabularyDiffers,   OneSlotOnly, TagIsLarger};
    return std::ranges::count(caveats, caveat) > 0;
}

} // namespace

QString speedPhrase(const Outcome& outcome)
{
    const Speed& speed = outcome.plan.speed;
    const QString phrase = (isFastEnough(outcome) ? Tr::tr("about %1 tok/s") : Tr::tr("only about %1 tok/s"))
                               .arg(Format::speed(paceOf(outcome).each.expected));
    return sayingIfCalibrated(phrase, speed);
}

QString fixAction(const Fix& fix)
{
    const Scenario& scenario = fix.outcome.scenario;
    switch (fix.kind) {
    case FixKind::EightBitCache: return Tr::tr("Use a %1 KV cache").arg(cacheName(scenario));
    case FixKind::LessContext: return Tr::tr("Reduce the context to %1").arg(Format::tokens(scenario.context));
    case FixKind::EveryGpu:
        return Tr::tr("Use every GPU, in a pipeline of %1 stages").arg(fix.outcome.plan.layout.stages.size());
    case FixKind::SmallerStep:
        return Tr::tr("Read prompts %1 tokens at a time").arg(Format::count(scenario.count(*fix.reset)));
    case FixKind::UsualSetting: return Tr::tr("Put %1 back to its default").arg(resetOption(*fix.reset));
    case FixKind::ExpertsInRam:
    case FixKind::LayersInRam:
        return fix.outcome.plan.layout.readsRam() ? Tr::tr("Keep %1").arg(offloadName(fix.outcome))
                                                  : Tr::tr("Place the layers automatically");
    case FixKind::MoreGpus: return Tr::tr("Use %n GPU(s)", nullptr, static_cast<int>(scenario.rig.gpus.size()));
    case FixKind::SmallerQuant:
    case FixKind::UnderFourBits: break;
    }
    return Tr::tr("Switch to %1").arg(quantName(scenario.quant()));
}

QString fixCost(const Fix& fix, const Outcome& before, std::span<const QualityTable> quality)
{
    return joinedWithDots({speedPhrase(fix.outcome), costBesideSpeed(fix, before, quality)});
}

QString plainFixCost(const Fix& fix, const Outcome& before)
{
    QString cost = costBesideSpeed(fix, before, {});
    if (fix.kind == FixKind::UnderFourBits)
        cost = Tr::tr("loses much quality");
    else if (fix.kind == FixKind::SmallerQuant || fix.kind == FixKind::EightBitCache)
        cost = Tr::tr("loses some quality");
    return joinedWithDots({speedPhrase(fix.outcome), cost, fixGain(fix, before)});
}

QString fixGain(const Fix& fix, const Outcome& before)
{
    return before.plan.standing == Standing::Queues ? firstTokenChange(before.service(), fix.outcome.service())
                                                    : QString();
}

QString nothingFitsSentence(const Outcome& outcome, const Format& format)
{
    if (outcome.plan.obstacle || outcome.plan.verdict() == Verdict::Fits)
        return {};
    return Tr::tr("No single change makes it fit. %1 would need %2 of usable memory.")
        .arg(memoryName(outcome.scenario.rig, outcome.plan.usage.fullestGpu), format.size(memoryNeeded(outcome)));
}

QString recommendationGrounds(const Recommendation& recommendation)
{
    switch (recommendation.reason) {
    case Reason::RoomToSpare: return Tr::tr("There is room above 4 bits to spend on quality.");
    case Reason::NextDoesNotFit: return Tr::tr("The next step up does not fit with the headroom free.");
    case Reason::NextIsTooSlow: return Tr::tr("The next step up fits, but is too slow.");
    case Reason::NextIsReadFromRam: return Tr::tr("The next step up fits, but what it adds is read slowly from RAM.");
    case Reason::AfterFix:
        return recommendation.fix == FixKind::UnderFourBits
                   ? Tr::tr("Under 4 bits, which costs much quality. Nothing wider is usable as the plan stands.")
                   : Tr::tr("The best quant of at least 4 bits that fits.");
    default: break;
    }
    const Model& model = recommendation.outcome.scenario.model();
    if (keepsMxfp4Experts(model))
        return Tr::tr("The model was released with these 4-bit experts, so other quants save almost nothing.");
    if (model.mxfp4Experts)
        return Tr::tr("The model was released with these 4-bit experts, so wider quants add nothing.");
    return Tr::tr("Of this checkpoint, nothing wider is worth running here.");
}

QString recommendationSentence(const Recommendation& recommendation, const Format& format)
{
    const Outcome& outcome = recommendation.outcome;
    if (recommendation.recommends())
        return joinedSentences(
            {reasonSentence(recommendation), Tr::tr("Expect %1 for each user.").arg(speedPhrase(outcome))});
    if (outcome.plan.obstacle)
        return describe(*outcome.plan.obstacle);
    const QString quant = quantName(outcome.scenario.quant());
    if (recommendation.reason == Reason::NothingFits)
        return joinedSentences(
            {Tr::tr("Nothing to recommend at %1 or below.").arg(quant), nothingFitsSentence(outcome, format)});
    return Tr::
        tr("Nothing to recommend: %1 fits, but gives %2, and the minimum is %3. Choose a smaller model or a faster rig.")
            .arg(joinedWithDots({scenarioName(outcome), offloadName(outcome)}), speedPhrase(outcome),
                 Format::plain(outcome.scenario.number(demand::minSpeed)));
}

QStringList commandNotes(const Command& command, const Outcome& outcome)
{
    QStringList notes;
    if (outcome.plan.verdict() == Verdict::TooBig)
        notes << Tr::tr("This plan does not fit, so the command will run out of memory.");
    if (command.needsStockGguf)
        notes << Tr::tr(
            "This file is in Ollama's dialect of GGUF, which stock llama.cpp refuses. Use the command for Ollama, or download a stock GGUF of the model.");
    for (const std::string& placeholder : command.placeholders)
        notes << Tr::tr("Replace %1 with the path or id of your own download.").arg(qs(placeholder));
    if (const auto yarn = yarnFor(outcome.scenario); yarn && !outcome.scenario.exceedsTraining())
        notes << Tr::tr("Above %1 tokens this model needs YaRN, which can lower the quality of short answers too.")
                     .arg(Format::tokens(yarn->original));
    if (command.dependsOnGpuOrder)
        notes << gpuOrderSentence(outcome.scenario.rig);
    for (const std::string& option : command.unsupported)
        notes << Tr::tr("Ollama has no setting for %1, so it will not match this plan. Use llama-server.")
                     .arg(qs(option));
    for (const Note& note : command.notes)
        notes << describe(note);
    for (const Note& note : outcome.plan.notes) {
        // A form of settings stretches nothing, and says so itself.
        if (bearsOnLaunch(note.code) && (note.code != Caveat::BeyondTrainedContext || command.loadSettings.empty()))
            notes << describe(note);
    }

    return notes;
}

} // namespace rigfit
