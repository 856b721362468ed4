#include "app/common/machine/modelscan.h"

#include "app/common/machine/ollamastore.h"
#include "app/common/storage/modelfile.h"
#include "app/common/wording/tr.h"
#include "core/formats/shardnames.h"

#include <QDir>
#include <QSet>

namespace rigfit {
namespace {

class Scanner {
public:
    explicit Scanner(const std::function<bool(const QString&, int)>& proceed) : m_proceed(proceed) {}

    ScanResult scan(const std::vector<ModelStore>& stores)
    {
        for (const ModelStore& store : stores) {
            if (store.layout == ModelStore::Layout::Folders) {
                walk(store, store.path);
                continue;
            }
            m_ollamaNames.clear();
            walk(store, store.path + QStringLiteral("/manifests-v2"));
            walk(store, store.path + QStringLiteral("/manifests"));
        }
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
        if (configIn(folder).exists() && !folder.entryList({QStringLiteral("*.safetensors")}, QDir::Files).isEmpty())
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

    /// As in Ollama, a name in the newer tree hides the same name in the older.
    std::optional<Model> ollamaModel(const ModelStore& store, const QFileInfo& manifest)
    {
        const QString name = ollamaNameOf(manifest.filePath());
        if (m_ollamaNames.contains(name))
            return std::nullopt;
        m_ollamaNames.insert(name);
        return loadOllamaModel(store.path, manifest.filePath());
    }

    const std::function<bool(const QString&, int)>& m_proceed;
    QSet<QString> m_seen;
    QSet<QString> m_ollamaNames;
    ScanResult m_result;
};

} // namespace

ScanResult scanModels(const std::vector<ModelStore>& stores, const std::function<bool(const QString&, int)>& proceed)
{
    return Scanner(proceed).scan(stores);
}

} // namespace rigfit
