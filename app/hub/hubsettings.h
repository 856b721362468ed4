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

struct HubRepository {
    QString id; ///< OWNER/NAME
    QString revision = QStringLiteral("main");
    QString file; ///< when the address named one
    QString tag;  ///< the quant of OWNER/NAME:Q8_0

    /// Takes an id, or the address of a repository or file on the Hub or a mirror. The address's host is not used.
    static HubRepository parse(const QString& text);
};

} // namespace rigfit
