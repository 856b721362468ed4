#include "app/hub/hubhttp.h"

#include "app/common/wording/appfault.h"
#include "app/hub/hubfault.h"
#include "core/base/limits.h"
#include "core/base/problem.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

namespace rigfit {
namespace {

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

QString inHeader(const QNetworkReply& reply, const char* header, const QString& pattern)
{
    return QRegularExpression(pattern).match(QString::fromUtf8(reply.rawHeader(header))).captured(1);
}

/// The Hub answers 401 for a missing repository too, so its own error code comes first.
[[noreturn]] void throwRefusal(const QNetworkReply& reply)
{
    const int status = statusOf(reply);
    const QByteArray code = reply.rawHeader("X-Error-Code");
    if (code == "GatedRepo")
        throw Error(HubFault::Gated);
    if (status == 401 && reply.rawHeader("X-Error-Message").toLower().contains("invalid credentials"))
        throw Error(HubFault::BadToken);
    if (code.endsWith("NotFound") || status == 401 || status == 404)
        throw Error(HubFault::Missing);
    if (status == 429) {
        constexpr Count limitWindowSeconds = 300;
        Count seconds = inHeader(reply, "RateLimit", QStringLiteral(R"(\bt=(\d+))")).toLongLong();
        seconds = seconds > 0 ? seconds : reply.rawHeader("Retry-After").toLongLong();
        throw Error(HubFault::RateLimited, {seconds > 0 ? seconds : limitWindowSeconds});
    }
    throw Error(HubFault::Failed, {Count{status}});
}

} // namespace

HubHttp::HubHttp(HubSettings settings, const std::atomic_bool& cancelled)
    : m_settings(std::move(settings)), m_cancelled(cancelled)
{
    QNetworkProxyFactory::setUseSystemConfiguration(true);
}

HubReply HubHttp::get(const QUrl& url)
{
    HubReply reply = follow(url, {}, limits::textFile.count() + 1);
    if (reply.body.size() > limits::textFile.count())
        throw Error(AppFault::FileTooLarge, {limits::textFile});
    return reply;
}

HubReply HubHttp::getRange(const QUrl& url, Count first, Count end)
{
    return follow(url, "bytes=" + QByteArray::number(qint64{first}) + '-' + QByteArray::number(qint64{end - 1}), end);
}

HubReply HubHttp::follow(QUrl url, const QByteArray& range, Count most)
{
    constexpr int mostRedirects = 10;
    if (m_settings.offline)
        throw Error(HubFault::OfflineMode);
    for (int redirects = 0; redirects <= mostRedirects; ++redirects) {
        const bool downgraded = url.scheme() == u"http" && m_settings.endpoint.scheme() == u"https";
        if (downgraded || (url.scheme() != u"http" && url.scheme() != u"https"))
            break;
        HubReply result;
        const auto reply = exchange(url, range, most, result.body);
        const int status = statusOf(*reply);
        if (status >= 300 && status < 400 && reply->hasRawHeader("Location")) {
            url = url.resolved(QUrl::fromEncoded(reply->rawHeader("Location")));
            continue;
        }
        if (status != 200 && status != 206)
            throwRefusal(*reply);
        if (reply->error() != QNetworkReply::NoError && result.body.size() < most)
            throw Error(HubFault::CutOff);
        result.isPartial = status == 206;
        if (const QString next = inHeader(*reply, "Link", QStringLiteral(R"(<([^>]+)>\s*;\s*rel="?next)"));
            !next.isEmpty())
            result.nextPage = url.resolved(QUrl::fromEncoded(next.toUtf8()));
        return result;
    }
    throw Error(HubFault::BadRedirect);
}

std::unique_ptr<QNetworkReply> HubHttp::exchange(const QUrl& url, const QByteArray& range, Count most, QByteArray& body)
{
    QNetworkRequest request(url);
    // Qt would carry the token along to wherever a redirect leads.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setHeader(QNetworkRequest::UserAgentHeader, QByteArrayLiteral("RigFit/" RIGFIT_VERSION));
    request.setRawHeader("Accept-Encoding", "identity");
    if (!range.isEmpty())
        request.setRawHeader("Range", range);
    if (!m_settings.token.isEmpty() && m_settings.mayCarryToken(url))
        request.setRawHeader("Authorization", "Bearer " + m_settings.token);

    std::unique_ptr<QNetworkReply> reply(m_network.get(request));
    reply->setReadBufferSize(mebibytes(1).count());
    QEventLoop loop;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    tick.start(std::chrono::milliseconds(50));
    QElapsedTimer silence;
    silence.start();
    while (body.size() < most && (!reply->isFinished() || reply->bytesAvailable() > 0)) {
        if (m_cancelled)
            throw Error(AppFault::Cancelled);
        if (reply->bytesAvailable() > 0) {
            body += reply->read(std::min<qint64>(most - body.size(), reply->bytesAvailable()));
            silence.restart();
        } else if (silence.hasExpired(m_settings.patience.count())) {
            throw Error(HubFault::Stalled);
        } else {
            loop.exec();
        }
    }
    if (statusOf(*reply) == 0)
        throw Error(HubFault::Unreachable, {url.host().toStdString()});
    return reply;
}

} // namespace rigfit
