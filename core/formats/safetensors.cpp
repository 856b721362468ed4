#include "core/formats/safetensors.h"

#include "core/base/fields.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/bytereader.h"
#include "core/formats/modulenames.h"

#include <nlohmann/json.hpp>

#include <map>

namespace rigfit {
namespace {

/// Checkpoints and GGUF files name and cut their tensors differently, but agree on these parts.
enum class Part : std::uint8_t { Lookup, Output, Experts, Rest, Tower, NotLoaded };

Part partOf(const CheckpointTensor& tensor, const Model& model)
{
    const std::string& name = tensor.name;
    if (config::isTowerName(name))
        return Part::Tower;
    if (contains(name, "mtp") || config::layerInName(name).value_or(0) >= model.loadedLayers())
        return Part::NotLoaded;
    if (contains(name, "embed_tokens") || contains(name, "embedding"))
        return Part::Lookup;
    if (contains(name, "lm_head") || contains(name, "output_layer"))
        return model.isTied() ? Part::NotLoaded : Part::Output;
    return contains(name, ".experts.") ? Part::Experts : Part::Rest;
}

Part partOf(const Tensor& tensor, bool loaded, const std::map<Part, Bytes>& found)
{
    if (!loaded)
        return Part::NotLoaded;
    Part part = Part::Rest;
    if (tensor.role() == Role::LookupTable)
        part = Part::Lookup;
    else if (tensor.role() == Role::Output)
        part = Part::Output;
    else if (tensor.isRoutedExpert())
        part = Part::Experts;
    return found.contains(part) ? part : Part::Rest;
}

} // namespace

std::vector<CheckpointTensor> readSafetensorsHeader(std::string_view start)
{
    ByteReader reader(start);
    const Json json = parseJson(reader.bytes(reader.length(limits::fileHeader.count(), "safetensors")));
    const Fields header(json);
    if (!json.is_object())
        throw Error(Fault::HeaderDamaged, {"safetensors"});

    std::vector<CheckpointTensor> tensors;
    for (const std::string& name : header.keys()) {
        if (name == "__metadata__")
            continue;
        const Fields entry = header.object(name.c_str());
        const std::vector<Count> span = entry.counts("data_offsets", limits::tensorElements);
        if (span.size() != 2 || span[1] < span[0])
            throw Error(Fault::HeaderDamaged, {name});
        Count elements = 1;
        for (const Count length : entry.counts("shape", limits::tensorElements))
            elements = checkedProduct(elements, length);
        tensors.push_back({name, entry.text("dtype"), Bytes(span[1] - span[0]), elements});
    }
    return tensors;
}

ParameterCount parametersIn(const std::vector<CheckpointTensor>& tensors)
{
    ParameterCount count{.hasTowers = false};
    for (const CheckpointTensor& tensor : tensors) {
        if (!config::isTowerName(tensor.name) && !contains(tensor.name, "_scale"))
            count.parameters = checkedSum(count.parameters, tensor.elements);
    }
    return count;
}

void applyCheckpointSizes(Model& model, const std::vector<CheckpointTensor>& tensors)
{
    std::map<Part, Bytes> sizes;
    Bytes total;
    Bytes singles;
    for (const CheckpointTensor& tensor : tensors) {
        sizes[partOf(tensor, model)] += tensor.size;
        total += tensor.size;
        singles += tensor.type == "F32" ? tensor.size : Bytes();
    }
    if (sizes[Part::Rest].isZero())
        throw Error(Fault::ShardsDisagree);

    // Each part's bytes are shared out in proportion to what the config led us to expect, with nothing lost.
    const auto partAt = [&](const Tensor& tensor, Count layer) {
        return partOf(tensor, layer < 0 || !model.layers[layer].predictsAhead, sizes);
    };
    const auto expectedOf = [](const Tensor& tensor) { return tensor.stored.value_or(Bytes(2 * tensor.elements())); };
    std::map<Part, Bytes> expected;
    forEachTensor(model,
                  [&](const Tensor& tensor, Count layer) { expected[partAt(tensor, layer)] += expectedOf(tensor); });
    std::map<Part, Bytes> left = sizes;
    storeSizes(model, [&](const Tensor& tensor, Count layer) {
        const Part part = partAt(tensor, layer);
        const Bytes share = expectedOf(tensor);
        const Bytes stored =
            expected[part].isZero() ? Bytes() : left[part].scaled(share.real() / expected[part].real());
        left[part] = left[part] - stored;
        expected[part] = expected[part] - share;
        return stored;
    });

    if (model.container == Container::None && singles > total / 2)
        model.format = "F32";
    model.container = Container::Safetensors;
    std::erase_if(model.notes, [](const Note& note) {
        return note.code == Caveat::TowerNotCounted || note.code == Caveat::UnknownCheckpointFormat;
    });
    if (sizes[Part::Tower].isZero()) {
        model.vision.reset();
    } else {
        model.vision = model.vision.value_or(VisionTower{});
        model.vision->weights = sizes[Part::Tower];
        model.vision->estimated = false;
    }
}

} // namespace rigfit
