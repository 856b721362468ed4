#pragma once

#include "app/common/catalogue/catalogue.h"
#include "core/base/fields.h"
#include "core/base/json.h"
#include "core/measure/measurement.h"

#include <future>
#include <map>

namespace rigfit {

/// A run that someone published. It points into the file that it is from.
struct PublishedRun {
    Scenario scenario;
    std::string group; ///< one author, whose runs are near copies of each other
    Fields fields;     ///< with what was measured
    Fields source;

    /// tok/s for each sequence
    double speed() const;
};

/// One of the files of runs in resources/. Those of a model are sized when first asked for.
class PublishedRuns {
public:
    PublishedRuns(const Catalogue& catalogue, Sizer& sizer, const char* file = "measurements.json");

    std::vector<PublishedRun> all() const& { return read({}); }
    std::vector<PublishedRun> all() && = delete;
    const std::vector<Measurement>& ofModel(const std::string& id);

private:
    std::vector<PublishedRun> read(const std::optional<std::string>& modelId) const;

    const Catalogue& m_catalogue;
    Sizer& m_sizer;
    std::shared_future<std::shared_ptr<const Json>> m_file; ///< parsed on another thread, while the window is built
    std::map<std::string, std::vector<Measurement>> m_byModel;
};

} // namespace rigfit
