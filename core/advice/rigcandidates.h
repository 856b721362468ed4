#pragma once

#include "core/advice/rigranking.h"

namespace rigfit {

/// With no GPU and no placement, as each rig is placed afresh.
Scenario bareOf(const Scenario& scenario);

/// Whether the plan is one to advise: all of its batch runs, on all of its GPUs, with the engine as it is released.
bool isAdvisable(const Plan& plan);

/// The scenario on all of its GPUs, in the arrangement that serves best: as one model, in a pipeline, or as replicas.
/// Nothing if none holds it. Its plan is of Depth::AtContext.
std::optional<Outcome> bestArranged(const Scenario& scenario, Count mostReplicas);

/// Every machine of one kind of device that holds the query's model, context and batch, whatever it costs: each size of
/// a unified machine, cards in the cheapest host that has the slots, and one or two cards with experts in the RAM of
/// each host. Beyond four cards, more are tried only until the speed and the wait are met. Their plans are of
/// Depth::AtContext.
RigRows rigsThatHold(const RigQuery& query, std::span<const DevicePtr> devices, const Market& market, Sizer& sizer);

/// Those of them that suit the query's targets. A whole machine counts as any number of cards.
RigRows rigsThatSuit(const RigQuery& query, std::span<const DevicePtr> devices, const Market& market, Sizer& sizer,
                     Count leastCards = 1);

} // namespace rigfit
