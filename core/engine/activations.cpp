#include "core/engine/activations.h"

#include <algorithm>
#include <utility>

namespace rigfit {
namespace {

Count convolutionStateOf(const Layer& layer)
{
    Count elements = 0;
    for (const Tensor& tensor : layer.tensors) {
        const std::string& name = tensor.name();
        if ((name.starts_with("ssm_conv1d") || name.starts_with("shortconv.conv")) && name.ends_with("weight"))
            elements += tensor.elements() - tensor.elements() / tensor.rowLength();
    }
    return std::min(elements, layer.stateElements);
}

/// Inputs for each layer, several residual streams, or the outputs of earlier blocks. Each is copied as it is used.
Count carriedValuesOf(const Model& model)
{
    constexpr Count residualBlocks = 10; // Kimi K3's eight, the embedding and the running sum; no tensor tells it
    for (const Tensor& tensor : model.tensors) {
        if (tensor.name() == "per_layer_token_embd.weight" || tensor.name() == "output_hc_fn.weight")
            return 2 * tensor.rowLength();
        if (tensor.name() == "output_res_score.weight")
            return residualBlocks * model.hiddenSize;
    }
    return 0;
}

void addWidthsOf(const Layer& layer, const Model& model, Activations& widths)
{
    const auto widen = [](Count& widest, Count width) { widest = std::max(widest, width); };
    Count up = 0;
    Count down = 0;
    for (const Tensor& tensor : layer.tensors) {
        const std::string& name = tensor.name();
        if (tensor.role() == Role::Down) {
            down = checkedSum(down, tensor.elements());
            widen(tensor.isRoutedExpert() ? widths.routed : widths.feedForward,
                  checkedProduct(tensor.isRoutedExpert() ? model.activeExperts : 1, tensor.rowLength()));
        }
        if (tensor.role() == Role::Up || tensor.role() == Role::Gate)
            up = checkedSum(up, tensor.elements());
        if (tensor.role() == Role::Down && tensor.isRoutedExpert())
            widen(widths.expertOutputs, checkedProduct(model.activeExperts, tensor.shape()[1]));
        if (name == "ffn_down_shexp.weight")
            widen(widths.shared, tensor.rowLength());
        if (name == "ssm_out.weight" || (name == "attn_output.weight" && !layer.attention))
            widen(widths.recurrent, tensor.rowLength());
    }
    // The gate may be a matrix of its own, or half of the up projection.
    widths.gated = widths.gated || up > down;
}

} // namespace

Activations activationsOf(const Model& model)
{
    Activations widths{.hidden = model.hiddenSize, .carried = carriedValuesOf(model)};
    for (const LayerKind& kind : layerKindsOf(model)) {
        addWidthsOf(*kind.first, model, widths);
        widths.convolutionState = std::max(widths.convolutionState, convolutionStateOf(*kind.first));
    }
    std::pair<bool, bool> lastKind;
    int changes = 0;
    for (const Layer& layer : model.layers) {
        if (layer.attention)
            widths.queries = std::max(widths.queries, layer.attention->heads * layer.attention->keyDim);
        const std::pair kind(layer.stateElements > 0, model.experts > 0 && layer.hasExperts());
        changes += std::exchange(lastKind, kind) == kind ? 0 : 1;
    }
    constexpr int changesOfPlainModel = 3; // as from leading dense layers to experts, and to a prediction block
    widths.alternatingLayers = changes > changesOfPlainModel;
    return widths;
}

} // namespace rigfit
