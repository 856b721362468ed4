#pragma once

#include "app/hub/hubsettings.h"
#include "core/base/units.h"

#include <QNetworkAccessManager>

#include <atomic>

namespace rigfit {

struct HubReply {
    QByteArray body;
    bool isPartial = false; ///< the server honoured the range
    QUrl nextPage;
};

/// HTTP as the Hub and its mirrors speak it. It blocks, so make and use one on a worker thread.
class HubHttp {
public:
    HubHttp(HubSettings settings, const std::atomic_bool& cancelled);

    /// All of the answer, which may be no larger than a text file's limit.
    HubReply get(const QUrl& url);
    /// Bytes `first` up to `end`. If the server ignores the range, it is the bytes from 0 up to `end`.
    HubReply getRange(const QUrl& url, Count first, Count end);

private:
    HubReply follow(QUrl url, const QByteArray& range, Count most);
    std::unique_ptr<QNetworkReply> exchange(const QUrl& url, const QByteArray& range, Count most, QByteArray& body);

    HubSettings m_settings;
    const std::atomic_bool& m_cancelled;
    QNetworkAccessManager m_network;
};

} // namespace rigfit
