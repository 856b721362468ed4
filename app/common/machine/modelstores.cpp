#include "app/common/machine/modelstores.h"

#include "app/common/files.h"
#include "app/common/tr.h"
#include "core/base/fields.h"

#include <QDir>
#include <nlohmann/json.hpp>

namespace rigfit {
namespace {

QString lmStudioModels(const QDir& home)
{
    QString base = home.filePath(home.exists(QStringLiteral(".cache/lm-studio")) ? QStringLiteral(".cache/lm-studio")
                                                                                 : QStringLiteral(".lmstudio"));
    try {
        if (const QString pointer = home.filePath(QStringLiteral(".lmstudio-home-pointer")); QFileInfo::exists(pointer))
            base = qs(readText(pointer)).trimmed();
        const Json settings = parseJson(readText(base + QStringLiteral("/settings.json")));
        return qs(Fields(settings).text("downloadsFolder", base.toStdString() + "/models"));
    } catch (const Error&) {
        return base + QStringLiteral("/models");
    }
}

QString variableOr(const QProcessEnvironment& environment, const char* name, const QString& fallback)
{
    const QString value = environment.value(qs(name));
    return value.isEmpty() ? fallback : value;
}

} // namespace

QString huggingFaceHome(const QProcessEnvironment& environment, const QString& home)
{
    return variableOr(environment, "HF_HOME",
                      variableOr(environment, "XDG_CACHE_HOME", home + QStringLiteral("/.cache")) +
                          QStringLiteral("/huggingface"));
}

std::vector<ModelStore> usualStores(const QProcessEnvironment& environment, const QString& home)
{
    constexpr auto ollama = ModelStore::Layout::OllamaManifests;
    const QString hub =
        variableOr(environment, "HUGGINGFACE_HUB_CACHE", huggingFaceHome(environment, home) + QStringLiteral("/hub"));
    return {{variableOr(environment, "OLLAMA_MODELS", home + QStringLiteral("/.ollama/models")), ollama},
            {variableOr(environment, "OLLAMA_MODELS", QStringLiteral("/usr/share/ollama/.ollama/models")), ollama},
            {lmStudioModels(QDir(home))},
            {variableOr(environment, "HF_HUB_CACHE", hub)}};
}

} // namespace rigfit
