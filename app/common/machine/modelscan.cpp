#include "app/common/machine/modelscan.h"

#include "app/common/files.h"
#include "app/common/modelfile.h"
#include "app/common/tr.h"
#include "core/model/gguf/ggufheader.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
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

class Scanner {
public:
    explicit Scanner(const std::function<bool(const QString&, int)>& proceed) : m_proceed(proceed) {}

    ScanResult scan(const std::vector<ModelStore>& stores)
    {
        for (const ModelStore& store : stores)
            walk(store, store.layout == ModelStore::Layout::OllamaManifests ? store.path + QStringLiteral("/manifests")
                                                                            : store.path);
        return std::move(m_result);
    }

private:
    /// False for anything met before under another path, which also ends a loop of links.
    bool isNew(const QFileInfo& entry)
    {
        const QString real = entry.canonicalFilePath();
        if (real.isEmpty() || m_seen.contains(real))
            return false;
        m_seen.insert(real);
        return true;
    }

    bool proceed(const QString& path)
    {
        m_result.cancelled = m_result.cancelled || !m_proceed(path, static_cast<int>(m_result.models.size()));
        return !m_result.cancelled;
    }

    void walk(const ModelStore& store, const QString& path)
    {
        if (!isNew(QFileInfo(path)) || !proceed(path))
            return;
        const QDir folder(path);
        if (folder.exists(QStringLiteral("config.json")) &&
            !folder.entryList({QStringLiteral("*.safetensors")}, QDir::Files).isEmpty())
            add(path, [&] { return loadModel(path); });
        for (const QFileInfo& entry : folder.entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot)) {
            if (entry.isDir())
                walk(store, entry.filePath());
            else if (store.layout == ModelStore::Layout::OllamaManifests)
                add(entry.filePath(), [&] { return ollamaModel(store, entry); });
            else if (entry.suffix().toLower() == u"gguf")
                add(entry.filePath(), [&] { return ggufModel(entry); });
        }
    }

    void add(const QString& path, const std::function<std::optional<Model>()>& load)
    {
        if (!proceed(path))
            return;
        try {
            if (auto model = blaming(path.toStdString(), std::cref(load)))
                m_result.models.push_back(identified(std::move(*model)));
        } catch (const Error& error) {
            if (error.code() != Fault::IsProjector)
                m_result.skipped.push_back(error);
        }
    }

    /// A split model is read once, from whichever shard comes first.
    std::optional<Model> ggufModel(const QFileInfo& file)
    {
        if (!isNew(file))
            return std::nullopt;
        for (const std::string& shard : shardNames(file.fileName().toStdString()))
            isNew(QFileInfo(file.dir().filePath(qs(shard))));
        return loadModel(file.filePath());
    }

    static std::optional<Model> ollamaModel(const ModelStore& store, const QFileInfo& manifest)
    {
        static const QRegularExpression digestForm(QStringLiteral("^sha256:[0-9a-f]+$"));
        const Json json = parseJson(readText(manifest.filePath()));
        for (const Fields& layer : Fields(json).objects("layers")) {
            if (layer.text("mediaType") != "application/vnd.ollama.image.model")
                continue;
            QString digest = qs(layer.text("digest"));
            if (!digestForm.match(digest).hasMatch())
                layer.throwInvalid("digest");
            Model model = loadModel(store.path + QStringLiteral("/blobs/") + digest.replace(u':', u'-'));
            const QStringList parts = manifest.filePath().split(u'/'); // .../NAMESPACE/MODEL/TAG
            const QString space = parts.value(parts.size() - 3);
            model.name =
                ((space == u"library" ? QString() : space + u'/') + parts.value(parts.size() - 2) + u':' + parts.back())
                    .toStdString();
            return model;
        }
        return std::nullopt;
    }

    const std::function<bool(const QString&, int)>& m_proceed;
    QSet<QString> m_seen;
    ScanResult m_result;
};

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

ScanResult scanModels(const std::vector<ModelStore>& stores, const std::function<bool(const QString&, int)>& proceed)
{
    return Scanner(proceed).scan(stores);
}

} // namespace rigfit
