#include "app/hub/hubclient.h"

#include "app/common/storage/files.h"
#include "app/common/storage/modelfile.h"
#include "app/common/wording/appfault.h"
#include "app/common/wording/tr.h"
#include "app/hub/hubfault.h"
#include "core/base/fields.h"
#include "core/base/limits.h"
#include "core/formats/config/configreader.h"
#include "core/formats/gguf/ggufreader.h"
#include "core/formats/shardnames.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace rigfit {

HubClient::HubClient(const HubSettings& settings, const std::atomic_bool& cancelled)
    : m_endpoint(settings.endpoint), m_http(settings, cancelled)
{
}

QUrl HubClient::urlOf(const QString& prefix, const HubRepository& repository, const QString& verb,
                      const QString& path) const
{
    return QUrl::fromEncoded(m_endpoint.toEncoded() + (prefix + repository.id + verb).toUtf8() +
                             QUrl::toPercentEncoding(repository.revision) + QUrl::toPercentEncoding(path, "/"));
}

std::map<QString, Bytes> HubClient::filesOf(const HubRepository& repository)
{
    constexpr int mostPages = 100;
    std::map<QString, Bytes> files;
    QUrl url = urlOf(QStringLiteral("/api/models/"), repository, QStringLiteral("/tree/"), {});
    url.setQuery(QStringLiteral("recursive=true"));
    for (int page = 0; !url.isEmpty(); ++page) {
        if (page == mostPages)
            throw Error(HubFault::Failed, {Count{200}});
        const HubReply reply = m_http.get(url);
        const Json entries = parseJson(decodeText(reply.body));
        if (!entries.is_array())
            throw Error(HubFault::Failed, {Count{200}});
        for (const Json& entry : entries) {
            if (const Fields fields(entry); fields.text("type", "file") == "file")
                files[qs(fields.text("path"))] =
                    Bytes(fields.optionalObject("lfs").value_or(fields).countOr("size", limits::memory.count(), 0));
        }
        url = reply.nextPage;
    }
    return files;
}

std::vector<HubChoice> HubClient::list(const HubRepository& repository)
{
    const std::map<QString, Bytes> files = blaming(repository.id.toStdString(), [&] { return filesOf(repository); });
    std::vector<HubChoice> choices;
    for (const auto& [path, size] : files) {
        const bool isModel =
            path.endsWith(u".gguf", Qt::CaseInsensitive) && !path.contains(u"mmproj") && !path.contains(u"imatrix.");
        const std::vector<std::string> shards = isModel ? shardNames(path.toStdString()) : std::vector<std::string>();
        const auto isListed = [&](const std::string& shard) { return files.contains(qs(shard)); };
        if (!isModel || qs(shards.front()) != path || !std::ranges::all_of(shards, isListed))
            continue;
        HubChoice& choice = choices.emplace_back(HubChoice{path});
        for (const std::string& shard : shards)
            choice.files.emplace_back(qs(shard), files.at(qs(shard)));
    }
    std::ranges::stable_sort(choices, {}, &HubChoice::size);

    HubChoice config{QStringLiteral("config.json")};
    if (!files.contains(config.path))
        config.path = QStringLiteral("params.json");
    for (const QString& name : {config.path, QStringLiteral("hf_quant_config.json")}) {
        if (files.contains(config.path) && files.contains(name))
            config.files.emplace_back(name, files.at(name));
    }
    if (!config.files.empty())
        choices.insert(choices.begin(), config);
    if (choices.empty())
        throw Error(HubFault::NoModel, {}, repository.id.toStdString());
    return choices;
}

std::optional<ParameterCount> HubClient::countOf(const HubRepository& repository)
try {
    QUrl url = urlOf(QStringLiteral("/api/models/"), repository, QStringLiteral("/revision/"), {});
    url.setQuery(QStringLiteral("expand=safetensors"));
    const Json json = parseJson(decodeText(m_http.get(url).body));
    return parametersSaid(Fields(json), "safetensors", "total");
} catch (const Error& error) {
    if (error.code() == AppFault::Cancelled)
        throw;
    return std::nullopt; // a mirror may serve files alone
}

/// A header's length is known only once it is read, so each request doubles what there is.
GgufHeader HubClient::headerOf(const QUrl& url, Bytes fileSize)
{
    QByteArray start;
    for (Bytes wanted = mebibytes(2);; wanted = std::min(wanted * 2, limits::fileHeader)) {
        const HubReply reply = m_http.getRange(url, start.size(), wanted.count());
        start = reply.isPartial ? start + reply.body : reply.body;
        const std::string_view bytes(start.constData(), start.size());
        if (!isGguf(bytes))
            refuseOtherFiles(bytes);
        try {
            return readGgufHeader(bytes, fileSize);
        } catch (const Error& error) {
            if (error.code() != Fault::HeaderTruncated || start.size() < wanted.count() ||
                wanted >= std::min(fileSize, limits::fileHeader))
                throw;
        }
    }
}

Model HubClient::fetch(const HubRepository& repository, const HubChoice& choice)
{
    const QString origin = repository.id + u'/' + choice.path;
    Model fetched = blaming(origin.toStdString(), [&] {
        const auto fileUrl = [&](const QString& path) {
            return urlOf(QStringLiteral("/"), repository, QStringLiteral("/resolve/"), u'/' + path);
        };
        if (choice.isConfig()) {
            const auto text = [&](std::size_t file) {
                return decodeText(m_http.get(fileUrl(choice.files[file].first)).body);
            };
            const std::string config = text(0);
            const std::string quantConfig = choice.files.size() > 1 ? text(1) : "";
            Model model = readConfig(config, {quantConfig, countOf(repository)});
            model.name = repository.id.section(u'/', 1).toStdString();
            model.location = repository.id.toStdString();
            return model;
        }
        std::vector<GgufHeader> shards;
        shards.reserve(choice.files.size());
        for (const auto& [path, size] : choice.files)
            shards.push_back(headerOf(fileUrl(path), size));
        Model model = readGgufModel(shards, choice.path.section(u'/', -1).toStdString());
        model.name = modelNameOfGguf(choice.path, model);
        model.location = choice.path.section(u'/', -1).toStdString();
        return model;
    });
    fetched.id = idOf(fetched, origin.toLower() + u'@' + repository.revision);
    return fetched;
}

} // namespace rigfit
