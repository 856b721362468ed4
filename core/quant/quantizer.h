#pragma once

#include "core/quant/mix.h"

namespace rigfit {

/// Gives each tensor the type that llama-quantize would. It counts tensors as it goes, so ask for each one once, in
/// the order of forEachTensor.
class Quantizer {
public:
    Quantizer(const Model& model, const Mix& mix);

    Bytes sizeOf(const Tensor& tensor, Count layer);

private:
    BlockType wantedType(const Tensor& tensor, Count layer);
    bool applies(When when, Count place, Count total) const;

    const Model& m_model;
    const Mix& m_mix;
    bool m_tied;
    bool m_grouped = false;
    bool m_needsImatrix = false;
    bool m_seventyBillion = false;
    Count m_valueTensors = 0;
    std::array<Count, static_cast<std::size_t>(Role::KeptHalf)> m_seen{};
};

} // namespace rigfit
