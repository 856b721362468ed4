#include "core/advice/rigsearch.h"

#include "core/advice/rigcandidates.h"
#include "core/base/parallel.h"
#include "core/base/search.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace rigfit {

namespace {

/// The same cards come in several hosts and under several engines. Beyond the picks and the unbeaten, one of those is
/// enough, and one rig of each host.
void dropRepeats(RigRows& ranked, const RigJudge& judge)
{
    using Cards = std::tuple<const Device*, Bytes, Count, bool>;
    const auto cardsOf = [](const RigRow& row) {
        const Gpu& gpu = row.rig().gpus.front();
        const bool offloads = row.outcome.plan.layout.readsRam();
        return Cards(gpu.device.get(), gpu.size, offloads ? 0 : row.cards(), offloads);
    };
    std::set<Cards> seen;
    std::set<Cards> suited;
    std::set<const Host*> hosts;
    for (const RigRow& row : ranked) {
        if (judge.suits(row))
            suited.insert(cardsOf(row));
    }
    std::erase_if(ranked, [&](const RigRow& row) {
        const bool isUsable = judge.suits(row);
        const bool isFirst = (isUsable || !suited.contains(cardsOf(row))) && seen.insert(cardsOf(row)).second;
        const bool showsHost = isUsable && isSureBuy(row) && hosts.insert(row.machine.host).second;
        return !isFirst && !showsHost && !row.unbeaten && row.picks.empty();
    });
}

std::optional<Relaxation> withMoreCards(RigQuery query, std::span<const DevicePtr> devices, const Market& market,
                                        Sizer& sizer)
{
    const RigTargets asked = query.targets;
    query.targets.mostCards = limits::gpus;
    const RigRows rows =
        rigsThatSuit(query, devices, market, sizer, asked.mostCards.value_or(RigTargets::inOneCase) + 1);
    if (rows.empty())
        return std::nullopt;
    const RigRow& row = *std::ranges::min_element(rows, [](const RigRow& one, const RigRow& other) {
        return one.cards() == other.cards() ? isCheaper(one, other) : one.cards() < other.cards();
    });
    return Relaxation{Target::Cards, real(asked.mostCardsOf(*row.rig().gpus.front().device)), real(row.cards()), row};
}

std::optional<Relaxation> withFewerUsers(RigQuery query, std::span<const DevicePtr> devices, const Market& market,
                                         Sizer& sizer)
{
    const Count asked = query.scenario.batch;
    std::vector<DevicePtr> serving(devices.begin(), devices.end());
    std::optional<Relaxation> most;
    lastWhereNear(0, asked - 1, [&](Count users) {
        query.scenario.batch = users;
        const RigRows rows = rigsThatSuit(query, serving, market, sizer);
        if (rows.empty())
            return false;
        most = {Target::Users, real(asked), real(users), *std::ranges::min_element(rows, isCheaper)};
        // Only more users are tried from here on, and a device that fails these fails those.
        std::erase_if(serving, [&](const DevicePtr& device) {
            return std::ranges::none_of(rows,
                                        [&](const RigRow& row) { return row.rig().gpus.front().device == device; });
        });
        return true;
    });
    return most;
}

} // namespace

RigAdvice adviseRigs(const RigQuery& query, std::span<const DevicePtr> devices, const Market& market, Sizer& sizer)
{
    const RigJudge judge(query);
    RigRows rows = rigsThatHold(query, devices, market, sizer);
    RigAdvice advice{.anyHoldsModel = !rows.empty()};
    if (std::ranges::none_of(rows, [&](const RigRow& row) { return judge.suits(row); })) {
        advice.relaxations = judge.relaxationsAmong(rows);
        for (auto relaxation :
             {withMoreCards(query, devices, market, sizer), withFewerUsers(query, devices, market, sizer)}) {
            if (relaxation)
                advice.relaxations.push_back(std::move(*relaxation));
        }
    }
    std::erase_if(rows, [&](const RigRow& row) { return !judge.meets(row); });
    judge.rank(rows);
    dropRepeats(rows, judge);
    advice.rows.assign(std::move_iterator(rows.begin()), std::move_iterator(rows.end()));
    inParallel(advice.rows.size(), [&](std::size_t row) { advice.rows[row].outcome.complete(); });
    for (Relaxation& relaxation : advice.relaxations)
        relaxation.row.outcome.complete();
    return advice;
}

} // namespace rigfit
