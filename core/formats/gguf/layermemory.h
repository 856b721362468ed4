#pragma once

#include "core/formats/gguf/metadata.h"
#include "core/model/model.h"

namespace rigfit {

/// Whether the name of any starts so.
bool hasTensor(const Layer& layer, std::string_view prefix);

/// What the layer at `index` remembers of a sequence, once the model has its tensors. The state is to be read first.
Count stateElementsOf(const Metadata& keys, const Model& model, Count index);
std::optional<Attention> attentionOf(const Metadata& keys, const Model& model, Count index);

} // namespace rigfit
