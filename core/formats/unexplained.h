#pragma once

#include "core/model/model.h"

namespace rigfit {

/// Makes the model inexact, naming the first few of these keys or tensors. With none it does nothing.
void noteUnexplained(Model& model, const std::vector<std::string>& names);

} // namespace rigfit
