#include "app/common/planfile.h"

#include "app/common/files.h"
#include "core/base/fields.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/plan/plan.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace rigfit {
namespace {

constexpr DocumentFormat planFormat{"rigfit-plan", 1};

} // namespace

Document loadPlan(const QString& path, const Catalogue& catalogue, Sizer& sizer)
{
    const Json json = planFormat.read(path);
    return blaming(path.toStdString(), [&] {
        // Planning each one now shows up any that cannot be planned, while the file can still be named.
        const auto read = [&](const Fields& fields) {
            return Outcome(scenarioFromJson(fields, catalogue, sizer)).scenario;
        };
        const Fields fields(json);
        Document document{read(fields.object("scenario"))};
        const std::vector<Fields> pinned = fields.objects("pinned");
        inRange("pinned", Count{std::ssize(pinned)}, Count{0}, mostPinned);
        std::ranges::transform(pinned, std::back_inserter(document.pinned), read);
        return document;
    });
}

void savePlan(const QString& path, const Document& document, const Catalogue& catalogue, Paths paths)
{
    if (QFileInfo(path).isFile() && QFileInfo(path).size() > 0) {
        try {
            Sizer sizer;
            loadPlan(path, catalogue, sizer);
        } catch (const Error&) {
            throw Error(Fault::WouldOverwrite, {}, path.toStdString());
        }
    }
    Json json{{"scenario", scenarioToJson(document.scenario, catalogue, paths)}, {"pinned", Json::array()}};
    for (const Scenario& scenario : document.pinned)
        json["pinned"].push_back(scenarioToJson(scenario, catalogue, paths));
    planFormat.write(path, std::move(json));
}

bool isPlanFile(const QString& path)
{
    const QFileInfo file(path);
    if (file.suffix() == u"rigfit")
        return true;
    return file.isFile() && file.isReadable() && file.size() <= limits::textFile.count() &&
           contains(readText(path), "\"rigfit-plan\"");
}

} // namespace rigfit
