#include "core/advice/rigranking.h"

#include "core/engine/request.h"
#include "core/engines/sameengine.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace rigfit {

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Requests a second for each user: the prompt's time counts as much as the answer's.
double paceOfRequests(const RigRow& row)
{
    return row.outcome.plan.runsWholeBatch() ? 1 / row.service.seconds() : 0;
}

/// Lower is better for each of these.
double measureOf(const RigRow& row, Target target)
{
    switch (target) {
    case Target::Budget: return priceOrInfinity(row);
    case Target::Speed: return -row.speed();
    case Target::FirstToken: return row.wait();
    default: return row.machine.watts ? real(*row.machine.watts) : infinity;
    }
}

void markUnbeaten(RigRows& cheapestFirst)
{
    double fastest = 0;
    for (RigRow& row : cheapestFirst) {
        // A layer split runs as fast on any number of cards, and rounding must not make one of them the winner.
        row.unbeaten = row.machine.price && isSureBuy(row) && row.outcome.plan.runsWholeBatch() &&
                       row.speed() > fastest * (1 + 1e-6);
        fastest = row.unbeaten ? row.speed() : fastest;
    }
}

/// vLLM's quantized kernels are written for NVIDIA's cards and data-centre ones first.
bool isEngineAtHome(const RigRow& row)
{
    return row.outcome.scenario.engine().traits().kernels != Kernels::Vllm ||
           std::ranges::all_of(row.rig().gpus, [](const Gpu& gpu) {
               return gpu.device->vendor == Vendor::Nvidia || gpu.device->deviceClass == DeviceClass::DataCenter;
           });
}

/// The cheapest of those that come near the best score, as estimates cannot tell them apart.
template <typename Score>
RigRow* nearlyBest(std::span<RigRow* const> cheapestFirst, Score score)
{
    constexpr double near = 0.95;
    const double best = score(*std::ranges::max_element(cheapestFirst, {}, score));
    return best > 0 ? *std::ranges::find_if(cheapestFirst, [&](const RigRow* row) { return score(row) >= near * best; })
                    : nullptr;
}

} // namespace

RigJudge::RigJudge(const RigQuery& query)
    : m_asked(query.scenario), m_targets(query.targets), m_floor(query.scenario.number(demand::minSpeed)),
      m_listsSlower(!query.scenario.isGiven(demand::minSpeed))
{
    if (query.scenario.isGiven(demand::maxFirstToken))
        m_longestWait = query.scenario.number(demand::maxFirstToken);
}

bool RigJudge::meets(const RigRow& row, std::optional<Target> but) const
{
    const auto holds = [&](Target target, const auto& most) {
        return but == target || !most || measureOf(row, target) <= static_cast<double>(*most);
    };
    return holds(Target::Budget, m_targets.budget) && holds(Target::FirstToken, m_longestWait) &&
           holds(Target::Watts, m_targets.mostWatts) &&
           (but == Target::Speed || m_listsSlower || row.speed() >= m_floor);
}

bool RigJudge::suits(const RigRow& row, std::optional<Target> but) const
{
    if (!haveOneEngine(row.outcome.scenario, m_asked) && !isEngineAtHome(row))
        return false;
    return row.outcome.plan.verdict() == Verdict::Fits && row.machine.risk() != Risk::Old && meets(row, but) &&
           (but == Target::Speed || row.speed() >= m_floor);
}

/// Those that suit, and of them the ones with the least against them.
std::vector<RigRow*> RigJudge::contenders(RigRows& rows) const
{
    constexpr Count cardsOfAPick = 4;
    const auto drawbacks = [this](const RigRow* row) {
        return std::tuple(!row->machine.price, row->cards() > cardsOfAPick, !isSureBuy(*row),
                          row->wait() > m_asked.number(demand::maxFirstToken));
    };
    std::vector<RigRow*> found;
    for (RigRow& row : rows) {
        if (suits(row))
            found.push_back(&row);
    }
    if (!found.empty()) {
        const auto least = drawbacks(*std::ranges::min_element(found, {}, drawbacks));
        std::erase_if(found, [&](const RigRow* row) { return drawbacks(row) != least; });
    }
    return found;
}

void RigJudge::pick(RigRows& rows) const
{
    const std::vector<RigRow*> among = contenders(rows);
    if (among.empty())
        return;
    const auto award = [](RigRow* row, RigPick reason) {
        if (row != nullptr && !row->isToday())
            row->picks.push_back(reason);
    };
    const auto pace = [](const RigRow* row) { return paceOfRequests(*row); };
    if (!among.front()->machine.price) {
        award(nearlyBest(among, pace), RigPick::Fastest);
        return;
    }
    among.front()->picks.push_back(among.front()->isToday() ? RigPick::Keep : RigPick::Cheapest);
    const auto today = std::ranges::find_if(rows, &RigRow::isToday);
    const double paceToday = today == rows.end() ? 0 : paceOfRequests(*today);
    const auto value = [&](const RigRow* row) { return (pace(row) - paceToday) / std::max(*row->machine.price, 1e-9); };
    award(nearlyBest(among, value), RigPick::BestValue);
    if (m_targets.budget) // without one, it would be the dearest
        award(nearlyBest(among, pace), RigPick::Fastest);
}

void RigJudge::rank(RigRows& rows) const
{
    rows.sort(isCheaper);
    markUnbeaten(rows);
    pick(rows);
    rows.sort([](const RigRow& one, const RigRow& other) { return !one.picks.empty() && other.picks.empty(); });
}

std::vector<Relaxation> RigJudge::relaxationsAmong(const RigRows& rows) const
{
    const std::array<std::pair<Target, std::optional<double>>, 4> asked{{{Target::Budget, m_targets.budget},
                                                                         {Target::Speed, m_floor},
                                                                         {Target::FirstToken, m_longestWait},
                                                                         {Target::Watts, m_targets.mostWatts}}};
    std::vector<Relaxation> relaxations;
    for (const auto& [target, limit] : asked) {
        const auto rankOf = [eased = target](const RigRow& row) {
            return std::tuple(!row.machine.price, !isSureBuy(row), measureOf(row, eased));
        };
        const RigRow* best = nullptr;
        for (const RigRow& row : rows) {
            if (limit && suits(row, target) && measureOf(row, target) < infinity &&
                (best == nullptr || rankOf(row) < rankOf(*best)))
                best = &row;
        }
        if (best != nullptr)
            relaxations.push_back({target, *limit, std::abs(measureOf(*best, target)), *best});
    }
    return relaxations;
}

double priceOrInfinity(const RigRow& row)
{
    return row.machine.price.value_or(infinity);
}

bool isSureBuy(const RigRow& row)
{
    const auto isOwnOrCurrent = [&](const Gpu& gpu) {
        return !gpu.device->oldKernels || std::ranges::count(row.machine.parts, gpu.spec(), &PricedPart::key) == 0;
    };
    return row.machine.risk() == Risk::None && std::ranges::all_of(row.rig().gpus, isOwnOrCurrent) &&
           isEngineAtHome(row);
}

bool isCheaper(const RigRow& one, const RigRow& other)
{
    const auto key = [](const RigRow& row) { return std::pair(priceOrInfinity(row), row.service.seconds()); };
    return key(one) < key(other);
}

} // namespace rigfit
