#include "app/common/wording/problems.h"

#include "app/common/format.h"
#include "app/common/tr.h"

#include <QRegularExpression>

namespace rigfit {
namespace {

struct DetailText {
    QString operator()(const std::string& text) const
    {
        constexpr qsizetype longest = 200;
        static const QRegularExpression controls(QStringLiteral("\\p{Cc}"));
        const QString shown = qs(text).replace(controls, QStringLiteral("?"));
        return shown.size() > longest ? shown.left(longest) + u'…' : shown;
    }
    QString operator()(Count count) const { return Format::count(count); }
    QString operator()(double number) const { return Format::plain(number); }
    QString operator()(Bytes bytes) const { return Format().size(bytes); }
    QString operator()(Tokens tokens) const { return Format::tokens(tokens); }
};

/// All at once, so that a "%1" in a user's text stays as it is.
QString filled(const QString& sentence, const std::vector<Detail>& details)
{
    const auto text = [&](std::size_t index) { return std::visit(DetailText(), details[index]); };
    switch (details.size()) {
    case 0: return sentence;
    case 1: return sentence.arg(text(0));
    case 2: return sentence.arg(text(0), text(1));
    default: return sentence.arg(text(0), text(1), text(2));
    }
}

QString sentenceFor(Fault fault)
{
    using enum Fault;
    switch (fault) {
    case Overflow: return Tr::tr("These numbers are too large to calculate with.");
    case Unexpected: return Tr::tr("This failed in a way that RigFit did not expect: %1.");
    case FileUnreadable: return Tr::tr("The file cannot be read: %1.");
    case FileUnwritable: return Tr::tr("The file cannot be written: %1. Any earlier version of it is unchanged.");
    case FileEmpty: return Tr::tr("The file is empty.");
    case FileTooLarge: return Tr::tr("The file is larger than the limit of %1.");
    case WebPage: return Tr::tr("This is a web page (HTML), not the file itself. Use the page's download or raw link.");
    case LfsPointer: return Tr::tr("This is a Git LFS pointer, not the file itself. Fetch it with git lfs pull.");
    case NotJson: return Tr::tr("This is not valid JSON: it is damaged or cut off at line %1.");
    case JsonTooDeep: return Tr::tr("The JSON is nested more than %1 levels deep.");
    case NotAModel: return Tr::tr("This is neither a model's config.json nor a GGUF file.");
    case KeyMissing: return Tr::tr("%1 is missing.");
    case KeyInvalid: return Tr::tr("%1 holds the wrong kind of value.");
    case ListTooShort: return Tr::tr("%1 lists fewer layers than the model has: %2.");
    case OutOfRange: return Tr::tr("%1 is out of range: it must be from %2 to %3.");
    case NotANumber: return Tr::tr("%1 cannot take “%2”. Write it like this: %3.");
    case UnknownName: return Tr::tr("%1: “%2” is unknown. The nearest are: %3.");
    case OptionMissing: return Tr::tr("%1 is needed as well.");
    case OptionsConflict: return Tr::tr("%1 and %2 cannot be used together.");
    case MoreValuesThanGpus: return Tr::tr("%1 takes one value for each GPU. Values given: %2; GPUs: %3.");
    case Encoder:
        return Tr::tr("%1 is an encoder, or another model that is not a text decoder. RigFit cannot size it.");
    case CannotSize: return Tr::tr("RigFit cannot size %1: it keeps its context in a way that RigFit does not model.");
    case HeaderTruncated:
        return Tr::tr("The file ends inside its header: it is truncated, or the download is incomplete.");
    case HeaderDamaged: return Tr::tr("The header is damaged: it gives an impossible length or type at “%1”.");
    case GgufVersion: return Tr::tr("GGUF version %1 is not supported. RigFit reads little-endian versions 2 and 3.");
    case TooManyTensors: return Tr::tr("The file claims more tensors than the limit of %1.");
    case TooManyKeys: return Tr::tr("The file claims more metadata keys than the limit of %1.");
    case ShardMissing: return Tr::tr("The model is split into shards, and %1 is missing.");
    case ShardsDisagree:
        return Tr::tr("The shards do not make up one model. Keep them together, under their original names.");
    case IsProjector: return Tr::tr("This is a vision projector (mmproj). Choose its model first, and add this to it.");
    case NotAProjector: return Tr::tr("This is not a vision projector (mmproj) file.");
    case NoVisionTower:
        return Tr::tr("This model describes no vision tower that RigFit can estimate. Give its mmproj file.");
    case QuantNotLoadable: return Tr::tr("%2 cannot load the quant %1. Choose another quant or engine.");
    case FormatUnknown:
        return Tr::tr(
            "The checkpoint is quantized with %1, which RigFit cannot size from its config. Open its folder, or choose a quant to plan another download of the model.");
    case CacheNotLoadable: return Tr::tr("%2 has no cache of type %1. Choose another type or engine.");
    case QuantizedValuesNeedFlashAttention:
        return Tr::tr("A quantized V cache needs flash attention. Turn it on, or use f16 for V.");
    case LatentCacheTypesDiffer:
        return Tr::tr("This model keeps K and V in one latent cache (MLA), so llama.cpp needs the same type for both.");
    case HeadsNotDivisible:
        return Tr::tr("A tensor-parallel size of %1 does not divide this model's %2 heads and %3 KV heads.");
    case NotOurFormat: return Tr::tr("This is not a %1 file.");
    case NewerFormat: return Tr::tr("A newer RigFit wrote this file (format version %1). Update RigFit to open it.");
    case LogWithoutMemory:
        return Tr::tr("The log has no memory lines. Recent llama-server prints them only when started with -lv 4.");
    case BenchWithoutDecoding:
        return Tr::tr("There is no decoding test (tg) of llama-bench here. Include the table's header line.");
    case BenchOfOtherModel:
        return Tr::tr("This measured a model of %1B parameters, but the plan's has %2B. Choose that model first.");
    case WouldOverwrite:
        return Tr::tr(
            "This file is damaged, newer or not a plan, so RigFit will not overwrite it. Choose another name.");
    case HubBadName: return Tr::tr("“%1” is not a Hugging Face id or address. An id looks like Qwen/Qwen3-8B.");
    case HubOfflineMode: return Tr::tr("HF_HUB_OFFLINE is set, so RigFit makes no requests.");
    case HubUnreachable: return Tr::tr("%1 cannot be reached. Check the connection and the proxy, or set a mirror.");
    case HubStalled: return Tr::tr("The server stopped answering. Try again, or set a mirror.");
    case HubCutOff: return Tr::tr("The connection was cut before the answer was whole. Try again.");
    case HubGated:
        return Tr::tr(
            "This repository is gated. Accept its terms on Hugging Face, and set HF_TOKEN. The token is never sent to a mirror set here.");
    case HubMissing: return Tr::tr("There is no such repository, revision or file, or it is private.");
    case HubBadToken: return Tr::tr("The server refused your Hugging Face token. Check HF_TOKEN.");
    case HubRateLimited: return Tr::tr("Too many requests. Try again in %1 seconds.");
    case HubFailed: return Tr::tr("The server gave an answer that RigFit cannot use (HTTP %1).");
    case HubBadRedirect: return Tr::tr("The server redirected in a loop, or to an insecure address.");
    case HubNoModel: return Tr::tr("This repository has neither a config.json nor a GGUF file.");
    case Cancelled: return Tr::tr("Cancelled.");
    }
    return {};
}

QString sentenceFor(Caveat caveat)
{
    using enum Caveat;
    switch (caveat) {
    case TypedIn:
        return Tr::tr(
            "A typed-in model is an estimate: plain attention on every layer, and Llama 3.1 8B's bits per weight for a mix.");
    case UnfamiliarArchitecture:
        return Tr::tr(
            "The architecture %1 is unfamiliar, so this is inexact. It assumes Llama-like layers, each with a cache of its own.");
    case UnfamiliarTensors:
        return Tr::tr(
            "The architecture %1 is unfamiliar. The file's weights are exact, but the cache is assumed from its head counts.");
    case UnknownTensorType:
        return Tr::tr("The file has a tensor type newer than RigFit. Those tensors were sized from their offsets.");
    case UnknownCheckpointFormat:
        return Tr::tr(
            "The checkpoint is quantized with %1, which RigFit does not know. These figures are for another download of the model.");
    case TowerNotCounted:
        return Tr::tr("The model has an image or audio tower that is not counted. Open its folder for the real size.");
    case ApproximateRecipe:
        return Tr::tr("llama.cpp has recipes of its own for %1, so the weights may be off by up to 9%.");
    case BeyondTrainedContext: return Tr::tr("The context is beyond the %1 tokens that the model was trained for.");
    case WindowIgnored:
        return Tr::tr("llama.cpp ignores this model's sliding window of %1 tokens, and caches the whole context.");
    case OptionIgnored: return Tr::tr("%1 has no effect under %2.");
    case NoExpertsToMove: return Tr::tr("The model has no known experts to keep in RAM.");
    case SplitDoesNotMatchGpus:
        return Tr::tr("The tensor split does not have one share for each GPU. A GPU without one gets no layers.");
    case OneMemory: return Tr::tr("This machine has one memory, so offloading gains nothing and is ignored.");
    case SeveralMachines:
        return Tr::tr("A unified-memory device is a machine of its own. The network between machines is not modelled.");
    case MixedVendors: return Tr::tr("GPUs of different vendors need a backend that drives them all, such as Vulkan.");
    case BackendNotForDevice: return Tr::tr("%1 does not run on %2.");
    case EngineNotForDevice: return Tr::tr("%1 is modelled for CUDA, ROCm and Intel GPUs. It may not run on this rig.");
    case HeadNotQuantizable:
        return Tr::tr("This model's head size is not a multiple of 32, so llama.cpp may refuse a quantized cache.");
    case CacheWithoutFastKernel:
        return Tr::tr(
            "Default llama.cpp builds have no fast kernel for these cache types. Expect it to be much slower.");
    case CacheTypesDiffer: return Tr::tr("vLLM uses one type for both K and V.");
    case UtilizationLowered:
        return Tr::tr("vLLM would not start with that much of the GPU taken, so the plan uses a utilization of %1.");
    case IdleGpus: return Tr::tr("With a tensor-parallel size of %1, the other GPUs are idle.");
    case BatchAboveMaxSequences: return Tr::tr("The batch is larger than max-num-seqs, so some sequences will wait.");
    case DraftVocabularyDiffers: return Tr::tr("The draft model has another vocabulary, so the engine may refuse it.");
    case DraftSpeedNotModelled:
        return Tr::tr("The speeds are those of plain decoding. What the draft model gains is not predicted.");
    case CheckpointAsksForFp8Cache:
        return Tr::tr("This checkpoint asks for an fp8 cache, which vLLM may use by itself.");
    }
    return {};
}

} // namespace

QString describe(const Error& error)
{
    const QString cause = filled(sentenceFor(error.code()), error.values());
    return error.file().empty() ? cause : Tr::tr("%1: %2").arg(qs(error.file()), cause);
}

QString describe(const UnreadEntries& unread)
{
    const auto count = static_cast<int>(unread.entries().size());
    return Tr::tr("%n stored item(s) cannot be read, and will be kept unchanged. The rest was loaded.", nullptr,
                  count) +
           u'\n' + describe(unread.entries().front().cause);
}

QString describe(const Note& note)
{
    return filled(sentenceFor(note.code), note.values);
}

std::string codeOf(Caveat caveat)
{
    constexpr Names<Caveat, static_cast<std::size_t>(Caveat::CheckpointAsksForFp8Cache) + 1> codes{
        {"typed-in",
         "unfamiliar-architecture",
         "unfamiliar-tensors",
         "unknown-tensor-type",
         "unknown-checkpoint-format",
         "tower-not-counted",
         "approximate-recipe",
         "beyond-trained-context",
         "window-ignored",
         "option-ignored",
         "no-experts-to-move",
         "split-does-not-match-gpus",
         "one-memory",
         "several-machines",
         "mixed-vendors",
         "backend-not-for-device",
         "engine-not-for-device",
         "head-not-quantizable",
         "cache-without-fast-kernel",
         "cache-types-differ",
         "utilization-lowered",
         "idle-gpus",
         "batch-above-max-sequences",
         "draft-vocabulary-differs",
         "draft-speed-not-modelled",
         "checkpoint-asks-for-fp8-cache"}};
    return codes[caveat];
}

} // namespace rigfit
