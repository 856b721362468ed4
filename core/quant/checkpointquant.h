#pragma once

#include "core/model/model.h"

#include <span>
#include <string_view>

namespace rigfit {

enum class Coverage : std::uint8_t {
    LayerMatrices, ///< embeddings, the output matrix, norms and routers stay at 16 bits
    Experts,       ///< only the routed experts, if the model has any
    AllMatrices,   ///< only the norms stay at 16 bits
};

/// A format of safetensors checkpoints.
struct CheckpointQuant {
    std::string name;
    double bits; ///< of a quantized weight, with its share of scales and zero points
    Coverage coverage = Coverage::LayerMatrices;
    double recurrentBits = 0; ///< the least that its usual recipes give a recurrent block's projections
    Count group = 1;          ///< a matrix whose rows are not whole groups stays at 16 bits

    double bitsOf(const Tensor& tensor, const Model& model) const;
};

/// Widest first.
std::span<const CheckpointQuant> checkpointQuants();
std::optional<CheckpointQuant> checkpointQuantNamed(std::string_view name);

/// One of MLX's formats. `mode` is "affine", "mxfp4", "nvfp4" or "mxfp8", and any other gives nothing.
std::optional<CheckpointQuant> mlxQuant(std::string_view mode, Count bits, std::optional<Count> group = {});

} // namespace rigfit
