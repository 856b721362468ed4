#include "app/hub/hubrepository.h"

#include "app/hub/hubfault.h"

#include <QRegularExpression>
#include <QUrl>

namespace rigfit {

HubRepository HubRepository::parse(const QString& text)
{
    static const QRegularExpression form(
        QStringLiteral(R"(^(?:https?://[^/]+/|(?:hf\.co|huggingface\.co)/)?(\w[\w.-]*/\w[\w.-]*))"
                       R"((?::([\w.-]+)|/(?:tree|blob|resolve|raw)/([^/?#]+)(?:/([^?#]*))?)?/?(?:[?#].*)?$)"));
    const auto match = form.match(text.trimmed());
    if (!match.hasMatch()) // An address may hold a password, which a message must not repeat.
        throw Error(HubFault::BadName, {text.section(u'@', -1).toStdString()});
    HubRepository repository{match.captured(1)};
    if (!match.captured(3).isEmpty())
        repository.revision = QUrl::fromPercentEncoding(match.captured(3).toUtf8());
    repository.file = QUrl::fromPercentEncoding(match.captured(4).toUtf8());
    if (match.captured(2) != u"latest")
        repository.tag = match.captured(2);
    return repository;
}

} // namespace rigfit
