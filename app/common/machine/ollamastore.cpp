#include "app/common/machine/ollamastore.h"

#include "app/common/storage/files.h"
#include "app/common/storage/modelfile.h"
#include "app/common/wording/tr.h"
#include "core/base/fields.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace rigfit {
namespace {

QString blobOf(const QString& store, const Fields& reference)
{
    static const QRegularExpression digestForm(QStringLiteral("^sha256:[0-9a-f]+$"));
    QString digest = qs(reference.text("digest"));
    if (!digestForm.match(digest).hasMatch())
        reference.throwInvalid("digest");
    return store + QStringLiteral("/blobs/") + digest.replace(u':', u'-');
}

QString weightsOf(const QString& store, const Json& manifest)
{
    for (const Fields& layer : Fields(manifest).objects("layers")) {
        if (layer.text("mediaType") == "application/vnd.ollama.image.model")
            return blobOf(store, layer);
    }
    return {};
}

/// A list has a manifest for each runner, and only those that this machine uses need have been pulled.
QString weightsInList(const QString& store, const Json& list)
{
    for (const Fields& child : Fields(list).objects("manifests")) {
        const QString manifest = blobOf(store, child);
        if (!QFileInfo::exists(manifest))
            continue;
        if (QString weights = weightsOf(store, parseJson(readRegularText(manifest))); QFileInfo::exists(weights))
            return weights;
    }
    return {};
}

} // namespace

QString ollamaNameOf(const QString& manifest)
{
    static const QRegularExpression usualPrefix(QStringLiteral(R"(^(registry\.ollama\.ai|ollama\.com)/(library/)?)"));
    const QString repository = manifest.section(u'/', -4, -2).remove(usualPrefix);
    return QString(repository).replace(QStringLiteral("%3A"), QStringLiteral(":")) + u':' + manifest.section(u'/', -1);
}

std::optional<Model> loadOllamaModel(const QString& store, const QString& manifest)
{
    const Json json = parseJson(readRegularText(manifest));
    const QString weights = Fields(json).has("manifests") ? weightsInList(store, json) : weightsOf(store, json);
    if (weights.isEmpty())
        return std::nullopt;
    refuseSpecialFile(weights);
    Model model = loadModel(weights);
    model.name = ollamaNameOf(manifest).toStdString();
    return model;
}

} // namespace rigfit
