#pragma once

#include "core/engine/scenario.h"

namespace rigfit::mlx {

/// One type serves keys and values. In groups of 64, MLX's 8 and 4 bits cost exactly what q8_0 and q4_0 do.
CacheTypes cacheTypesOf(const Scenario& scenario);

/// For each layer, the attention that mlx-lm keeps a cache for, given that of the layers that it loads.
std::vector<std::optional<Attention>> cacheShapes(const Model& model, std::vector<std::optional<Attention>> loaded);

/// The tokens that a layer's cache has room for while a sequence of `context` is decoded.
Tokens cachedTokens(const CacheKind& kind, Tokens context);

bool takesQuantizedCache(const SizedModel& sized);

} // namespace rigfit::mlx
