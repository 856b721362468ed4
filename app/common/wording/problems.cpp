#include "app/common/wording/problems.h"

#include "app/common/wording/details.h"
#include "app/common/wording/tr.h"

namespace rigfit {
namespace {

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

} // namespace

QString describe(const Error& error)
{
    const std::error_code code = error.code();
    const QString sentence =
        code.category() == coreFaults() ? sentenceFor(static_cast<Fault>(code.value())) : qs(code.message());
    const QString cause = filled(sentence, error.values());
    return error.file().empty() ? cause : Tr::tr("%1: %2").arg(qs(error.file()), cause);
}

} // namespace rigfit
