#pragma once

#include "core/model/model.h"

#include <QProcessEnvironment>

#include <functional>

namespace rigfit {

struct ModelStore {
    enum class Layout : std::uint8_t { Folders, OllamaManifests };

    QString path;
    Layout layout = Layout::Folders;
};

/// The stores of Ollama, LM Studio and Hugging Face, where their settings or their defaults put them.
std::vector<ModelStore> usualStores(const QProcessEnvironment& environment, const QString& home);

/// Hugging Face's own folder, which also holds the token.
QString huggingFaceHome(const QProcessEnvironment& environment, const QString& home);

struct ScanResult {
    std::vector<ModelPtr> models;
    std::vector<Error> skipped;
    bool cancelled = false;
};

/// Reads the header of every model in the stores, and changes nothing. `proceed` hears of each folder and file, with
/// the number of models so far, and returns false to stop.
ScanResult scanModels(const std::vector<ModelStore>& stores, const std::function<bool(const QString&, int)>& proceed);

} // namespace rigfit
