#pragma once

#include "app/common/catalogue/catalogue.h"
#include "core/hardware/tariffs.h"

namespace rigfit {

Tariffs builtInTariffs(const Catalogue& catalogue);

} // namespace rigfit
