#pragma once

#include "core/base/limits.h"
#include "core/engine/enginemodel.h"
#include "core/engine/scenario.h"

#include <algorithm>

namespace rigfit::common {

/// Settings that several engines list as their own, and that so stay when the engine changes.

/// The percentage of usable memory to keep free.
inline constexpr Setting headroom{
    .key = "headroom_percent", .kind = SettingKind::Number, .most = limits::headroomPercent, .usual = 5};

/// On each GPU, in place of the estimate.
inline constexpr Setting overhead{.key = "overhead_bytes", .kind = SettingKind::Size, .most = limits::memory.real()};

/// Speculation with the model's own next-token blocks.
inline constexpr Setting mtp{.key = "mtp",
                             .kind = SettingKind::Switch,
                             .usual = 0,
                             .applies = [](const Scenario& scenario) { return scenario.sized->predictor.blocks > 0; },
                             .followsModel = true,
                             .resetMayFix = true};

/// MTP and a draft model stay with a plan under an engine that has neither, and do nothing there.
inline bool usesMtp(const Scenario& scenario)
{
    return scenario.isOn(mtp) && scenario.engine().setting(mtp.key) != nullptr;
}

inline bool usesDraft(const Scenario& scenario)
{
    return scenario.draft && scenario.engine().traits().takesDraft;
}

inline bool speculates(const Scenario& scenario)
{
    return usesDraft(scenario) || usesMtp(scenario);
}

inline Scenario withoutSpeculation(Scenario scenario)
{
    scenario.draft.reset();
    scenario.settings.reset(mtp);
    return scenario;
}

/// Written ahead in each step.
inline constexpr Setting draftTokens{.key = "draft_tokens",
                                     .kind = SettingKind::Whole,
                                     .least = 1,
                                     .most = limits::draftTokens,
                                     .usual = 3,
                                     .applies = speculates};

/// Whether the GPUs that share a layer are joined by NVLink or its like. By default, if all are usually sold so.
constexpr Setting fastLinkWhere(bool (*sharesLayers)(const Scenario&))
{
    return {.key = "nvlink",
            .kind = SettingKind::Switch,
            .usualFor =
                [](const Scenario& scenario) {
                    return std::ranges::all_of(scenario.rig.gpus, [](const Gpu& gpu) { return gpu.device->fastLink; })
                               ? 1.0
                               : 0.0;
                },
            .applies = sharesLayers,
            .followsGpus = true};
}

} // namespace rigfit::common
