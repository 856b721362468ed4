#pragma once

#include "app/common/scenariojson.h"

#include <QString>

namespace rigfit {

/// What a plan file holds.
struct Document {
    Scenario scenario;
    std::vector<Scenario> pinned;

    bool operator==(const Document&) const = default;
};

constexpr Count mostPinned = 12;

Document loadPlan(const QString& path, const Catalogue& catalogue, Sizer& sizer);

/// Never replaces a file that is not a plan which this release can open.
void savePlan(const QString& path, const Document& document, const Catalogue& catalogue,
              Paths paths = Paths::FileNamesOnly);

/// By content, whatever its name, and even if it is damaged or newer.
bool isPlanFile(const QString& path);

} // namespace rigfit
