#pragma once

#include "core/engine/enginemodel.h"

namespace rigfit::llamacpp {

/// A GGUF file's own, or else where the advice starts.
std::string usualMix(const Model& model);

QuantAdvice mixAdvice(const Model& model);

} // namespace rigfit::llamacpp
