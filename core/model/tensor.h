#pragma once

#include "core/base/units.h"

#include <array>
#include <optional>
#include <string>

namespace rigfit {

/// What a quantizer takes a tensor for. llama.cpp goes by the name alone (src/llama-quant.cpp), and so do we.
enum class Role : std::uint8_t {
    Output,
    LookupTable,
    Query,
    Key,
    Value,
    AttentionOutput,
    Gate,
    Up,
    Down,
    OtherMatrix,
    KeptHalf,   ///< never quantized, and 16 bits wide
    KeptSingle, ///< never quantized, and 32 bits wide in a GGUF file
};

/// The row length comes first, as in GGUF.
using Shape = std::array<Count, 3>;

class Tensor {
public:
    /// `name` is the GGUF name without its `blk.N.` prefix.
    Tensor(std::string name, Shape shape);

    const std::string& name() const { return m_name; }
    const Shape& shape() const { return m_shape; }
    Count rowLength() const { return m_shape[0]; }
    Count elements() const { return m_elements; }
    Role role() const { return m_role; }
    bool isQuantizable() const { return m_role < Role::KeptHalf; }
    bool isRoutedExpert() const { return m_routedExpert; }

    bool operator==(const Tensor&) const = default;

    /// Its size in the file or checkpoint that the model was read from.
    std::optional<Bytes> stored;

private:
    std::string m_name;
    Shape m_shape;
    Count m_elements;
    Role m_role;
    bool m_routedExpert;
};

} // namespace rigfit
