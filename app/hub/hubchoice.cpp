#include "app/hub/hubchoice.h"

#include <QRegularExpression>

#include <algorithm>
#include <functional>

namespace rigfit {
namespace {

/// "mtp-Model.gguf" or "MTP/Model.gguf", where "Model-MTP.gguf" is a whole model that has such a head.
bool isDraft(const HubChoice& choice)
{
    static const QRegularExpression draft(QStringLiteral("(^|/)(mtp|eagle3|dflash|dspark)[-_./]|(^|[-_./])draft[-_./]"),
                                          QRegularExpression::CaseInsensitiveOption);
    return choice.path.contains(draft);
}

/// Of several, the shortest name: Q8_0 means "Model-Q8_0" before "Model-UD-Q8_0".
std::optional<std::size_t> taggedChoice(const std::vector<HubChoice>& choices, const QString& tag)
{
    const QRegularExpression word(QStringLiteral("(^|[-_./])%1([-./]|$)").arg(QRegularExpression::escape(tag)),
                                  QRegularExpression::CaseInsensitiveOption);
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const QString& path = choices[index].path;
        if (!isDraft(choices[index]) && path.contains(word) && (!best || path.size() < choices[*best].path.size()))
            best = index;
    }
    return best;
}

} // namespace

std::optional<std::size_t> meantChoice(const std::vector<HubChoice>& choices, const HubRepository& repository)
{
    const auto first = [&](const auto& isMeant) {
        const auto found = std::ranges::find_if(choices, isMeant);
        return found == choices.end() ? std::nullopt : std::optional<std::size_t>(found - choices.begin());
    };
    const auto named = first([&](const HubChoice& choice) {
        return choice.path == repository.tag ||
               std::ranges::count(choice.files, repository.file, &std::pair<QString, Bytes>::first) > 0;
    });
    if (named || !repository.tag.isEmpty())
        return named ? named : taggedChoice(choices, repository.tag);
    if (repository.file.endsWith(u".gguf"))
        return std::nullopt;
    const auto plain = first(std::not_fn(isDraft));
    const auto usual = taggedChoice(choices, QStringLiteral("Q4_K_M"));
    return usual && !choices.front().isConfig() ? usual : plain;
}

Bytes HubChoice::size() const
{
    Bytes total;
    for (const auto& file : files)
        total += file.second;
    return total;
}

} // namespace rigfit
