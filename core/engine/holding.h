#pragma once

#include "core/base/units.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

namespace rigfit {

/// Tensors that are placed together.
struct WeightGroup {
    Bytes bytes;
    Bytes largestTensor;
    double readBytes = 0;      ///< for one token
    double readParameters = 0; ///< for one token

    WeightGroup& operator+=(const WeightGroup& other)
    {
        bytes += other.bytes;
        largestTensor = std::max(largestTensor, other.largestTensor);
        readBytes += other.readBytes;
        readParameters += other.readParameters;
        return *this;
    }
};

struct SizedLayer {
    WeightGroup dense;
    WeightGroup experts;
    std::optional<std::size_t> cacheKind; ///< index into SizedModel::cacheKinds
    Bytes state;                          ///< of one sequence
    bool loaded = true;
    Count runs = 1; ///< passes of a looped model that this slot serves, each with a cache
};

/// A count for each of SizedModel::cacheKinds. Few models have so many that it needs the heap.
class CountsByKind {
public:
    CountsByKind() = default;
    explicit CountsByKind(std::size_t kinds) : m_others(kinds - std::min(kinds, usualKinds)) {}

    Count& operator[](std::size_t kind) { return kind < usualKinds ? m_first.at(kind) : m_others[kind - usualKinds]; }
    Count operator[](std::size_t kind) const
    {
        return kind < usualKinds ? m_first.at(kind) : m_others[kind - usualKinds];
    }
    bool operator==(const CountsByKind&) const = default;

private:
    static constexpr std::size_t usualKinds = 3;

    std::array<Count, usualKinds> m_first{};
    std::vector<Count> m_others;
};

/// The part of a model that one memory holds. None of it depends on the context.
struct Holding {
    WeightGroup dense;
    WeightGroup experts;
    Bytes tables; ///< lookup tables, and the copy of one that serves as output matrix
    Bytes state;  ///< of one sequence
    CountsByKind cacheLayers;
    Count heldSlots = 0; ///< layers, with the output as one more
    Count layers = 0;
    Count layerRuns = 0; ///< layers that one token passes, which is more in a looped model
    Count expertLayers = 0;
    Count recurrentLayers = 0;

    Bytes weights() const { return dense.bytes + experts.bytes + tables; }
};

/// The layers from `first` up to `end`, which is not one of them.
struct LayerRange {
    Count first = 0;
    Count end = 0;
};

/// Running sums over a model's layers, as a search deals them out thousands of times.
class LayerSums {
public:
    LayerSums() = default;
    LayerSums(std::span<const SizedLayer> layers, std::size_t cacheKinds);

    /// The experts of some layers and all else of others. A group's largest tensor is known only if it starts at the
    /// first layer, as those in RAM do, and is otherwise 0.
    Holding holding(LayerRange allButExperts, LayerRange experts) const;
    /// Of all layers, which leaves out the token table and the output.
    Bytes weights() const { return m_ofFirst.back().dense.bytes + m_ofFirst.back().experts.bytes; }
    /// Of one sequence, in all layers.
    Bytes state() const { return m_ofFirst.back().state; }
    /// How many layers, or passes through them, have the kind at this index of SizedModel::cacheKinds.
    Count cachesOfKind(std::size_t kind) const { return std::span(m_cachesOfFirst).last(m_cacheKinds)[kind]; }

private:
    struct Sums {
        WeightGroup dense;
        WeightGroup experts;
        Bytes state;
        Count layers = 0;
        Count layerRuns = 0;
        Count expertLayers = 0;
        Count recurrentLayers = 0;
    };

    std::vector<Sums> m_ofFirst; ///< of the first so many layers
    std::size_t m_cacheKinds = 0;
    std::vector<Count> m_cachesOfFirst; ///< likewise, in rows with a count for each kind
};

} // namespace rigfit
