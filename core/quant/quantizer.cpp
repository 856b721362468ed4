#include "core/quant/quantizer.h"

#include "core/base/text.h"

#include <algorithm>

namespace rigfit {
namespace {

using enum BlockType;

/// A row must be a whole number of blocks.
BlockType fittingRow(BlockType type, Count rowLength)
{
    constexpr Count largestBlock = 256; // which all others divide
    if (rowLength % largestBlock == 0 || rowLength % blockOf(type).elements == 0)
        return type;
    if (rowLength % 32 != 0)
        return F16;
    switch (type) {
    case Q6_K: return Q8_0;
    case Q5_K: return Q5_1;
    case Q4_K: return Q5_0;
    case Q3_K:
    case Q2_K: return Q4_0;
    default: return Iq4Nl;
    }
}

/// Whether IQ3_XXS gives the tensor a type that cannot be made without an importance matrix.
bool staysAtImatrixType(const Tensor& tensor)
{
    constexpr std::array roles{Role::Query, Role::Key, Role::Gate, Role::Up, Role::OtherMatrix};
    return std::ranges::count(roles, tensor.role()) > 0 && fittingRow(Iq3Xxs, tensor.rowLength()) == Iq3Xxs;
}

bool countsTensors(When when)
{
    using enum When;
    return when != Always && when != Grouped && when != FourExperts && when != EightExperts && when != NoImatrix;
}

} // namespace

Quantizer::Quantizer(const Model& model, const Mix& mix, QuantizerQuirks quirks)
    : m_model(model), m_mix(mix), m_quirks(quirks), m_tied(model.isTied())
{
    const auto asked = std::ranges::find_if(
        model.layers, [&](const Layer& layer) { return layer.attention || !quirks.headsAreModelWide; });
    if (asked != model.layers.end() && asked->attention) {
        const Attention& attention = *asked->attention;
        m_grouped = attention.heads / attention.kvHeads >= 4;
        m_seventyBillion =
            model.layers.size() == 80 &&
            (quirks.seventyBillion == SeventyBillion::At80Layers ||
             (quirks.seventyBillion == SeventyBillion::At80GroupedLayers && attention.kvHeads < attention.heads));
    }
    const auto note = [&](std::span<const Tensor> tensors, Count times) {
        m_valueTensors += times * std::ranges::count(tensors, Role::Value, &Tensor::role);
        m_needsImatrix = m_needsImatrix || std::ranges::any_of(tensors, staysAtImatrixType);
    };
    note(model.tensors, 1);
    for (const LayerKind& kind : layerKindsOf(model))
        note(kind.first->tensors, kind.count);
}

bool Quantizer::dependsOnPlace(const Tensor& tensor) const
{
    return std::ranges::any_of(
        m_mix.rules, [&](const MixRule& rule) { return rule.role == tensor.role() && countsTensors(rule.when); });
}

Bytes Quantizer::sizeOf(const Tensor& tensor, Count layer)
{
    if (m_mix.base == F32)
        return bytesOf(F32, tensor.elements());
    if (!tensor.isQuantizable()) {
        if (m_model.container == Container::Gguf)
            return *tensor.stored;
        return bytesOf(convertedType(tensor).value_or(tensor.role() == Role::KeptHalf ? F16 : F32), tensor.elements());
    }
    const bool asConverted = blockOf(m_mix.base).elements == 1;
    BlockType type = wantedType(tensor, layer);
    if (m_model.mxfp4Experts && tensor.isRoutedExpert() && (asConverted || !m_quirks.requantizesMxfp4))
        type = Mxfp4;
    else if (asConverted)
        type = convertedType(tensor).value_or(type);
    return bytesOf(fittingRow(type, tensor.rowLength()), tensor.elements());
}

std::optional<BlockType> Quantizer::convertedType(const Tensor& tensor) const
{
    for (const ConvertedType& converted : m_quirks.converted) {
        if (contains(tensor.name(), converted.namePart))
            return converted.type;
    }
    return std::nullopt;
}

BlockType Quantizer::wantedType(const Tensor& tensor, Count layer)
{
    const Role role = tensor.role();
    const Count blockLength = blockOf(m_mix.base).elements;
    if (blockLength == 1)
        return m_mix.base;
    if (role == Role::Output || (role == Role::LookupTable && m_tied))
        return tensor.rowLength() % blockLength == 0 ? m_mix.output : Q8_0;
    if (m_mix.base == Mxfp4)
        return tensor.shape()[2] > 1 && (tensor.isRoutedExpert() || !m_quirks.mxfp4OnlyForExperts) ? Mxfp4 : Q8_0;

    const Count seen = m_seen.at(static_cast<std::size_t>(role))++;
    const bool byLayer = role != Role::Value && m_model.experts > 1 && !m_mix.underThreeBits;
    const Count total = role == Role::Value ? m_valueTensors : std::ssize(m_model.layers) * m_model.passes;
    const auto rule = std::ranges::find_if(m_mix.rules, [&](const MixRule& candidate) {
        return candidate.role == role && applies(candidate.when, byLayer ? layer : seen, total);
    });
    const BlockType type = rule == m_mix.rules.end() ? m_mix.base : rule->type;
    if (m_mix.underThreeBits)
        return type;
    if (m_model.experts == 8 && (role == Role::Value || role == Role::Key))
        return Q8_0;
    return m_seventyBillion && role == Role::Value && (type == Q3_K || type == Q4_K) ? Q5_K : type;
}

bool Quantizer::applies(When when, Count place, Count total) const
{
    const bool middle = place >= total / 8 && place < 7 * total / 8;
    const bool favoured = !middle || (place - total / 8) % 3 == 2;
    switch (when) {
    case When::Always: return true;
    case When::FirstTwo: return place < 2;
    case When::FirstFour: return place < 4;
    case When::FirstSixteenth: return place < total / 16;
    case When::Early: return place < total / 8;
    case When::Middle: return middle;
    case When::Favoured: return favoured;
    case When::NoImatrix: return !m_needsImatrix;
    case When::EarlyWithNoImatrix: return !m_needsImatrix && place < total / 8;
    case When::Grouped: return m_grouped;
    case When::FourExperts: return m_model.experts >= 4;
    case When::EightExperts: return m_model.experts == 8;
    case When::FavouredOfEightExperts: return m_model.experts == 8 && favoured;
    }
    return false;
}

} // namespace rigfit
