#pragma once

#include "app/common/catalogue/catalogue.h"
#include "core/base/json.h"
#include "core/measure/measurement.h"

#include <map>

namespace rigfit {

/// A measurement that someone published, from resources/measurements.json.
struct PublishedRun {
    Measurement measurement;
    std::string group;                 ///< one author, whose runs are near copies of each other
    std::optional<double> promptSpeed; ///< tok/s
    Tokens promptDepth;
};

/// Those of a model are sized when first asked for.
class PublishedRuns {
public:
    PublishedRuns(const Catalogue& catalogue, Sizer& sizer);

    std::vector<PublishedRun> all() const { return read({}); }
    const std::vector<Measurement>& ofModel(const std::string& id);

private:
    std::vector<PublishedRun> read(const std::optional<std::string>& modelId) const;

    const Catalogue& m_catalogue;
    Sizer& m_sizer;
    std::shared_ptr<const Json> m_file;
    std::map<std::string, std::vector<Measurement>> m_byModel;
};

} // namespace rigfit
