#pragma once

#include "app/common/catalogue/catalogue.h"
#include "core/base/fields.h"
#include "core/base/json.h"
#include "core/measure/measurement.h"

#include <map>

namespace rigfit {

/// A run that someone published. It points into the PublishedRuns that it is from.
struct PublishedRun {
    Scenario scenario;
    std::string group; ///< one author, whose runs are near copies of each other
    Fields fields;     ///< with what was measured
    Fields source;

    /// tok/s for each sequence
    double speed() const;
};

/// One of the files of runs in resources/. Those of a model are read when first asked for.
class PublishedRuns {
public:
    PublishedRuns(const Catalogue& catalogue, Sizer& sizer, const char* file = "measurements.json");

    std::vector<PublishedRun> all() &;
    const std::vector<Measurement>& ofModel(const std::string& id);

private:
    /// The file has a run on each line, which lets a model's be read without the others.
    std::vector<PublishedRun> read(const std::string& onLine);
    Fields kept(std::string_view json);

    const Catalogue& m_catalogue;
    Sizer& m_sizer;
    std::string_view m_text;
    std::vector<std::shared_ptr<const Json>> m_parsed; ///< which the runs point into
    std::map<std::string, std::vector<Measurement>> m_byModel;
};

} // namespace rigfit
