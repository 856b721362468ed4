#include "core/formats/config/visionreader.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>

namespace rigfit::config {
namespace {

/// Parameters between the encoder and the language model.
double projectorParameters(const Fields& vision, const std::string& kind, double width, double hidden)
{
    if (vision.has("spatial_merge_size")) {
        const double merged = width * std::pow(real(vision.count("spatial_merge_size", 64)), 2);
        const auto mergers = 1 + std::ssize(vision.counts("deepstack_visual_indexes", limits::layers));
        return real(mergers) * merged * (merged + hidden);
    }
    if (kind == "pixtral")
        return 4 * width * width + (width + hidden) * hidden;
    if (vision.has("projector_output_dim")) {
        const double middle = real(vision.count("projector_output_dim", limits::width));
        return middle * (4 * width + middle + hidden);
    }
    return width * hidden;
}

std::optional<VisionTower> estimateTower(const Fields& vision, const Model& model)
{
    const Count layers = vision.countOr({"num_hidden_layers", "depth"}, limits::layers, 0);
    VisionTower tower;
    tower.width = vision.countOr({"embed_dim", "hidden_size"}, limits::width, 0);
    if (layers == 0 || tower.width == 0)
        return std::nullopt;
    tower.feedForwardWidth =
        vision.countOr("intermediate_size", limits::width, std::min(4 * tower.width, limits::width));
    tower.heads = vision.countOr({"num_attention_heads", "num_heads"}, limits::heads, 0);
    const Count patchSize = vision.countOr("patch_size", limits::heads, 0);
    const Count imageSize = vision.countOr("image_size", limits::width, 0);
    tower.patches = reservedPatches(imageSize, patchSize);

    const std::string kind = vision.text("model_type");
    const bool gated = kind == "pixtral" || kind.starts_with("gemma4") || vision.text("hidden_act") == "silu";
    const double width = real(tower.width);
    const double positions = real(vision.countOr("num_position_embeddings", limits::vocabulary, 0)) +
                             2 * real(vision.countOr("position_embedding_size", limits::vocabulary, 0)) +
                             (contains(kind, "siglip") ? real(tower.patches) : 0);
    const double pixels = 3 * real(patchSize * patchSize * vision.countOr("temporal_patch_size", 64, 1));
    const double parameters = real(layers) * width * (4 * width + (gated ? 3 : 2) * real(tower.feedForwardWidth)) +
                              width * (positions + pixels) +
                              projectorParameters(vision, kind, width, real(model.hiddenSize));
    tower.weights = Bytes::nearest(2 * inRange("vision_config", parameters, 1.0, real(limits::parameters)));
    return tower;
}

} // namespace

Count reservedPatches(Count imageSize, Count patchSize)
{
    constexpr Count warmUpSide = 92;
    const Count side = imageSize > 0 && patchSize > 0 ? std::min(imageSize / patchSize, warmUpSide) : warmUpSide;
    return side * side;
}

void readVisionTower(const Fields& top, Model& model)
{
    const auto vision = top.optionalObject("vision_config");
    if (vision)
        model.vision = estimateTower(*vision, model);
    if ((vision && !model.vision) || top.has("audio_config"))
        model.notes.push_back({Caveat::TowerNotCounted});
}

} // namespace rigfit::config
