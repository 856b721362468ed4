#include "app/common/storage/planfile.h"

#include "app/common/storage/modelidentity.h"
#include "app/common/wording/appfault.h"
#include "core/base/fields.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/plan/plan.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace rigfit {

Document planFromJson(const Json& json, const QString& path, const Catalogue& catalogue, Sizer& sizer)
{
    return blaming(path.toStdString(), [&] {
        // Planning each one now shows up any that cannot be planned, while the file can still be named.
        const auto read = [&](const Fields& fields) {
            return Outcome(scenarioFromJson(fields, catalogue, sizer)).scenario;
        };
        const Fields fields(json);
        Document document{.scenario = read(fields.object("scenario")), .unread = UnreadEntries(path)};
        document.unread.readItems(fields, "pinned", [&](const Fields& item, const char* key) {
            inRange(key, Count{std::ssize(document.pinned) + 1}, Count{0}, mostPinned);
            document.pinned.push_back({read(item.object(key)), item.object(key).text("name", "")});
        });
        return document;
    });
}

Json planToJson(const Document& document, const Catalogue& catalogue, Paths paths)
{
    Json json{{"scenario", scenarioToJson(document.scenario, catalogue, paths)}, {"pinned", Json::array()}};
    for (const Pin& pin : document.pinned) {
        Json& stored = json["pinned"].emplace_back(scenarioToJson(pin.scenario, catalogue, paths));
        if (!pin.name.empty())
            stored["name"] = pin.name;
    }
    document.unread.restoreInto(json);
    return json;
}

Document loadPlan(const QString& path, const Catalogue& catalogue, Sizer& sizer)
{
    return planFromJson(planFormat.read(path), path, catalogue, sizer);
}

void refuseUnlessReplaceable(const QString& path, const Catalogue& catalogue)
{
    if (!QFileInfo(path).isFile() || QFileInfo(path).size() == 0)
        return;
    try {
        Sizer sizer;
        loadPlan(path, catalogue, sizer);
    } catch (const Error&) {
        throw Error(AppFault::WouldOverwrite, {}, path.toStdString());
    }
}

void savePlan(const QString& path, const Document& document, const Catalogue& catalogue)
{
    refuseUnlessReplaceable(path, catalogue);
    planFormat.write(path, planToJson(document, catalogue, Paths::FileNamesOnly));
}

Document withOwnModels(Document document, std::span<const ModelPtr> models, Sizer& sizer)
{
    const auto adopt = [&](Scenario& scenario) {
        for (SizedPtr* sized : {&scenario.sized, &scenario.draft}) {
            if (!*sized)
                continue;
            if (const ModelPtr original = originalOf(models, (*sized)->model); original != (*sized)->model)
                *sized = sizer(original, scenario.engine(), (*sized)->quant);
        }
    };
    adopt(document.scenario);
    std::ranges::for_each(document.pinned, adopt, &Pin::scenario);
    return document;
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
