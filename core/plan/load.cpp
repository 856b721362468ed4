#include "core/plan/load.h"

#include "core/base/limits.h"
#include "core/base/search.h"
#include "core/plan/curves.h"
#include "core/plan/userspeed.h"

#include <algorithm>
#include <bit>
#include <set>

namespace rigfit {

namespace {

/// 1, 2, 3, 4, 6, 8, 12 and so on to `last`, with those of the `others` that lie among them.
std::vector<Count> userSteps(Count last, std::initializer_list<Count> others)
{
    const std::vector<Count> round = roundSteps(1, last, 2);
    std::set<Count> steps(round.begin(), round.end());
    steps.insert(others);
    return {steps.lower_bound(1), steps.upper_bound(last)};
}

} // namespace

Load loadAt(const Scenario& scenario, Count users)
{
    Scenario loaded = scenario;
    loaded.batch = users;
    const EngineModel& engine = loaded.engine();
    if (engine.obstacleTo(loaded))
        return {users, Standing::CannotRun};
    const Layout layout = engine.place(loaded);
    const Usage usage = engine.allocate(loaded, layout, loaded.context);
    return {users, standingOf(loaded, layout, usage, loaded.context), serviceOf(loaded, layout, usage, loaded.context)};
}

std::optional<LoadLimit> missedTarget(const Scenario& scenario, const Service& service)
{
    if (isSlow(scenario, service.userSpeed))
        return LoadLimit::Speed;
    if (isSlowToStart(scenario, service))
        return LoadLimit::Wait;
    return std::nullopt;
}

LoadSweep::LoadSweep(const Outcome& outcome)
    : m_scenario(outcome.scenario), m_hasPool(outcome.plan.usage.pool.has_value())
{
    findEnds();
    findQueue();
    findMostUsers();
}

const Load& LoadSweep::at(Count users)
{
    const auto known = m_loads.find(users);
    return known != m_loads.end() ? known->second : m_loads.emplace(users, loadAt(m_scenario, users)).first->second;
}

/// Memory never falls as users are added, and neither end needs the fastest placement or a time.
void LoadSweep::findEnds()
{
    Scenario scenario = m_scenario;
    const EngineModel& engine = scenario.engine();
    const auto with = [&](Count users) -> const Scenario& {
        scenario.batch = users;
        return scenario;
    };
    const auto lastThatHolds = [&](Verdict worst, Count most) {
        const auto holds = [&](Count users) { return engine.canHold(with(users), worst); };
        return most == 0 || holds(most) ? most : lastWhere(0, most - 1, holds);
    };
    const Count taken = lastWhere(0, limits::batch, [&](Count users) { return !engine.obstacleTo(with(users)); });
    m_capacity.mostThatLoad = lastThatHolds(Verdict::Tight, taken);
    m_capacity.mostThatFit =
        m_hasPool ? m_capacity.mostThatLoad : lastThatHolds(Verdict::Fits, m_capacity.mostThatLoad);
    if (m_capacity.mostThatLoad < limits::batch)
        m_capacity.end = m_capacity.mostThatLoad < taken ? LoadLimit::Memory : LoadLimit::Engine;
}

void LoadSweep::findQueue()
{
    const Count last = m_capacity.mostThatLoad;
    if (last > 1 && at(last).service.queues())
        m_capacity.queueStarts = lastWhere(1, last - 1, [&](Count users) { return !at(users).service.queues(); }) + 1;
}

/// More users need not be worse. Each is slowest just before the queue starts, after which fewer run at once, and
/// kernels change at round batches. So this climbs through those numbers to the first that misses a target, and only
/// then bisects.
void LoadSweep::findMostUsers()
{
    const Count last = m_capacity.mostThatFit > 0 ? m_capacity.mostThatFit : m_capacity.mostThatLoad;
    const auto missed = [&](Count users) {
        const Load& load = at(users);
        return load.runs() ? missedTarget(m_scenario, load.service) : LoadLimit::Memory;
    };
    m_capacity.limit = last < m_capacity.mostThatLoad ? LoadLimit::Memory : m_capacity.end;
    Count& most = m_capacity.mostUsers;
    for (const Count step : userSteps(last, {m_capacity.queueStarts.value_or(0) - 1})) {
        if (missed(step)) {
            most = lastWhere(most, step - 1, [&](Count users) { return !missed(users); });
            m_capacity.limit = missed(most + 1).value_or(m_capacity.limit);
            return;
        }
        most = step;
    }
}

Count LoadSweep::lastShown() const
{
    const auto beyond = [](Count users) {
        return static_cast<Count>(std::bit_ceil(static_cast<std::uint64_t>(users + users / 2 + 1)));
    };
    constexpr Count fewest = 8;
    constexpr Count reach = 4; // how much further the range goes to show where memory ends
    const Count wanted = std::max(
        fewest, beyond(std::max({m_scenario.batch, m_capacity.mostUsers, m_capacity.queueStarts.value_or(0)})));
    const Count toEnd = beyond(m_capacity.mostThatLoad);
    return std::min(toEnd <= reach * wanted ? std::max(wanted, toEnd) : wanted, limits::batch);
}

std::vector<Count> LoadSweep::landmarks() const
{
    const Capacity& all = m_capacity;
    const Count queue = all.queueStarts.value_or(0);
    return userSteps(lastShown(), {m_scenario.batch, all.mostUsers, all.mostUsers + 1, queue - 1, queue,
                                   all.mostThatLoad, all.mostThatLoad + 1});
}

std::vector<Load> LoadSweep::curve()
{
    std::vector<Load> loads;
    for (const Count users : landmarks()) {
        if (users <= m_capacity.mostThatLoad && at(users).runs())
            loads.push_back(at(users));
    }
    return loads;
}

std::vector<Outcome> outcomesByUsers(const Outcome& outcome)
{
    const std::vector<Count> landmarks = LoadSweep(outcome).landmarks();
    Scenario scenario = outcome.scenario;
    std::vector<Outcome> outcomes;
    outcomes.reserve(landmarks.size());
    for (const Count users : landmarks) {
        scenario.batch = users;
        outcomes.emplace_back(scenario);
    }
    return outcomes;
}

} // namespace rigfit
