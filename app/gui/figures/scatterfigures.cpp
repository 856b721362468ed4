#include "app/common/wording/advice.h"
#include "app/common/wording/calibration.h"
#include "app/common/wording/capacity.h"
#include "app/common/wording/comparison.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/axes.h"
#include "app/gui/figures/figures.h"

#include <algorithm>

namespace rigfit {

} // namespace rigfit
