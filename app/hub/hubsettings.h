#pragma once

#include <QProcessEnvironment>
#include <QUrl>

#include <chrono>

namespace rigfit {

struct HubSettings {
    QUrl endpoint;
    QByteArray token;
    QUrl tokenHome; ///< the only origin that may see the token
    bool offline = false;
    std::chrono::milliseconds patience{15'000}; ///< with nothing arriving

    /// From HF_ENDPOINT, HF_TOKEN and the rest. A mirror set in RigFit takes the endpoint's place, but not its token.
    static HubSettings from(const QProcessEnvironment& environment, const QString& home, const QString& mirror);

    bool mayCarryToken(const QUrl& url) const;
};

} // namespace rigfit
