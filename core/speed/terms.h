#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace rigfit {

/// What time is spent on, as users are told.
enum class Cost : std::uint8_t { Weights, Cache, Ram, Arithmetic, Latency, Link, Bus };
constexpr std::size_t costCount = 7;

/// The ways in which real work takes longer than its memory traffic. docs/time.md gives each one's formula.
enum class Term : std::uint8_t {
    DenseRead,
    ExpertRead,
    StackedMemory,
    TwoDieRead,
    NarrowRead,
    CacheRead,
    NoFlashAttention,
    StateTraffic,
    VectorAttention,
    MatrixAttention,
    Dequantization,
    NarrowQuant,
    VectorBatch,
    MatrixTile,
    MatrixBatch,
    ExpertBatch,
    Layer,
    ExpertLayer,
    BatchedExpertLayer,
    RecurrentLayer,
    OldGpuLayer,
    IntelLayer,
    TwoDieLayer,
    FastLinkLayer,
    BusLayer,
    FastLinkTraffic,
    BusTraffic,
    RamRead,
    RamScaling,
    CpuLayer,
    CpuExpertLayer,
    CpuBatch,
    CpuAttention,
    PromptWideMath,
    PromptNarrowMath,
    PromptExpertMath,
    PromptVectorMath,
    PromptOldGpuMath,
    PromptActivations,
    PromptState,
    PromptAttention,
    PromptNoFlashAttention,
    PromptVectorAttention,
    PromptDenseRead,
    PromptExpertRead,
    PromptUnpacking,
    PromptLayer,
    PromptBusCrossing,
    PromptCpuDenseMath,
    PromptCpuExpertMath,
    PromptCpuAttention,
    RequestSetUp
};
constexpr std::size_t termCount = static_cast<std::size_t>(Term::RequestSetUp) + 1;

constexpr Cost costOf(Term term)
{
    using enum Term;
    switch (term) {
    case DenseRead:
    case ExpertRead:
    case StackedMemory:
    case TwoDieRead:
    case NarrowRead:
    case PromptDenseRead:
    case PromptExpertRead:
    case PromptUnpacking: return Cost::Weights;
    case CacheRead:
    case NoFlashAttention:
    case StateTraffic:
    case VectorAttention:
    case MatrixAttention:
    case CpuAttention:
    case PromptState:
    case PromptAttention:
    case PromptNoFlashAttention:
    case PromptVectorAttention:
    case PromptCpuAttention: return Cost::Cache;
    case RamRead:
    case RamScaling:
    case CpuLayer:
    case CpuExpertLayer:
    case CpuBatch: return Cost::Ram;
    case PromptBusCrossing: return Cost::Bus;
    case Dequantization:
    case NarrowQuant:
    case VectorBatch:
    case MatrixTile:
    case MatrixBatch:
    case ExpertBatch:
    case PromptWideMath:
    case PromptNarrowMath:
    case PromptExpertMath:
    case PromptVectorMath:
    case PromptOldGpuMath:
    case PromptActivations:
    case PromptCpuDenseMath:
    case PromptCpuExpertMath: return Cost::Arithmetic;
    case FastLinkLayer:
    case BusLayer:
    case FastLinkTraffic:
    case BusTraffic: return Cost::Link;
    default: return Cost::Latency;
    }
}

} // namespace rigfit
