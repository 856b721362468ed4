#pragma once

#include "core/model/model.h"

namespace rigfit {

/// The widths, in elements, that size an engine's working memory.
struct Activations {
    Count hidden = 0;
    Count queries = 0;
    Count feedForward = 0;   ///< the widest dense block
    Count routed = 0;        ///< active experts times their width
    Count shared = 0;        ///< the shared experts' width
    Count expertOutputs = 0; ///< active experts times the hidden or latent size that they return
    Count recurrent = 0;     ///< the inner width of a recurrent block
    Count carried = 0;       ///< values beside the hidden state that stay alive from layer to layer
    bool gated = false;      ///< its feed-forward blocks have a gate

    Count convolutionState = 0;     ///< the part of a recurrent layer's state that is its convolution's
    bool alternatingLayers = false; ///< kinds of layer take turns, which fragments llama.cpp's buffer
};

Activations activationsOf(const Model& model);

} // namespace rigfit
