#include "app/hub/hubsettings.h"

#include "app/common/machine/modelstores.h"
#include "app/common/storage/files.h"
#include "app/common/wording/tr.h"
#include "app/hub/hubfault.h"

#include <QFileInfo>

namespace rigfit {
namespace {

QUrl baseUrl(const QString& text)
{
    const QString address = text.trimmed();
    return QUrl(address.contains(u"://") ? address : QStringLiteral("https://") + address)
        .adjusted(QUrl::StripTrailingSlash);
}

} // namespace

HubSettings HubSettings::from(const QProcessEnvironment& environment, const QString& home, const QString& mirror)
{
    const auto variable = [&](const char* name) { return environment.value(qs(name)).trimmed(); };
    HubSettings settings;
    settings.tokenHome =
        baseUrl(variable("HF_ENDPOINT").isEmpty() ? QStringLiteral("huggingface.co") : variable("HF_ENDPOINT"));
    settings.endpoint = mirror.trimmed().isEmpty() ? settings.tokenHome : baseUrl(mirror);
    settings.offline =
        QStringList{qs("1"), qs("ON"), qs("YES"), qs("TRUE")}.contains(variable("HF_HUB_OFFLINE").toUpper());
    settings.token = variable(variable("HF_TOKEN").isEmpty() ? "HUGGING_FACE_HUB_TOKEN" : "HF_TOKEN").toUtf8();
    const QFileInfo tokenFile(
        pathIn(environment, "HF_TOKEN_PATH", home, huggingFaceHome(environment, home) + QStringLiteral("/token")));
    if (settings.token.isEmpty() && tokenFile.isFile() && tokenFile.isReadable())
        settings.token = QByteArray::fromStdString(readText(tokenFile.filePath())).trimmed();
    return settings;
}

bool HubSettings::mayCarryToken(const QUrl& url) const
{
    const int usualPort = url.scheme() == u"https" ? 443 : 80;
    return url.scheme() == tokenHome.scheme() && url.host() == tokenHome.host() &&
           url.port(usualPort) == tokenHome.port(usualPort);
}

} // namespace rigfit
