#include "core/quant/checkpointquant.h"

#include <algorithm>
#include <functional>

namespace rigfit {

namespace {

constexpr double mxfp4Bits = 4 + 8.0 / 32;

std::vector<CheckpointQuant> allCheckpointQuants()
{
    constexpr double groupOf128 = 4 + (16.0 + 4) / 128;
    std::vector<CheckpointQuant> all{
        {"FP8", 8},
        {"INT8", 8},
        {"NVFP4", 4 + 8.0 / 16, Coverage::LayerMatrices, 8},
        {"MXFP4", mxfp4Bits, Coverage::Experts},
        {"AWQ", groupOf128},
        {"GPTQ", groupOf128},
        {"NF4", 4 + 8.0 / 64 + 32.0 / (64 * 256)}, // with double quantization
    };
    for (const Count bits : {8, 6, 5, 4, 3, 2}) {
        all.push_back(*mlxQuant("affine", bits));
        for (const Count group : {32, 128})
            all.emplace_back(*mlxQuant("affine", bits, group)).name += "-G" + std::to_string(group);
    }
    all.insert(all.end(), {*mlxQuant("mxfp8", 8), *mlxQuant("nvfp4", 4), *mlxQuant("mxfp4", 4)});
    std::ranges::stable_sort(all, std::greater(), &CheckpointQuant::bits);
    return all;
}

} // namespace

double CheckpointQuant::bitsOf(const Tensor& tensor, const Model& model) const
{
    if (coverage == Coverage::AllMatrices && model.mxfp4Experts && tensor.isRoutedExpert() && tensor.isQuantizable())
        return mxfp4Bits; // mlx_lm.convert leaves alone what is quantized already
    if (!tensor.isQuantizable() || tensor.rowLength() % group != 0)
        return 16;
    if (coverage == Coverage::AllMatrices)
        return bits;
    if (coverage == Coverage::Experts && model.experts > 0)
        return tensor.isRoutedExpert() ? bits : 16;
    return tensor.role() == Role::LookupTable || tensor.role() == Role::Output ? 16 : bits;
}

std::span<const CheckpointQuant> checkpointQuants()
{
    static const std::vector<CheckpointQuant> all = allCheckpointQuants();
    return all;
}

std::optional<CheckpointQuant> checkpointQuantNamed(std::string_view name)
{
    const auto quant = std::ranges::find(checkpointQuants(), name, &CheckpointQuant::name);
    return quant == checkpointQuants().end() ? std::nullopt : std::optional(*quant);
}

/// An affine group has a 16-bit scale and bias. One of the floating-point modes has an 8-bit scale.
std::optional<CheckpointQuant> mlxQuant(std::string_view mode, Count bits, std::optional<Count> group)
{
    struct Mode {
        std::string_view key;
        std::string name;
        double groupBits;
        Count usualGroup;
    };
    for (const Mode& known : {Mode{"affine", "MLX" + std::to_string(bits), 32, 64}, Mode{"mxfp4", "MLX-MXFP4", 8, 32},
                              Mode{"nvfp4", "MLX-NVFP4", 8, 16}, Mode{"mxfp8", "MLX-MXFP8", 8, 32}}) {
        if (known.key == mode) {
            const Count size = group.value_or(known.usualGroup);
            return CheckpointQuant{.name = known.name,
                                   .bits = real(bits) + known.groupBits / real(size),
                                   .coverage = Coverage::AllMatrices,
                                   .group = size};
        }
    }
    return std::nullopt;
}

} // namespace rigfit
