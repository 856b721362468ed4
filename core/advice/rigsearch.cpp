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

class RigSearch {
public:
    RigSearch(std::span<const DevicePtr> devices, const Market& market, Sizer& sizer)
        : m_devices(devices), m_market(market), m_sizer(sizer)
    {
    }

    RigRows holding(const RigQuery& query) const { return rigsThatHold(query, m_devices, m_market, m_sizer); }

    std::optional<Relaxation> withMoreCards(RigQuery query) const
    {
        const RigTargets asked = query.targets;
        query.targets.mostCards = limits::gpus;
        const auto row = best(query, [](const RigRow& one, const RigRow& other) {
            return one.cards() == other.cards() ? isCheaper(one, other) : one.cards() < other.cards();
        });
        if (!row)
            return std::nullopt;
        return Relaxation{Target::Cards, real(asked.mostCardsOf(*row->rig().gpus.front().device)), real(row->cards()),
                          *row};
    }

    std::optional<Relaxation> withFewerUsers(RigQuery query) const
    {
        const Count asked = query.scenario.batch;
        std::optional<RigRow> row;
        const Count most = lastWhere(0, asked - 1, [&](Count users) {
            query.scenario.batch = std::max<Count>(users, 1);
            auto found = best(query, isCheaper);
            const bool isServed = found.has_value();
            if (isServed && (!row || users > row->outcome.scenario.batch))
                row = std::move(found);
            return isServed;
        });
        return most > 0 && row ? std::optional(Relaxation{Target::Users, real(asked), real(most), *row}) : std::nullopt;
    }

private:
    template <typename IsBetter>
    std::optional<RigRow> best(const RigQuery& query, IsBetter isBetter) const
    {
        RigRows rows = holding(query);
        const RigJudge judge(query);
        std::erase_if(rows, [&](const RigRow& row) { return !judge.suits(row); });
        return rows.empty() ? std::nullopt : std::optional(std::move(*std::ranges::min_element(rows, isBetter)));
    }

    std::span<const DevicePtr> m_devices;
    const Market& m_market;
    Sizer& m_sizer;
};

} // namespace

RigAdvice adviseRigs(const RigQuery& query, std::span<const DevicePtr> devices, const Market& market, Sizer& sizer)
{
    const RigSearch search(devices, market, sizer);
    const RigJudge judge(query);
    RigRows rows = search.holding(query);
    RigAdvice advice{.anyHoldsModel = !rows.empty()};
    if (std::ranges::none_of(rows, [&](const RigRow& row) { return judge.suits(row); })) {
        advice.relaxations = judge.relaxationsAmong(rows);
        for (auto relaxation : {search.withMoreCards(query), search.withFewerUsers(query)}) {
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
