#pragma once

#include "app/common/tables/table.h"
#include "app/common/wording/format.h"
#include "core/advice/modelranking.h"

namespace rigfit {

Table modelsTable(const RankedModels& ranked, const Outcome& base, const ModelScores& scores, const Format& format,
                  Audience audience = Audience::Anyone);
/// The rig and the settings that all rows share.
QString modelsScenarioLine(const Outcome& base);

} // namespace rigfit
