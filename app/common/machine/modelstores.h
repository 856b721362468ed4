#pragma once

#include <QProcessEnvironment>

#include <vector>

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

} // namespace rigfit
