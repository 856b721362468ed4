#pragma once

#include "app/common/storage/modelidentity.h"

#include <QDir>
#include <QFileInfo>
#include <QString>

namespace rigfit {

/// Its config.json, which need not exist, unless it has only Mistral's params.json.
QFileInfo configIn(const QDir& folder);

/// Reads a config.json or params.json, a GGUF file or any shard of one, or a checkpoint's folder. Only headers are
/// read. However a file is reached, its model has the same id.
Model loadModel(const QString& path);

/// Reads an mmproj file.
VisionTower loadProjector(const QString& path);

/// "Qwen3-8B" for "Qwen3-8B-Q4_K_M-00001-of-00002.gguf".
std::string modelNameOfGguf(const QString& fileName, const Model& model);

} // namespace rigfit
