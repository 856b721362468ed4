#include "app/common/wording/problems.h"

#include "app/common/wording/format.h"
#include "app/common/wording/settingwords.h"
#include "app/common/wording/tr.h"

#include <QRegularExpression>

#include <algorithm>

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
    QString operator()(const Input& input) const { return qs(optionOf(input.key)); }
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
    case FileEmpty: return Tr::tr("The file is empty.");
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
    case AmbiguousName: return Tr::tr("%1: “%2” does not say enough. Choose from: %3.");
    case Encoder:
        return Tr::tr(
            "This %1 model does not generate text: it is an embedding model, an encoder or similar. It keeps no KV cache, and RigFit does not plan it.");
    case CannotSize: return Tr::tr("RigFit cannot size %1: it keeps its context in a way that RigFit does not model.");
    case CannotInfer:
        return Tr::tr(
            "RigFit does not know the architecture %1, and its file does not describe it in the usual way. Type in its headline figures instead.");
    case HeaderTruncated:
        return Tr::tr("The file ends inside its header: it is truncated, or the download is incomplete.");
    case HeaderDamaged: return Tr::tr("The header is damaged: it gives an impossible length or type at “%1”.");
    case GgufVersion: return Tr::tr("GGUF version %1 is not supported. RigFit reads little-endian versions 2 and 3.");
    case TooManyTensors: return Tr::tr("The file claims more tensors than the limit of %1.");
    case TooManyKeys: return Tr::tr("The file claims more metadata keys than the limit of %1.");
    case ShardsDisagree:
        return Tr::tr("The shards do not make up one model. Keep them together, under their original names.");
    case IsProjector: return Tr::tr("This is a vision projector (mmproj). Choose its model first, and add this to it.");
    case NotAProjector: return Tr::tr("This is not a vision projector (mmproj) file.");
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
        return Tr::tr(
            "A tensor-parallel size of %1 does not divide this model's %2 heads and %3 KV heads. A pipeline takes any number of GPUs.");
    case NeedsGpu: return Tr::tr("%1 needs a GPU. To run from RAM alone, choose llama.cpp.");
    case DeviceNotSupported: return Tr::tr("%1 does not run on %2. Choose another engine or device.");
    case MixedVendors: return Tr::tr("%1 cannot use GPUs of different vendors together. llama.cpp can, with Vulkan.");
    case OnlyGenericEngine:
        return Tr::tr("RigFit does not model %1 on %2. Choose the generic engine, or another device.");
    case SeveralMachines:
        return Tr::tr("%1 is a whole machine, and one launch command cannot join it to other devices. Plan it alone.");
    case BackendNotForDevice: return Tr::tr("%1 does not run on %2.");
    case BackendNotForEngine: return Tr::tr("%2 has no %1 backend.");
    case QuantNotOnDevice: return Tr::tr("This engine cannot run %1 on %2. It runs these there: %3.");
    case NeedsBfloat16:
        return Tr::tr(
            "%1 refuses this model in float16, where its numbers overflow. Choose BF16 on a GPU that has it, or F32.");
    case HeadNotQuantizable:
        return Tr::tr(
            "This model's head size is not a multiple of 32, so llama.cpp refuses a quantized cache. Use f16.");
    case TooManySlots: return Tr::tr("llama.cpp runs at most %1 sequences at once. Lower the batch, or choose vLLM.");
    case DraftVocabularyDiffers:
        return Tr::tr("vLLM needs a draft model with the same vocabulary: the model has %1 tokens, and the draft %2.");
    case NoPredictor: return Tr::tr("This model or file has no next-token blocks, so it cannot use MTP.");
    case TwoSpeculations: return Tr::tr("Choose either MTP or a draft model.");
    case MtpNotSupported: return Tr::tr("%1 has no MTP for the architecture %2.");
    case TensorSplitNotSupported:
        return Tr::tr("llama.cpp cannot split the architecture %1 by tensor. Split it by layer.");
    case TensorSplitNeedsFlashAttention: return Tr::tr("A split by tensor needs flash attention.");
    case TooFewGpus:
        return Tr::tr("Tensor parallelism × pipeline stages × replicas needs %1 GPUs, and the rig has %2.");
    case NeedsAppleSilicon: return Tr::tr("MLX runs only on a Mac with Apple silicon. Choose one, or another engine.");
    case MlxCacheNotQuantizable:
        return Tr::tr("MLX cannot quantize the cache of this model's kind of attention. Use f16.");
    case MlxCannotBatch:
        return Tr::tr(
            "With a draft model or a quantized cache, MLX runs one request at a time. Set the batch to 1, or do without them.");
    case MlxCannotDraft:
        return Tr::tr(
            "MLX cannot take back the state of recurrent layers, so it cannot use a draft model here. Remove the draft.");
    case CommandTooLong: return Tr::tr("This is too long for a command: the limit is %1 bytes.");
    case QuoteNotClosed: return Tr::tr("The command has a quote that is never closed. Copy all of its lines.");
    case NotACommand: return Tr::tr("This text has no llama-server, vllm serve, ollama run or mlx_lm.server command.");
    case LogWithoutMemory:
        return Tr::tr("The log has no memory lines. Recent llama-server prints them only when started with -lv 4.");
    case BenchWithoutTests:
        return Tr::tr(
            "There is no prompt test (pp) or decoding test (tg) of llama-bench here. Include the table's header line. A test of both (pp+tg) gives neither speed.");
    case BenchOfOtherModel:
        return Tr::tr("This measured a model of %1B parameters, but the plan's has %2B. Choose that model first.");
    }
    return {};
}

struct CaveatWords {
    const char* code;
    QString sentence;
};

CaveatWords wordsFor(Caveat caveat)
{
    using enum Caveat;
    switch (caveat) {
    case TypedIn:
        return {
            "typed-in",
            Tr::tr(
                "A typed-in model is an estimate: plain attention on every layer, and Llama 3.1 8B's bits per weight for a mix.")};
    case UnfamiliarArchitecture:
        return {
            "unfamiliar-architecture",
            Tr::tr(
                "The architecture %1 is unfamiliar, so this is inexact. Its layers are inferred from the keys that other models use.")};
    case UnexplainedParts:
        return {"unexplained-parts",
                Tr::tr("RigFit does not know what these do in this model, so its sizes are estimates: %1.")};
    case ParametersDisagree:
        return {
            "parameters-disagree",
            Tr::tr(
                "The checkpoint has %1 parameters, which is not what RigFit makes of its config, so the sizes are estimates.")};
    case UnfamiliarTensors:
        return {
            "unfamiliar-tensors",
            Tr::tr(
                "The architecture %1 is unfamiliar. The file's weights are exact, but the cache is assumed from its head counts.")};
    case UnknownTensorType:
        return {"unknown-tensor-type",
                Tr::tr("The file has a tensor type newer than RigFit. Those tensors were sized from their offsets.")};
    case UnknownCheckpointFormat:
        return {
            "unknown-checkpoint-format",
            Tr::tr(
                "The checkpoint is quantized with %1, which RigFit does not know. These figures are for another download of the model.")};
    case TowerNotCounted:
        return {
            "tower-not-counted",
            Tr::tr("The model has an image or audio tower that is not counted. Open its folder for the real size.")};
    case FlagNotUnderstood:
        return {"flag-not-understood", Tr::tr("Not understood, so the plan leaves out its effect on memory: %1")};
    case ModelMatchedByName:
        return {"model-matched-by-name",
                Tr::tr("“%1” is not on this machine. Going by its name, it is planned as the catalogue's %2.")};
    case CommandNamesNoModel:
        return {"command-names-no-model", Tr::tr("The command names no model, so the plan keeps %1.")};
    case DraftNotFound:
        return {"draft-not-found", Tr::tr("The draft model “%1” is unknown, so the plan leaves out its memory.")};
    case ContextLeftToEngine:
        return {"context-left-to-engine",
                Tr::tr("With this command, the engine would choose a context of about %1 tokens.")};
    case SlotsShareCache:
        return {
            "slots-share-cache",
            Tr::tr(
                "Without -np, llama-server has %1 slots that share %2 tokens. The plan divides them evenly, though one conversation may use them all.")};
    case ExpertsAsFirstLayers:
        return {
            "experts-as-first-layers",
            Tr::tr(
                "-ot is planned as --n-cpu-moe %1, which keeps about as many experts in RAM. With several GPUs, their shares may differ.")};
    case GpusLeftOut:
        return {"gpus-left-out", Tr::tr("The command uses %1 of the %2 GPUs, so the plan leaves out the rest.")};
    case ApproximateRecipe:
        return {"approximate-recipe",
                Tr::tr("llama.cpp has recipes of its own for %1, so the weights may be off by up to 9%.")};
    case BeyondTrainedContext:
        return {
            "beyond-trained-context",
            Tr::tr(
                "The context is beyond the %1 tokens that the model was trained for. The launch command stretches it with YaRN, which can lower the quality of every answer, short ones too.")};
    case MixedVendors: return {"mixed-vendors", Tr::tr("GPUs of different vendors need llama.cpp's Vulkan build.")};
    case NeedsOtherRelease:
        return {"engine-not-for-device",
                Tr::tr("Current releases of %1 leave out %2. It needs an older release, or one built from source.")};
    case NotInMlx:
        return {"not-in-mlx", Tr::tr("mlx-lm 0.32 does not have the architecture %1. Check that your release does.")};
    case MlxKeepsWholeContext:
        return {"mlx-keeps-whole-context",
                Tr::tr("MLX caches the whole context for this model, in spite of its sliding window of %1 tokens.")};
    case MlxCacheTypesDiffer:
        return {"mlx-cache-types-differ", Tr::tr("MLX keeps K and V in one type, so the plan uses %1 for both.")};
    case MlxServerCannotQuantizeCache:
        return {
            "mlx-server-cannot-quantize-cache",
            Tr::tr(
                "mlx_lm.server 0.32 cannot quantize its cache. Run this plan with LM Studio or mlx_lm.generate --kv-bits, or use f16.")};
    case MlxMayFuseOnThisChip:
        return {
            "mlx-may-fuse-on-this-chip",
            Tr::tr(
                "The plan counts the attention scores that MLX 0.32.0 stores. On this chip a later release may store none, and need less.")};
    case MlxDraftMayNotMatch:
        return {
            "mlx-draft-may-not-match",
            Tr::tr("The draft model has another vocabulary, so under MLX it will only slow the model down, or fail.")};
    case BeyondTrainedUnstretched:
        return {
            "beyond-trained-context-unstretched",
            Tr::tr(
                "The context is beyond the %1 tokens that the model was trained for, and this engine has no option to stretch it. Expect poor answers past that point.")};
    case ContextNotEnforced:
        return {
            "context-not-enforced",
            Tr::tr(
                "%1 has no context limit. Have your client keep each request within %2 tokens, or it will need more memory than planned.")};
    case ProgramLacksSetting:
        return {"program-lacks-setting",
                Tr::tr("RigFit knows no setting of %1 for %2, so it may not match this plan.")};
    case LoadThisDownload:
        return {"load-this-download",
                Tr::tr("Load %1 in %2, and enter these values in its load settings, with the advanced ones shown.")};
    case TowerLoadedUnasked:
        return {
            "tower-loaded-unasked",
            Tr::tr("%1 also loads the model's vision tower if the download has one, and this plan does not count it.")};
    case OnlyGenericEngine:
        return {
            "only-generic-engine",
            Tr::tr("None of the engines that RigFit models is known to run on %1, so this is the generic estimate.")};
    case NeedsPlugin: return {"needs-plugin", Tr::tr("vLLM needs %1 installed for this.")};
    case LoadedAsFloat16:
        return {"loaded-as-float16",
                Tr::tr("This GPU has no bfloat16, so vLLM loads the weights as float16, at the same size.")};
    case Nvfp4RecipesDiffer:
        return {
            "nvfp4-recipes-differ",
            Tr::tr(
                "The weights are an estimate: NVFP4 checkpoints keep different modules wide, and some are far larger. Open yours for its real size.")};
    case CacheWithoutFastKernel:
        return {
            "cache-without-fast-kernel",
            Tr::tr(
                "Default llama.cpp builds have no GPU kernel for these cache types, so the speed is that of attention on the CPU. Use q8_0 or q4_0 for both K and V.")};
    case CacheTypeOverruled:
        return {"cache-types-differ",
                Tr::tr("vLLM keeps both K and V in fp8 or in the model's own type, so the plan uses %1.")};
    case NeedsFp8Cache:
        return {"needs-fp8-cache", Tr::tr("vLLM runs this model only with an fp8 cache, so the plan uses one.")};
    case TooFewStateBlocks:
        return {"too-few-state-blocks",
                Tr::tr("vLLM will not start: its pool holds the state of only %1 sequences, fewer than max-num-seqs.")};
    case DraftVocabularyDiffers:
        return {"draft-vocabulary-differs",
                Tr::tr("The draft model has another vocabulary, so llama.cpp loads it and then never uses it.")};
    case CheckpointAsksForFp8Cache:
        return {
            "checkpoint-asks-for-fp8-cache",
            Tr::tr(
                "This checkpoint was made for an fp8 cache, which would halve the cache. The launch command keeps the type that you chose.")};
    case FileNotListed:
        return {
            "file-not-listed",
            Tr::tr(
                "%1 is in no list that RigFit has, so its size is worked out from %2. Open the file, or read it from the Hub, for the real size.")};
    case TagIsLarger:
        return {
            "tag-is-larger",
            Tr::tr("Ollama's own %1 takes %2, which is more than this mix. Choose it as the quant to plan for it.")};
    case OneCacheType: return {"one-cache-type", Tr::tr("Ollama has one cache type for K and V, so the plan uses %1.")};
    case OneSlotOnly:
        return {
            "one-slot-only",
            Tr::tr(
                "Ollama runs one request at a time for this family of models, and the others queue. llama-server runs them together.")};
    case BareContext:
        return {
            "bare-context",
            Tr::tr("A bare “ollama run” would get a context of %1 tokens on this rig, which has %2 of GPU memory.")};
    case OllamaEstimate:
        return {
            "ollama-estimate",
            Tr::tr(
                "Ollama goes by its own rough estimate, file + 4 × layers × KV heads × (hidden size / heads) × tokens = %1, against %2 free.")};
    case MicroBatchChosen:
        return {
            "micro-batch-chosen",
            Tr::tr(
                "The micro-batch is %1. Where its estimate leaves room, Ollama raises it from 512 to 1,024 above 4K tokens, and to 2,048 above 32K.")};
    case GpusChosen:
        return {
            "gpus-chosen",
            Tr::tr(
                "It uses %1 of the %2 GPUs: one if its estimate is within 80% of that GPU's free memory, and else all of one backend.")};
    case PlacedByFit:
        return {"placed-by-fit", Tr::tr("It leaves at least 1 GiB of each GPU free, and moves the rest to RAM.")};
    case ProjectorAlwaysLoads:
        return {"projector-always-loads", Tr::tr("It loads the vision projector whether or not you send images.")};
    case PassedByEnvironment:
        return {
            "passed-by-environment",
            Tr::tr(
                "%1 is not an Ollama setting. It should reach the llama-server that Ollama starts, for every model; this has not been tried.")};
    case WindowIgnored:
        return {"window-ignored",
                Tr::tr("llama.cpp ignores this model's sliding window of %1 tokens, and caches the whole context.")};
    case OptionIgnored: return {"option-ignored", Tr::tr("%1 has no effect under %2.")};
    case NoEffectHere: return {"no-effect-here", Tr::tr("%1 has no effect with this rig and these settings.")};
    case NoExpertsToMove: return {"no-experts-to-move", Tr::tr("The model has no known experts to keep in RAM.")};
    case SplitDoesNotMatchGpus:
        return {"split-does-not-match-gpus",
                Tr::tr("The tensor split does not have one share for each GPU. A GPU without one gets no layers.")};
    case OneMemory:
        return {"one-memory", Tr::tr("This machine has one memory, so offloading gains nothing and is ignored.")};
    case UtilizationLowered:
        return {"utilization-lowered",
                Tr::tr("vLLM would not start with that much of the GPU taken, so the plan uses a utilization of %1.")};
    case NeedsFileWithPredictor:
        return {
            "needs-mtp-file",
            Tr::tr(
                "Download a file that has the MTP blocks: many leave them out. Their size is estimated, and counted as the draft's.")};
    case IdleGpus:
        return {"idle-gpus",
                Tr::tr("The plan uses %1 of the GPUs, and the others are idle. A pipeline can use any number.")};
    case BatchAboveMaxSequences:
        return {"batch-above-max-sequences",
                Tr::tr("The batch is larger than max-num-seqs, so some sequences will wait.")};
    case SpeculationGainsNothing:
        return {
            "speculation-gains-nothing",
            Tr::tr(
                "Speculation is expected to gain nothing here: drafting and checking take about as long as they save.")};
    case RequestShortened:
        return {
            "request-shortened",
            Tr::tr(
                "The request is longer than the context, so it is planned with a prompt of %1 tokens and an answer of %2.")};
    }
    return {};
}

} // namespace

QString describe(const Error& error)
{
    const std::error_code code = error.code();
    const QString sentence =
        code.category() == coreFaults() ? sentenceFor(static_cast<Fault>(code.value())) : qs(code.message());
    const QString cause = filled(sentence, error.values());
    return error.file().empty() ? cause : Tr::tr("%1: %2").arg(qs(error.file()), cause);
}

QString describe(const Note& note)
{
    return filled(wordsFor(note.code).sentence, note.values);
}

std::string codeOf(Caveat caveat)
{
    return wordsFor(caveat).code;
}

} // namespace rigfit
