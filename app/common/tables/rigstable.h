#pragma once

#include "app/common/tables/table.h"
#include "app/common/wording/format.h"
#include "core/advice/rigrow.h"

namespace rigfit {

/// Machines to buy, or upgrades with their gains.
Table rigsTable(const RigAdvice& advice, const RigQuery& query, const Market& market, const Format& format,
                Audience audience = Audience::Anyone);

} // namespace rigfit
