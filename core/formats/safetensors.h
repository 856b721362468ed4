#pragma once

#include "core/formats/parametercount.h"

#include <string_view>

namespace rigfit {

struct CheckpointTensor {
    std::string name;
    std::string type;
    Bytes size;
    Count elements = 0;
};

/// The format has no magic number: a 64-bit length, whose high bytes are 0, and then JSON.
inline bool isSafetensors(std::string_view start)
{
    return start.size() > 8 && start.substr(4, 5) == std::string_view("\0\0\0\0{", 5);
}

/// Reads the table at the start of a safetensors file. `start` holds at least the header, and may stop there.
std::vector<CheckpointTensor> readSafetensorsHeader(std::string_view start);

/// Without towers and scales. Next-token blocks look like any other layer, so they count.
ParameterCount parametersIn(const std::vector<CheckpointTensor>& tensors);

/// Gives the model that a config described the exact sizes of its checkpoint's tensors.
void applyCheckpointSizes(Model& model, const std::vector<CheckpointTensor>& tensors);

} // namespace rigfit
