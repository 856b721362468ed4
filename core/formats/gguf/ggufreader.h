#pragma once

#include "core/formats/gguf/ggufheader.h"
#include "core/model/model.h"

namespace rigfit {

/// The model in a GGUF file, given the header of every shard in order. The file's name tells a publisher's own mix,
/// such as UD-Q4_K_XL, from the standard one that the header claims.
Model readGgufModel(const std::vector<GgufHeader>& shards, std::string_view fileName = {});

/// The image encoder in an mmproj file.
VisionTower readGgufProjector(const GgufHeader& header);

} // namespace rigfit
