#include "core/quant/checkpointquant.h"

#include <algorithm>

namespace rigfit {

double CheckpointQuant::bitsOf(const Tensor& tensor, const Model& model) const
{
    if (!tensor.isQuantizable())
        return 16;
    if (coverage == Coverage::AllMatrices)
        return bits;
    if (coverage == Coverage::Experts && model.experts > 0)
        return tensor.isRoutedExpert() ? bits : 16;
    return tensor.role() == Role::LookupTable || tensor.role() == Role::Output ? 16 : bits;
}

std::span<const CheckpointQuant> checkpointQuants()
{
    constexpr double groupOf128 = 4 + (16.0 + 4) / 128;
    static const std::vector<CheckpointQuant> all{
        {"MLX8", 8 + 32.0 / 64, Coverage::AllMatrices},
        {"FP8", 8},
        {"INT8", 8},
        {"NVFP4", 4 + 8.0 / 16, Coverage::LayerMatrices, 8},
        {"MLX4", 4 + 32.0 / 64, Coverage::AllMatrices},
        {"MXFP4", 4 + 8.0 / 32, Coverage::Experts},
        {"AWQ", groupOf128},
        {"GPTQ", groupOf128},
        {"NF4", 4 + 8.0 / 64 + 32.0 / (64 * 256)}, // with double quantization
    };
    return all;
}

std::optional<CheckpointQuant> checkpointQuantNamed(std::string_view name)
{
    const auto quant = std::ranges::find(checkpointQuants(), name, &CheckpointQuant::name);
    return quant == checkpointQuants().end() ? std::nullopt : std::optional(*quant);
}

} // namespace rigfit
