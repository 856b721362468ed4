#pragma once

#include "core/base/fields.h"
#include "core/model/model.h"

namespace rigfit::config {

enum class QkNorm : std::uint8_t { None, PerHead, FullWidth };
enum class OutputGate : std::uint8_t { None, InQuery, Separate, PerHead };
enum class FeedForward : std::uint8_t { Gated, FusedGate, Ungated };

struct AttentionStyle {
    bool qkvBias = false;
    bool outputBias = false;
    bool fused = false;
    bool sinks = false;
    bool keysServeAsValues = false;
    QkNorm norm = QkNorm::None;
    OutputGate gate = OutputGate::None;
};

struct ExpertStyle {
    Count sharedWidth = 0;
    bool sharedGate = false;
    bool routerBias = false; ///< the load-balancing bias of DeepSeek-V3's routing
    bool biases = false;
    FeedForward form = FeedForward::Gated;
    Count latentWidth = 0; ///< what routed experts take and give, where that is not the hidden size
};

struct MambaShape {
    Count inner;
    Count heads;
    Count groups;
    Count state;
    Count kernel;
};

/// Builds one layer out of the few kinds of block that all families share, with the tensors that llama.cpp's
/// converter writes for each.
class LayerBuilder {
public:
    LayerBuilder(const Fields& config, const Model& model, Count index);

    const Fields& config() const { return m_config; }
    const Model& model() const { return m_model; }
    Count index() const { return m_index; }
    Count hidden() const { return m_model.hiddenSize; }
    Layer take() { return std::move(m_layer); }

    /// The attention that the config's usual keys describe, with no window.
    Attention plainAttention() const;
    /// Whether the layer slides: by `layer_types`, or else unless it is the last of each `period`.
    bool slides(Count period) const;
    Tokens window() const;
    Count denseWidth() const;
    Count expertWidth() const;
    /// Whether the layer's number is in the list under `key`, which counts from `first`.
    bool isListedIn(const Fields& fields, const char* key, Count first = 0) const;

    void vector(const std::string& name, Count length);
    void matrix(const std::string& name, Count inputs, Count outputs, Count depth = 1);
    void norms(std::initializer_list<const char*> names);

    void attention(const Attention& shape, const AttentionStyle& style = {});
    /// A sparse layer with no indexer of its own reads the tokens that an earlier one picked.
    void latentAttention(bool ownsIndexer = true);
    /// Sets what the layer remembers, for a block that is built from plain matrices.
    void remember(const Attention& shape, Count stateElements = 0);
    void feedForward(Count width, FeedForward form = FeedForward::Gated, const std::string& suffix = {});
    void experts(const ExpertStyle& style = {});
    void mamba1();
    void mamba2(const MambaShape& shape);
    void deltaNet(bool fusedGates);
    /// Without its decay and output gates, which differ by family.
    void kimiDeltaAttention(Count heads, Count dim, Count kernel);
    void shortConvolution();
    /// Makes this a next-token-prediction block.
    void predictAhead();

private:
    void projection(const std::string& name, Count inputs, Count outputs, bool bias);

    const Fields& m_config;
    const Model& m_model;
    Count m_index;
    Layer m_layer;
};

} // namespace rigfit::config
