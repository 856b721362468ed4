#pragma once

#include "app/common/catalogue/catalogue.h"
#include "core/base/fields.h"
#include "core/measure/measurement.h"

namespace rigfit {

/// One of the user's measurements, as the library keeps it.
Json measurementToJson(const Measurement& measurement, const Catalogue& catalogue);
Measurement measurementFromJson(const Fields& fields, const Catalogue& catalogue, Sizer& sizer);

Json objectionToJson(const Objection& objection);

} // namespace rigfit
