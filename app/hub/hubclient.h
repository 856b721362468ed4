#pragma once

#include "app/hub/hubhttp.h"
#include "core/formats/gguf/ggufheader.h"
#include "core/formats/parametercount.h"
#include "core/model/model.h"

#include <map>

namespace rigfit {

/// A model that a repository offers: its config.json or params.json, or one GGUF file with all its shards.
struct HubChoice {
    QString path; ///< of the first shard
    std::vector<std::pair<QString, Bytes>> files;

    bool isConfig() const { return path == u"config.json" || path == u"params.json"; }
    Bytes size() const;
};

/// The choice that the address means: its file, its tag, or else the config, Q4_K_M or the smallest. A draft or a
/// next-token head is meant only if it is named. Nothing if no file has the tag.
std::optional<std::size_t> meantChoice(const std::vector<HubChoice>& choices, const HubRepository& repository);

/// Reads models from the Hub without downloading their weights. It blocks, like HubHttp.
class HubClient {
public:
    HubClient(const HubSettings& settings, const std::atomic_bool& cancelled);

    /// The config first, then GGUF files from small to large.
    std::vector<HubChoice> list(const HubRepository& repository);
    Model fetch(const HubRepository& repository, const HubChoice& choice);

private:
    QUrl urlOf(const QString& prefix, const HubRepository& repository, const QString& verb, const QString& path) const;
    std::map<QString, Bytes> filesOf(const HubRepository& repository);
    std::optional<ParameterCount> countOf(const HubRepository& repository);
    GgufHeader headerOf(const QUrl& url, Bytes fileSize);

    QUrl m_endpoint;
    HubHttp m_http;
};

} // namespace rigfit
