#include "app/common/machine/modelscan.h"

#include "app/common/files.h"
#include "app/common/modelfile.h"
#include "app/common/tr.h"
#include "core/base/fields.h"
#include "core/model/shardnames.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <nlohmann/json.hpp>

namespace rigfit {
namespace {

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
            if (auto model = blaming(path.toStdString(), load))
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

} // namespace

ScanResult scanModels(const std::vector<ModelStore>& stores, const std::function<bool(const QString&, int)>& proceed)
{
    return Scanner(proceed).scan(stores);
}

} // namespace rigfit
