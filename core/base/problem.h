#pragma once

#include "core/base/units.h"

#include <exception>
#include <string>
#include <system_error>
#include <variant>
#include <vector>

namespace rigfit {

/// Stands for the value that the user gave for `key`, which is in snake_case. The app names it as its option.
struct Input {
    std::string key;

    bool operator==(const Input&) const = default;
};

/// A value that the app puts into the sentence for a fault or caveat.
using Detail = std::variant<std::string, Count, double, Bytes, Tokens, Input>;

/// Why something was refused. Each comment names the values that come with the code.
enum class Fault : std::uint8_t {
    Overflow,
    FileEmpty,
    WebPage,
    LfsPointer,
    NotJson,       // line
    JsonTooDeep,   // limit
    NotAModel,     //
    KeyMissing,    // key
    KeyInvalid,    // key
    ListTooShort,  // key, items that it has
    OutOfRange,    // key or option, least, most
    NotANumber,    // option, text, example
    UnknownName,   // option, name, nearest names
    AmbiguousName, // option, name, what it could be
    Encoder,       // architecture
    CannotSize,    // architecture
    CannotInfer,   // architecture
    HeaderTruncated,
    HeaderDamaged,    // the key or tensor being read
    GgufVersion,      // version
    TooManyTensors,   // limit
    TooManyKeys,      // limit
    ShardsDisagree,   //
    IsProjector,      //
    NotAProjector,    //
    QuantNotLoadable, // quant, engine
    FormatUnknown,    // quantization method
    CacheNotLoadable, // cache type, engine
    QuantizedValuesNeedFlashAttention,
    LatentCacheTypesDiffer,
    HeadsNotDivisible,   // tensor-parallel size, heads, KV heads
    NeedsGpu,            // engine
    DeviceNotSupported,  // engine, device
    MixedVendors,        // engine
    OnlyGenericEngine,   // engine, device
    SeveralMachines,     // device
    BackendNotForDevice, // backend, device
    BackendNotForEngine, // backend, engine
    QuantNotOnDevice,    // quant, device, quants that run there
    NeedsBfloat16,       // engine
    HeadNotQuantizable,
    TooManySlots,           // limit
    DraftVocabularyDiffers, // the model's tokens, the draft's
    NoPredictor,
    TwoSpeculations,
    MtpNotSupported,         // engine, architecture
    TensorSplitNotSupported, // architecture
    TensorSplitNeedsFlashAttention,
    TooFewGpus, // those needed, those of the rig
    NeedsAppleSilicon,
    MlxCacheNotQuantizable,
    MlxCannotBatch,
    MlxCannotDraft,
    CommandTooLong, // limit in bytes
    QuoteNotClosed,
    NotACommand,
    LogWithoutMemory,
    BenchWithoutTests,
    BenchOfOtherModel, // billions of parameters measured, billions planned
};

const std::error_category& coreFaults();
std::error_code
make_error_code(Fault fault); // NOLINT(readability-identifier-naming): std::error_code looks for this name

} // namespace rigfit

template <>
struct std::is_error_code_enum<rigfit::Fault> : std::true_type {};

namespace rigfit {

/// Something doubtful about an answer that is given all the same.
enum class Caveat : std::uint8_t {
    TypedIn,
    UnfamiliarArchitecture, // architecture
    UnfamiliarTensors,      // architecture
    UnexplainedParts,       // keys or tensors
    ParametersDisagree,     // those of the checkpoint
    UnknownTensorType,
    UnknownCheckpointFormat, // quantization method
    TowerNotCounted,
    FlagNotUnderstood,    // flag
    ModelMatchedByName,   // the name in the command, model
    CommandNamesNoModel,  // model
    DraftNotFound,        // the name in the command
    ContextLeftToEngine,  // context
    SlotsShareCache,      // slots, tokens
    ExpertsAsFirstLayers, // layers
    GpusLeftOut,          // those that are used, those of the rig
    ApproximateRecipe,    // architecture
    BeyondTrainedContext, // trained context
    WindowIgnored,        // window
    OptionIgnored,        // option, engine
    NoEffectHere,         // option
    NoExpertsToMove,
    SplitDoesNotMatchGpus,
    OneMemory,
    MixedVendors,
    NeedsOtherRelease, // engine, device
    OnlyGenericEngine, // device
    NeedsPlugin,       // plugin
    LoadedAsFloat16,
    Nvfp4RecipesDiffer,
    NotInMlx,             // architecture
    MlxKeepsWholeContext, // window
    MlxCacheTypesDiffer,  // the type that is used
    MlxServerCannotQuantizeCache,
    MlxMayFuseOnThisChip,
    MlxDraftMayNotMatch,
    BeyondTrainedUnstretched, // trained context
    ContextNotEnforced,       // program, context
    ProgramLacksSetting,      // program, setting
    LoadThisDownload,         // model, quant
    TowerLoadedUnasked,       // program
    CacheWithoutFastKernel,
    CacheTypeOverruled, // the type that is used
    NeedsFp8Cache,
    UtilizationLowered, // utilization
    IdleGpus,           // those in use
    BatchAboveMaxSequences,
    TooFewStateBlocks, // blocks
    DraftVocabularyDiffers,
    SpeculationGainsNothing,
    RequestShortened, // prompt, answer
    NeedsFileWithPredictor,
    CheckpointAsksForFp8Cache,
    FileNotListed, // quant or address, plain mix
    TagIsLarger,   // tag, its size
    OneCacheType,  // the type that is used
    OneSlotOnly,
    BareContext,      // context, the GPUs' memory
    OllamaEstimate,   // estimate, free memory
    MicroBatchChosen, // micro-batch
    GpusChosen,       // GPUs in use, GPUs in all
    PlacedByFit,
    ProjectorAlwaysLoads,
    PassedByEnvironment, // variable
};

struct Note {
    Caveat code;
    std::vector<Detail> values;

    bool operator==(const Note&) const = default;
};

/// The one exception that the core throws for bad input. Its code compares with a Fault. A program may throw it with
/// codes of its own, whose category's message is then the sentence for the values.
class Error : public std::exception {
public:
    explicit Error(std::error_code code, std::vector<Detail> values = {}, std::string file = {})
        : m_code(code), m_values(std::move(values)), m_file(std::move(file))
    {
    }

    std::error_code code() const { return m_code; }
    const std::vector<Detail>& values() const { return m_values; }
    const std::string& file() const { return m_file; }
    const char* what() const noexcept override { return "rigfit::Error"; }

    /// Keeps the first name given, which is the file nearest to the cause.
    void blame(const std::string& file);

private:
    std::error_code m_code;
    std::vector<Detail> m_values;
    std::string m_file;
};

/// Returns the value, or throws OutOfRange. NaN is in no range.
template <typename T>
T inRange(const char* name, T value, T least, T most)
{
    if (value >= least && value <= most)
        return value;
    throw Error(Fault::OutOfRange, {name, least, most});
}

template <typename T>
T inRange(const Input& input, T value, T least, T most)
{
    if (value >= least && value <= most)
        return value;
    throw Error(Fault::OutOfRange, {input, least, most});
}

/// Runs `read`, and names `file` in any error that it throws.
template <typename Read>
auto blaming(const std::string& file, const Read& read)
{
    try {
        return read();
    } catch (Error& error) {
        error.blame(file);
        throw;
    }
}

} // namespace rigfit
