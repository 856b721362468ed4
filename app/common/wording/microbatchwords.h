#pragma once

#include "app/common/wording/format.h"
#include "core/plan/microbatch.h"

namespace rigfit {

/// What to do, short enough for a button. It names the new placement, if that changes.
QString microBatchAction(const MicroBatchOffer& offer);
/// The first token, the memory and any change of speed, as the button's second line.
QString microBatchEffects(const MicroBatchOffer& offer, const Format& format);
/// All of it, in sentences.
QString microBatchSentences(const MicroBatchOffer& offer, const Format& format);

} // namespace rigfit
