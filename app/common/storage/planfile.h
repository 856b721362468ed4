#pragma once

#include "app/common/storage/files.h"
#include "app/common/storage/scenariojson.h"
#include "app/common/storage/unreadentries.h"

#include <QString>

#include <span>

namespace rigfit {

/// A scenario that is kept for comparison.
struct Pin {
    Scenario scenario;
    std::string name; ///< empty until the user gives one

    bool operator==(const Pin&) const = default;
};

/// What a plan file holds.
struct Document {
    Scenario scenario;
    std::vector<Pin> pinned;
    UnreadEntries unread; ///< further pins

    bool operator==(const Document&) const = default;
};

constexpr Count mostPinned = 12;
constexpr DocumentFormat planFormat{"rigfit-plan", 1};

/// `path` is the file to name in errors.
Document planFromJson(const Json& json, const QString& path, const Catalogue& catalogue, Sizer& sizer);
Json planToJson(const Document& document, const Catalogue& catalogue, Paths paths);

Document loadPlan(const QString& path, const Catalogue& catalogue, Sizer& sizer);

/// Throws if there is a file, and it is not a plan which this release can open.
void refuseUnlessReplaceable(const QString& path, const Catalogue& catalogue);
/// Replaces only what is replaceable.
void savePlan(const QString& path, const Document& document, const Catalogue& catalogue);

/// A plan carries its own copy of a model, without the folder. This puts the library's `models` in their places.
Document withOwnModels(Document document, std::span<const ModelPtr> models, Sizer& sizer);

/// By content, whatever its name, and even if it is damaged or newer.
bool isPlanFile(const QString& path);

} // namespace rigfit
