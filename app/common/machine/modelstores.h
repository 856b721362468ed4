#pragma once

#include <QProcessEnvironment>

#include <vector>

namespace rigfit {

struct ModelStore {
    enum class Layout : std::uint8_t { Folders, OllamaManifests };

    QString path;
    Layout layout = Layout::Folders;
};

/// The stores of Ollama, LM Studio, Hugging Face and llama.cpp, where their settings or their defaults put them.
std::vector<ModelStore> usualStores(const QProcessEnvironment& environment, const QString& home);

/// The path in a variable. A service file or quotes leave its ~ unexpanded, and Hugging Face's tools expand it.
QString pathIn(const QProcessEnvironment& environment, const char* variable, const QString& home,
               const QString& fallback);

/// Hugging Face's own folder, which also holds the token.
QString huggingFaceHome(const QProcessEnvironment& environment, const QString& home);

} // namespace rigfit
