#pragma once

#include "app/common/catalogue/catalogue.h"
#include "core/base/fields.h"
#include "core/engine/scenario.h"

namespace rigfit {

enum class Paths : std::uint8_t {
    Keep,
    FileNamesOnly, ///< for a file that may be shared: folders name the user
};

/// Catalogue models and devices are written by id, and any other in full.
Json scenarioToJson(const Scenario& scenario, const Catalogue& catalogue, Paths paths);
Scenario scenarioFromJson(const Fields& fields, const Catalogue& catalogue, Sizer& sizer);

Json rigToJson(const Rig& rig);
Rig rigFromJson(const Fields& fields, const Catalogue& catalogue);

Json publishedFileToJson(const PublishedFile& file);

Json customGpuToJson(const Device& device);
Gpu customGpuFromJson(const Fields& fields);

} // namespace rigfit
