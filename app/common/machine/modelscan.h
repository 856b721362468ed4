#pragma once

#include "app/common/machine/modelstores.h"
#include "core/model/model.h"

#include <functional>

namespace rigfit {

struct ScanResult {
    std::vector<ModelPtr> models;
    std::vector<Error> skipped;
    bool cancelled = false;
};

/// Reads the header of every model in the stores, and changes nothing. `proceed` hears of each folder and file, with
/// the number of models so far, and returns false to stop.
ScanResult scanModels(const std::vector<ModelStore>& stores, const std::function<bool(const QString&, int)>& proceed);

} // namespace rigfit
