#pragma once

#include <QString>

namespace rigfit {

struct HubRepository {
    QString id; ///< OWNER/NAME
    QString revision = QStringLiteral("main");
    QString file; ///< when the address named one
    QString tag;  ///< the quant of OWNER/NAME:Q8_0

    /// Takes an id, or the address of a repository or file on the Hub or a mirror. The address's host is not used.
    static HubRepository parse(const QString& text);
};

} // namespace rigfit
