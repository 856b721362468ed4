#pragma once

#include "core/base/limits.h"
#include "core/engine/setting.h"

namespace rigfit::mlx {

/// --prefill-step-size
inline constexpr Setting prefillStep{.key = "ubatch",
                                     .kind = SettingKind::TokenCount,
                                     .least = 1,
                                     .most = limits::microBatch.real(),
                                     .usual = 2048,
                                     .resetMayFix = true,
                                     .halvesTo = 256};

} // namespace rigfit::mlx
