#pragma once

#include "core/model/model.h"

#include <QString>

namespace rigfit {

/// The name that `ollama list` gives the manifest at .../HOST/NAMESPACE/MODEL/TAG.
QString ollamaNameOf(const QString& manifest);

/// The GGUF model that a manifest of `store` names. Nothing for a cloud model, or one in MLX's tensors alone.
std::optional<Model> loadOllamaModel(const QString& store, const QString& manifest);

} // namespace rigfit
