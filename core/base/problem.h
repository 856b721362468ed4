#pragma once

#include "core/base/units.h"

#include <exception>
#include <string>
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
    Unexpected,     // what the exception says
    FileUnreadable, // the system's reason
    FileUnwritable, // the system's reason
    FileEmpty,
    FileTooLarge, // limit
    WebPage,
    LfsPointer,
    NotJson,            // line
    JsonTooDeep,        // limit
    NotAModel,          //
    KeyMissing,         // key
    KeyInvalid,         // key
    ListTooShort,       // key, items that it has
    OutOfRange,         // key or option, least, most
    NotANumber,         // option, text, example
    AmbiguousNumber,    // option, text
    UnknownName,        // option, name, nearest names
    OptionMissing,      // option
    OptionsConflict,    // option, option
    MoreValuesThanGpus, // option, values, GPUs
    Encoder,            // architecture
    CannotSize,         // architecture
    HeaderTruncated,
    HeaderDamaged,    // the key or tensor being read
    GgufVersion,      // version
    TooManyTensors,   // limit
    TooManyKeys,      // limit
    ShardMissing,     // file name
    ShardsDisagree,   //
    IsProjector,      //
    NotAProjector,    //
    NoVisionTower,    //
    QuantNotLoadable, // quant, engine
    FormatUnknown,    // quantization method
    CacheNotLoadable, // cache type, engine
    QuantizedValuesNeedFlashAttention,
    LatentCacheTypesDiffer,
    HeadsNotDivisible,   // tensor-parallel size, heads, KV heads
    NeedsGpu,            // engine
    DeviceNotSupported,  // engine, device
    MixedVendors,        // engine
    SeveralMachines,     // device
    BackendNotForDevice, // backend, device
    BackendNotForEngine, // backend, engine
    QuantNotOnDevice,    // quant, device, quants that run there
    NeedsBfloat16,       // engine
    HeadNotQuantizable,
    TooManySlots,           // limit
    DraftVocabularyDiffers, // the model's tokens, the draft's
    NotOurFormat,           // expected format
    NewerFormat,            // version
    LogWithoutMemory,
    BenchWithoutDecoding,
    BenchOfOtherModel, // billions of parameters measured, billions planned
    WouldOverwrite,
    HubBadName, // text
    HubOfflineMode,
    HubUnreachable, // host
    HubStalled,
    HubCutOff,
    HubGated,
    HubMissing,
    HubBadToken,
    HubRateLimited, // seconds to wait
    HubFailed,      // HTTP status
    HubBadRedirect,
    HubNoModel,
    Cancelled,
};

/// Something doubtful about an answer that is given all the same.
enum class Caveat : std::uint8_t {
    TypedIn,
    UnfamiliarArchitecture, // architecture
    UnfamiliarTensors,      // architecture
    UnknownTensorType,
    UnknownCheckpointFormat, // quantization method
    TowerNotCounted,
    ApproximateRecipe,    // architecture
    BeyondTrainedContext, // trained context
    WindowIgnored,        // window
    OptionIgnored,        // option, engine
    NoExpertsToMove,
    SplitDoesNotMatchGpus,
    OneMemory,
    MixedVendors,
    NeedsOtherRelease, // engine, device
    NeedsPlugin,       // plugin
    LoadedAsFloat16,
    Nvfp4RecipesDiffer,
    CacheWithoutFastKernel,
    CacheTypeOverruled, // the type that is used
    UtilizationLowered, // utilization
    IdleGpus,           // tensor-parallel size
    BatchAboveMaxSequences,
    TooFewStateBlocks, // blocks
    DraftVocabularyDiffers,
    DraftSpeedNotModelled,
    CheckpointAsksForFp8Cache,
};

struct Note {
    Caveat code;
    std::vector<Detail> values;

    bool operator==(const Note&) const = default;
};

/// The one exception that the core throws for bad input.
class Error : public std::exception {
public:
    explicit Error(Fault code, std::vector<Detail> values = {}, std::string file = {})
        : m_code(code), m_values(std::move(values)), m_file(std::move(file))
    {
    }

    Fault code() const { return m_code; }
    const std::vector<Detail>& values() const { return m_values; }
    const std::string& file() const { return m_file; }
    const char* what() const noexcept override { return "rigfit::Error"; }

    /// Keeps the first name given, which is the file nearest to the cause.
    void blame(const std::string& file);

private:
    Fault m_code;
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
