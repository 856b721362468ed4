#pragma once

#include "core/formats/parts.h"
#include "core/quant/quantizer.h"

#include <string_view>
#include <vector>

namespace rigfit {

class Fields;
namespace config {
class LayerBuilder;
}

/// How to read the config.json of some of transformers' model types.
struct ConfigReader {
    std::vector<std::string_view> modelTypes;
    /// What transformers' class gives a key that the file leaves out, as a JSON object.
    std::string_view defaults;
    void (*buildLayer)(config::LayerBuilder&) = nullptr;
    /// Adds what the family has beyond its layers, the token table, the last norm and the output matrix.
    void (*complete)(const Fields& config, Model&) = nullptr;
    bool outranksInnerType = false; ///< as a wrapper's type, it counts and that of its `text_config` does not
};

/// What a family's GGUF files do not say of themselves.
struct GgufQuirks {
    bool releasedInMxfp4 = false; ///< experts of that type are the originals
    bool anyImageSize = false;    ///< its image encoder takes any resolution, whatever size the file names
    /// From this trained context on, a file that lists no indexers has one in layers 0, 1, 2, 6, 10 and so on.
    Tokens sharesIndexersFrom;
};

/// What llama.cpp does for a family, whatever a config says. From src/llama-model.cpp and src/models/ of build 10470.
struct LlamaCppQuirks {
    bool ignoresWindow = false;
    Count windowPeriod = 0; ///< every layer slides but the last of each so many; 0 follows the model's own list
    Tokens fixedWindow;
    bool cachesEveryBlock = false;  ///< also blocks that are not loaded or have no attention
    bool cachesIndexValues = false; ///< its index keys have a cache of the ordinary kind, with values
    bool neverUnifies = false;      ///< --kv-unified gives every sequence a cache of the shared size
    bool ownRecipes = false;        ///< its quantizer has rules that RigFit does not follow
    bool oddHeadSize = false;       ///< declares a value head size that no quantized cache divides
    bool refusesTensorSplit = false;
    bool runsMtp = false;
    bool periodStartsFull = false; ///< the layer that does not slide is the first of each period
    Count slidesOnlyAtLayers = 0;  ///< a model of any other depth has no windows
    /// The tensors of a next-token block that it loads even without MTP, as a list for isListed().
    std::string_view alwaysLoaded;

    bool slides(Count layer, Count period) const { return (layer + (periodStartsFull ? 0 : 1)) % period != 0; }
};

/// How the files of Ollama's own converter differ, and what its scheduler does.
struct OllamaQuirks {
    std::string_view architecture; ///< empty where it is llama.cpp's
    bool expandedHeads = false;    ///< a file of that architecture describes them in place of the latent cache
    bool oneSlot = false; ///< it serves one request at a time, whatever OLLAMA_NUM_PARALLEL is (server/sched.go)
};

struct VllmQuirks {
    bool needsBfloat16 = false; ///< its numbers overflow in float16
    bool needsFp8Cache = false; ///< its kernels read no other
    bool padsValues = false;    ///< to the size of a key
};

/// What mlx-lm 0.32 does for a family. From mlx_lm/models/.
struct MlxQuirks {
    bool missing = false;             ///< it has no model of this architecture
    bool rotatesWindows = false;      ///< if not, window layers cache the whole context
    bool ownAttention = false;        ///< computes the scores itself, with no fused kernel and no quantized cache
    bool expandsOlderLatents = false; ///< caches whole heads for DeepSeek V2's generation
};

/// All that goes by a family's name. Adding a family is adding one of these to a list of families.h.
struct Family {
    std::string_view architecture; ///< llama.cpp's name for it
    std::vector<ConfigReader> readers;
    std::vector<FamilyPart> parts;
    GgufQuirks gguf;
    QuantizerQuirks quantizer;
    LlamaCppQuirks llamaCpp;
    OllamaQuirks ollama;
    VllmQuirks vllm;
    MlxQuirks mlx;

    bool isKnown() const { return !architecture.empty(); }
};

const std::vector<Family>& families();

/// An unknown architecture gets the record with no name and no quirks.
const Family& familyNamed(std::string_view architecture);

/// Whether its experts were released in MXFP4 and stay so in every mix of llama.cpp.
bool keepsMxfp4Experts(const Model& model);

} // namespace rigfit
