#include "app/common/wording/details.h"
#include "app/common/wording/problems.h"
#include "app/common/wording/tr.h"

namespace rigfit {
namespace {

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

QString describe(const Note& note)
{
    return filled(wordsFor(note.code).sentence, note.values);
}

std::string codeOf(Caveat caveat)
{
    return wordsFor(caveat).code;
}

} // namespace rigfit
