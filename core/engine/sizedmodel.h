#pragma once

#include "core/base/names.h"
#include "core/engine/activations.h"
#include "core/engine/cachekind.h"
#include "core/engine/holding.h"
#include "core/engine/quants.h"

#include <map>
#include <mutex>

namespace rigfit {

/// The next-token blocks, which are loaded only for MTP.
struct Predictor {
    Count blocks = 0;
    Bytes dense;
    Bytes experts;
    std::optional<CacheKind> cache; ///< of each block
    bool isInFile = false;

    Bytes weights() const { return dense + experts; }
};

/// Where the size of the weights comes from.
enum class WeightsBasis : std::uint8_t { Computed, File, Published, Estimated };
constexpr Names<WeightsBasis, 4> weightsBasisNames{{"computed", "file", "published", "estimated"}};

/// A model as one engine lays it out in one quant. Making one walks every tensor; planning with it does not.
struct SizedModel {
    ModelPtr model;
    const EngineModel* engine = nullptr;
    Quant quant;

    Count parameters = 0;
    Count activeParameters = 0;
    Bytes file;
    Bytes tower; ///< an image encoder that the engine loads with it, beside the file
    Bytes lookupTables;
    Bytes tiedOutput;   ///< the token table, when it is the output matrix too
    WeightGroup output; ///< the last norm and any separate output matrix; its reads include a tied one
    std::vector<SizedLayer> layers;
    LayerSums layerSums;
    std::vector<CacheKind> cacheKinds; ///< the distinct shapes of attention, as the engine treats them
    Activations activations;
    Predictor predictor;
    bool exact = true;
    std::vector<Note> notes;

    /// What an engine is given to load: the model, or the pre-quantized copy that the quant is.
    const Model& checkpoint() const { return quant.copy ? *quant.copy : *model; }
    double bitsPerWeight() const { return 8 * file.real() / real(parameters); }
    bool hasExperts() const { return model->experts > 0; }
    bool isQuantized() const { return bitsPerWeight() < 15; }
    /// A GGUF file's sizes and llama.cpp's recipes are exact. A checkpoint format's are worked out from its design.
    bool hasExactWeights() const;
    WeightsBasis basis() const;
    /// The model's, unless the file is of a revision with another. 0 if unknown.
    Tokens trainedContext() const;
};

using SizedPtr = std::shared_ptr<const SizedModel>;

/// A slot for each block, and one more for the output matrix.
inline Count slotCount(const SizedModel& sized)
{
    return std::ssize(sized.layers) + 1;
}

/// Whether so many GPUs can share every layer's heads.
bool dividesHeads(const SizedModel& sized, Count shards);

SizedPtr sizeModel(const ModelPtr& model, const EngineModel& engine, const Quant& quant);

/// Keeps the models that it has sized, and forgets those that nothing holds once there are many. Threads may share one.
class Sizer {
public:
    SizedPtr operator()(const ModelPtr& model, const EngineModel& engine, const Quant& quant);
    /// In the quant that quantNamed() finds.
    SizedPtr named(const ModelPtr& model, const EngineModel& engine, std::string_view quant);

private:
    static constexpr std::size_t kept = 2048; ///< enough for a search of the catalogue

    std::mutex m_mutex;
    std::size_t m_sweepAt = kept;
    std::map<std::tuple<const Model*, const EngineModel*, std::string, Bytes>, SizedPtr> m_sized;
    std::map<std::tuple<const Model*, const EngineModel*, std::string>, std::weak_ptr<const SizedModel>> m_named;
};

} // namespace rigfit
