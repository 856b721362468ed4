#pragma once

#include "core/advice/rigrow.h"

#include <list>

namespace rigfit {

/// A search sorts and thins thousands of rows, which are too large to move about.
using RigRows = std::list<RigRow>;

/// Holds rigs against the targets of one query.
class RigJudge {
public:
    explicit RigJudge(const RigQuery& query);

    /// Whether it is listed. The speed floor counts here only if the user gave it.
    bool meets(const RigRow& row, std::optional<Target> but = {}) const;
    /// Whether it may be recommended: it also fits with its headroom, is usable, and its price is not old.
    bool suits(const RigRow& row, std::optional<Target> but = {}) const;

    /// Marks the picks and the unbeaten, and puts the rows in the advice's order. All of them meet the targets.
    void rank(RigRows& rows) const;

    /// For each of the budget, the speed, the wait and the power, the rig that misses only that, and by the least.
    std::vector<Relaxation> relaxationsAmong(const RigRows& rows) const;

private:
    std::vector<RigRow*> contenders(RigRows& rows) const;
    void pick(RigRows& rows) const;

    Scenario m_asked;
    RigTargets m_targets;
    double m_floor;
    bool m_listsSlower;
    std::optional<double> m_longestWait;
};

double priceOrInfinity(const RigRow& row);

/// Whether its price is current and certain, and its cards are ones that its engine serves well.
bool isSureBuy(const RigRow& row);

/// The cheapest, and of equals the one that ends a request soonest.
bool isCheaper(const RigRow& one, const RigRow& other);

} // namespace rigfit
