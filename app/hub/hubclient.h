#pragma once

#include "app/hub/hubchoice.h"
#include "app/hub/hubhttp.h"
#include "core/formats/gguf/ggufheader.h"
#include "core/formats/parametercount.h"
#include "core/model/model.h"

#include <map>

namespace rigfit {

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
