#pragma once

#include "core/plan/plan.h"

#include <map>

namespace rigfit {

/// A plan for another number of users, placed and allocated anew.
struct Load {
    Count users = 1;
    Standing standing = Standing::Fits;
    Service service; ///< means nothing unless it runs

    bool runs() const { return standing < Standing::TooBig; }
};

Load loadAt(const Scenario& scenario, Count users);

/// Why one more user is too many. `Engine` is a refusal, such as of a 257th slot.
enum class LoadLimit : std::uint8_t { Speed, Wait, Memory, Engine, Planner };
constexpr Names<LoadLimit, 5> loadLimitNames{{"speed", "wait", "memory", "engine", "planner"}};

/// The target that a load which runs misses. If it misses both, that is the speed.
std::optional<LoadLimit> missedTarget(const Scenario& scenario, const Service& service);

/// How many users a scenario carries, whatever its own batch.
struct Capacity {
    /// Up to so many get demand::minSpeed and demand::maxFirstToken; 0 if one does not. They keep the headroom free,
    /// unless one user already takes it.
    Count mostUsers = 0;
    LoadLimit limit = LoadLimit::Planner;

    std::optional<Count> queueStarts; ///< the fewest of whom one waits for a place
    Count mostThatFit = 0;            ///< with the headroom free. A pool needs none
    Count mostThatLoad = 0;
    LoadLimit end = LoadLimit::Planner; ///< why no more load
};

/// A scenario against the number of its users. It plans each number only once.
class LoadSweep {
public:
    explicit LoadSweep(const Outcome& outcome);

    const Capacity& capacity() const { return m_capacity; }
    const Load& at(Count users);

    /// The end of the range worth showing, which starts at 1. It takes in the batch, the most users and the queue.
    Count lastShown() const;
    /// Ascending: round numbers in that range, the batch, and both sides of each limit.
    std::vector<Count> landmarks() const;
    /// The landmarks that run.
    std::vector<Load> curve();

private:
    void findEnds();
    void findQueue();
    void findMostUsers();

    Scenario m_scenario;
    bool m_hasPool;
    std::map<Count, Load> m_loads;
    Capacity m_capacity;
};

inline Capacity capacityOf(const Outcome& outcome)
{
    return LoadSweep(outcome).capacity();
}

/// The whole plan at each landmark.
std::vector<Outcome> outcomesByUsers(const Outcome& outcome);

} // namespace rigfit
