#include "app/common/wording/factwords.h"

#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"

namespace rigfit {
namespace {

QString abilityName(Ability ability)
{
    switch (ability) {
    case Ability::Coding: return Tr::tr("coding");
    case Ability::Reasoning: return Tr::tr("reasoning");
    case Ability::Vision: return Tr::tr("vision");
    case Ability::Tools: break;
    }
    return Tr::tr("tools");
}

template <typename Wanted>
QString abilitiesWhere(Wanted isWanted)
{
    QStringList names;
    for (const Ability ability : abilityNames.values()) {
        if (isWanted(ability))
            names << abilityName(ability);
    }
    return names.join(QStringLiteral(", "));
}

QString releasePattern(ReleaseBasis basis)
{
    switch (basis) {
    case ReleaseBasis::RepositoryCreated: return Tr::tr("Repository created: %1");
    case ReleaseBasis::RepositoryName: return Tr::tr("Released, by its repository's name: %1");
    case ReleaseBasis::ProviderListing: return Tr::tr("Listed by a provider: %1");
    case ReleaseBasis::Release: break;
    }
    return Tr::tr("Released: %1");
}

} // namespace

QString abilitiesText(const ModelFacts& facts)
{
    return abilitiesWhere([&](Ability ability) { return facts.has(ability); });
}

std::vector<std::string> abilityWords(const ModelFacts& facts)
{
    std::vector<std::string> words;
    for (const Ability ability : abilityNames.values()) {
        if (facts.has(ability))
            words.insert(words.end(), {abilityNames[ability], abilityName(ability).toStdString()});
    }
    return words;
}

QString briefFacts(const ModelFacts& facts)
{
    return joinedWithDots({qs(facts.releaseMonth()), abilitiesText(facts)});
}

QString fullFacts(const ModelFacts& facts, const std::string& repository)
{
    QStringList lines{qs(repository)};
    const auto add = [&](const QString& pattern, const QString& value) {
        if (!value.isEmpty())
            lines << pattern.arg(value);
    };
    add(releasePattern(facts.releaseBasis), qs(facts.released));
    add(Tr::tr("Licence: %1"), qs(facts.licence));
    add(Tr::tr("Abilities: %1"), abilitiesText(facts));
    add(Tr::tr("Not known: %1"), abilitiesWhere([&](Ability ability) { return !facts.abilities.contains(ability); }));
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString modelsLeftOut(std::size_t asked, std::size_t answered, const QString& engine)
{
    if (answered >= asked)
        return {};
    return Tr::tr("%1 cannot run %n other model(s) with these settings.", nullptr, static_cast<int>(asked - answered))
        .arg(engine);
}

} // namespace rigfit
