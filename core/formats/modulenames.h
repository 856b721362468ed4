#pragma once

#include "core/model/tensor.h"

#include <map>
#include <string_view>
#include <vector>

namespace rigfit::config {

/// The modules that a quantization_config singles out, such as "model.layers.*.self_attn", with the width of each.
/// Families spell their modules differently, so a name is reduced to the layer, block and matrix that it means.
class ModuleList {
public:
    void add(std::string_view pattern, double bits);
    std::optional<double> bitsOf(const Tensor& tensor, Count layer) const;

private:
    /// Keyed by layer (-1 for any), then by the start of the GGUF names that are meant.
    std::map<Count, std::map<std::string, double>> m_bits;
};

/// The number that follows "layers." in a checkpoint's tensor or module name.
std::optional<Count> layerInName(std::string_view name);

/// Whether a checkpoint's tensor or module belongs to an image or audio tower.
bool isTowerName(std::string_view name);

} // namespace rigfit::config
