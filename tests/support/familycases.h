#pragma once

#include "core/base/units.h"

#include <string>
#include <vector>

namespace rigfit::fixtures {

/// A small model of one family, with its sizes worked out apart from the reader.
struct FamilyCase {
    std::string name;         ///< unique: its model type, and what tells it from another case of that type
    std::string architecture; ///< the name of its `Family`
    std::string config;       ///< a whole config.json
    Count parameters = 0;     ///< of its GGUF file, with any next-token blocks
    Count cacheBytes = 0;     ///< llama.cpp's, for one sequence of `tiny::context` tokens at f16
    Count stateBytes = 0;
    bool exact = true; ///< false where llama.cpp cannot convert the family
};

/// The lists of cases/, joined.
const std::vector<FamilyCase>& familyCases();

std::vector<FamilyCase> denseCases();
std::vector<FamilyCase> llamaLikeCases();
std::vector<FamilyCase> gemmaCases();
std::vector<FamilyCase> expertCases();
std::vector<FamilyCase> routedCases();
std::vector<FamilyCase> windowedCases();
std::vector<FamilyCase> hybridCases();
std::vector<FamilyCase> latentCases();
std::vector<FamilyCase> sparseCases();

/// tinyConfig() of that `model_type`.
std::string tinyConfigOf(std::string_view modelType, std::string_view changes = {});
/// The same with 4 experts of width 128, of which 2 are active.
std::string tinyExpertsOf(std::string_view modelType, std::string_view changes = {});
/// The same with the latent attention of `tiny::latent`.
std::string tinyLatentOf(std::string_view modelType, std::string_view changes);
/// DeepSeek V4 with keys of 64, index keys of 32, and layers that pool 0, 4, 128 and 4 tokens.
std::string tinyPoolingConfig();
/// tinyConfig()'s model as Mistral's params.json. `more` is the inside of a JSON object.
std::string tinyParams(std::string_view more = {});

/// The parts of tinyConfig()'s model: parameters, and then bytes of cache.
namespace tiny {

constexpr Count hidden = 256;
constexpr Count norm = hidden;
constexpr Count table = 1000 * hidden; ///< the token table, or an output matrix
constexpr Count tiedEnds = table + norm;
constexpr Count ends = 2 * table + norm;
constexpr Count queries = Count{4} * 64;
constexpr Count keys = Count{2} * 64;
constexpr Count attention = hidden * (2 * queries + 2 * keys);
constexpr Count qkvBiases = queries + 2 * keys;
constexpr Count headNorms = Count{2} * 64;

constexpr Count gated(Count width)
{
    return 3 * hidden * width;
}

/// Gated experts with their router.
constexpr Count routed(Count experts, Count width)
{
    return experts * (gated(width) + hidden);
}

constexpr Count dense = gated(512);
constexpr Count expert = gated(128);
constexpr Count fourExperts = routed(4, 128);
constexpr Count routerBias = 4;
constexpr Count llamaLayer = 2 * norm + attention + dense;
/// What makes a layer a next-token block: a projection of two inputs, and three norms.
constexpr Count predictor = 2 * hidden * hidden + 3 * norm;

constexpr Count context = 4096;
constexpr Count windowCells = 768; ///< a window of 128 and a micro-batch of 512, padded to 256
constexpr Count cell = 2 * keys * 2;
constexpr Count full = context * cell;
constexpr Count window = windowCells * cell;
constexpr Count f32 = 4;

/// A latent vector of 96 with a rotary part of 32, for 4 heads of 64.
constexpr Count latentQueries = Count{4} * (64 + 32);
constexpr Count latent = hidden * latentQueries + hidden * (96 + 32) + 96 + 96 * (2 * queries) + queries * hidden;
constexpr Count latentCache = context * (96 + 32) * 2;
constexpr Count indexer = hidden * (128 + 256 + 2) + 128 + 128;

/// Kimi Delta Attention with 2 heads of 32 and a kernel of 4, and two gates of rank 32.
constexpr Count kimiDelta = 3 * (hidden + 4) * 64 + 2 * (hidden + 64) * 32 + 2 * hidden + 2 + 64 + 32 + 64 * hidden;

} // namespace tiny

} // namespace rigfit::fixtures
