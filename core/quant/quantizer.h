#pragma once

#include "core/quant/mix.h"

namespace rigfit {

/// When llama.cpp takes a model for its type "70B", whose value matrices get more bits.
enum class SeventyBillion : std::uint8_t { Never, At80Layers, At80GroupedLayers };

/// Matrices that a family's converter writes in a type of its own choice, whatever it is asked for.
struct ConvertedType {
    std::string_view namePart;
    BlockType type;
};

/// What llama-quantize does differently for a family.
struct QuantizerQuirks {
    /// It asks layer 0 for the head counts. This family's linear layers report the model's; other mixers report none.
    bool headsAreModelWide = false;
    SeventyBillion seventyBillion = SeventyBillion::Never;
    /// Experts that were released in MXFP4 stay so only in the converter's file, and in MXFP4_MOE.
    bool requantizesMxfp4 = false;
    bool mxfp4OnlyForExperts = false; ///< MXFP4_MOE leaves out the stacked matrices of latent attention
    std::span<const ConvertedType> converted;
};

/// Gives each tensor the type that llama-quantize would. It counts tensors as it goes, so ask for each one once, in
/// the order of forEachTensor.
class Quantizer {
public:
    Quantizer(const Model& model, const Mix& mix, QuantizerQuirks quirks);

    Bytes sizeOf(const Tensor& tensor, Count layer);
    /// If not, such a tensor has one size in every layer, and need be asked for only once.
    bool dependsOnPlace(const Tensor& tensor) const;

private:
    std::optional<BlockType> convertedType(const Tensor& tensor) const;
    BlockType wantedType(const Tensor& tensor, Count layer);
    bool applies(When when, Count place, Count total) const;

    const Model& m_model;
    const Mix& m_mix;
    QuantizerQuirks m_quirks;
    bool m_tied;
    bool m_grouped = false;
    bool m_needsImatrix = false;
    bool m_seventyBillion = false;
    Count m_valueTensors = 0;
    std::array<Count, static_cast<std::size_t>(Role::KeptHalf)> m_seen{};
};

} // namespace rigfit
