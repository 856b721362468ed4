#pragma once

#include "app/common/wording/optionwords.h"
#include "app/gui/state/session.h"

namespace rigfit {

/// What a report decides between.
struct Decision {
    Options options;
    std::size_t chosen = 0;
    QString sentence;     ///< which to take, and why
    bool arePins = false; ///< else the first is the plan, and the others are rigs that could be bought instead
};

/// Among the pins and, with only one, the plan. With none, or none that meets the need, RigFit's own advice joins them.
/// So does a pick that is clearly cheaper.
Decision decisionOf(const Session& session, const Format& format);

/// What the Rigs tab asks until the user changes it.
RigQuery usualRigQuery(const Scenario& scenario, const Session& session);

} // namespace rigfit
