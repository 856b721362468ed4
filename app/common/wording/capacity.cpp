#include "app/common/wording/capacity.h"

#include "app/common/wording/format.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"

#include <algorithm>

namespace rigfit {
namespace {

QString whatStopsMore(const Capacity& capacity)
{
    switch (capacity.limit) {
    case LoadLimit::Speed: return Tr::tr("With more, each is too slow.");
    case LoadLimit::Wait: return Tr::tr("With more, the wait is too long.");
    case LoadLimit::Memory:
        return capacity.mostUsers < capacity.mostThatLoad ? Tr::tr("More would take the headroom.")
                                                          : Tr::tr("More do not fit in memory.");
    case LoadLimit::Engine: return Tr::tr("The engine takes no more.");
    case LoadLimit::Planner: break;
    }
    return Tr::tr("RigFit plans for no more.");
}

} // namespace

QString capacitySentence(const Scenario& scenario, const Capacity& capacity)
{
    const QString speed = Format::plain(scenario.number(demand::minSpeed));
    const QString wait = Format::plain(scenario.number(demand::maxFirstToken));
    if (capacity.mostUsers > 0) {
        const QString met =
            capacity.mostUsers == 1
                ? Tr::tr("One user gets at least %1 tok/s and a first token within %2 s.").arg(speed, wait)
                : Tr::tr("Up to %1 users each get at least %2 tok/s and a first token within %3 s.")
                      .arg(Format::count(capacity.mostUsers), speed, wait);
        return joinedSentences({met, whatStopsMore(capacity)});
    }
    switch (capacity.limit) {
    case LoadLimit::Speed: return Tr::tr("Not even one user gets %1 tok/s.").arg(speed);
    case LoadLimit::Wait: return Tr::tr("Not even one user gets a first token within %1 s.").arg(wait);
    case LoadLimit::Memory: return Tr::tr("Not even one user fits in memory.");
    default: return Tr::tr("The engine cannot run this, even for one user.");
    }
}

QString queueSentence(const Capacity& capacity)
{
    return capacity.queueStarts ? Tr::tr("The queue starts at %1.").arg(usersName(*capacity.queueStarts)) : QString();
}

QString loadAssumption(const Scenario& scenario)
{
    const Request request = requestOf(scenario, scenario.context);
    const QString sentence =
        arrivalsOf(scenario) == Arrivals::Together
            ? Tr::tr("Estimates, for users who all start together and never pause: %1 tokens in, %2 out.")
            : Tr::tr("Estimates, for users who never pause between requests: %1 tokens in, %2 out.");
    return sentence.arg(Format::tokens(request.prompt), Format::tokens(request.answer));
}

QString speedBasis(std::span<const Outcome> outcomes)
{
    const auto speculates = [](const Outcome& one) { return one.plan.speed.speculation.has_value(); };
    if (std::ranges::none_of(outcomes, speculates))
        return {};
    return std::ranges::all_of(outcomes, speculates) ? Tr::tr("Speeds include speculation.")
                                                     : Tr::tr("Speeds include speculation where it is on.");
}

QString targetsName(std::optional<LoadLimit> missed)
{
    if (!missed)
        return Tr::tr("met");
    return missed == LoadLimit::Speed ? Tr::tr("too slow") : Tr::tr("wait too long");
}

QString usersName(Count users)
{
    return Tr::tr("%Ln user(s)", nullptr, static_cast<int>(users));
}

} // namespace rigfit
