#include "app/common/machine/modelstores.h"

#include "app/common/storage/files.h"
#include "app/common/system/system.h"
#include "app/common/wording/tr.h"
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
            base = qs(readRegularText(pointer)).trimmed();
        const Json settings = parseJson(readRegularText(base + QStringLiteral("/settings.json")));
        return qs(Fields(settings).text("downloadsFolder", base.toStdString() + "/models"));
    } catch (const Error&) {
        return base + QStringLiteral("/models");
    }
}

QString cacheHome(const QProcessEnvironment& environment, const QString& home)
{
    return pathIn(environment, "XDG_CACHE_HOME", home, home + QStringLiteral("/.cache"));
}

QString llamaCppCache(const QProcessEnvironment& environment, const QString& home)
{
    QString caches = cacheHome(environment, home);
    if (thisSystem == System::Mac)
        caches = home + QStringLiteral("/Library/Caches");
    if (thisSystem == System::Windows)
        caches = pathIn(environment, "LOCALAPPDATA", home, home + QStringLiteral("/AppData/Local"));
    return pathIn(environment, "LLAMA_CACHE", home, caches + QStringLiteral("/llama.cpp"));
}

} // namespace

QString pathIn(const QProcessEnvironment& environment, const char* variable, const QString& home,
               const QString& fallback)
{
    const QString path = QDir::fromNativeSeparators(environment.value(qs(variable)));
    if (path == u'~' || path.startsWith(u"~/"))
        return home + path.mid(1);
    return path.isEmpty() ? fallback : path;
}

QString huggingFaceHome(const QProcessEnvironment& environment, const QString& home)
{
    return pathIn(environment, "HF_HOME", home, cacheHome(environment, home) + QStringLiteral("/huggingface"));
}

std::vector<ModelStore> usualStores(const QProcessEnvironment& environment, const QString& home)
{
    constexpr auto ollama = ModelStore::Layout::OllamaManifests;
    const auto path = [&](const char* variable, const QString& fallback) {
        return pathIn(environment, variable, home, fallback);
    };
    const QString hub = path("HUGGINGFACE_HUB_CACHE", huggingFaceHome(environment, home) + QStringLiteral("/hub"));
    return {{path("OLLAMA_MODELS", home + QStringLiteral("/.ollama/models")), ollama},
            {path("OLLAMA_MODELS", QStringLiteral("/usr/share/ollama/.ollama/models")), ollama},
            {lmStudioModels(QDir(home))},
            {path("HF_HUB_CACHE", hub)},
            {llamaCppCache(environment, home)}};
}

} // namespace rigfit
