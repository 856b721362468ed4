#include "core/engine/commandreader.h"

#include "core/base/limits.h"
#include "core/engine/commonsettings.h"
#include "core/engine/enginemodel.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace rigfit {

void useListedGpus(Flags& flags, std::string_view names, Scenario& scenario)
{
    const auto list = flags.literal(names);
    if (!list || *list == "all")
        return;
    std::vector<std::size_t> places;
    if (!trimmed(*list).empty() && !isListed(*list, "none -1")) {
        for (const std::string_view item : split(*list, ',')) {
            const auto place = parseNumber(item.substr(std::min(item.find_first_of("0123456789"), item.size())));
            if (!place || *place > 1000 || item.starts_with("RPC")) { // or a UUID
                flags.decline(names);
                return;
            }
            if (std::ranges::count(places, static_cast<std::size_t>(*place)) == 0)
                places.push_back(static_cast<std::size_t>(*place));
        }
    }
    if (places.size() > scenario.rig.gpus.size())
        flags.decline(names);
    else
        useGpus(flags, places, scenario);
}

void useGpus(Flags& flags, const std::vector<std::size_t>& places, Scenario& scenario)
{
    const Rig whole = scenario.rig;
    std::vector<std::size_t> first(std::min(places.size(), whole.gpus.size()));
    std::iota(first.begin(), first.end(), 0);
    // A line from a larger machine numbers the cards that it uses as that machine does.
    const bool areHere = std::ranges::all_of(places, [&](std::size_t place) { return place < whole.gpus.size(); });
    const std::vector<std::size_t>& used = areHere ? places : first;
    if (used == first && used.size() == whole.gpus.size())
        return;

    std::vector<Gpu> gpus;
    std::vector<Bytes> inUse;
    for (const std::size_t place : used) {
        gpus.push_back(whole.gpus[place]);
        inUse.push_back(whole.usedByOthers(place));
    }
    scenario = withGpus(scenario, gpus);
    if (used != first) {
        scenario.rig.backend = whole.backend;
        scenario.rig.inUse = inUse.front();
        scenario.rig.inUseOnOthers.assign(inUse.begin() + 1, inUse.end());
    }
    if (used.size() < whole.gpus.size())
        flags.addNote({Caveat::GpusLeftOut, {Count{std::ssize(used)}, Count{std::ssize(whole.gpus)}}});
}

void readCacheType(Flags& flags, std::string_view names, const EngineModel& engine, CacheType& type)
{
    const auto name = flags.literal(names);
    if (!name)
        return;
    const auto caches = engine.traits().caches;
    const auto known = std::ranges::find(caches, lowerCased(*name), [](CacheType one) { return cacheTypeNames[one]; });
    if (known == caches.end()) // forks have types of their own
        flags.decline(names);
    else
        type = *known;
}

void readSetting(Flags& flags, std::string_view names, const Setting& setting, Scenario& scenario)
{
    if (const auto value = flags.number(names, setting.least, setting.most))
        scenario.settings.set(setting, value);
}

void readDraftTokens(Flags& flags, std::string_view names, Scenario& scenario)
{
    const auto tokens = flags.count(names, 0, std::numeric_limits<std::int32_t>::max());
    if (!tokens || !common::speculates(scenario))
        return;
    if (*tokens < 1 || *tokens > limits::draftTokens)
        flags.decline(names);
    else
        scenario.settings.set(common::draftTokens, real(*tokens));
}

Tokens trainedContextOf(const Scenario& scenario)
{
    return scenario.trainedContext().isZero() ? scenario.context : contextCap(scenario);
}

} // namespace rigfit
