#include "app/common/storage/modelidentity.h"

#include "app/common/wording/tr.h"
#include "core/formats/modeljson.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace rigfit {
namespace {

/// Of the content alone. It is also the id of a model that is stored without one.
std::string contentIdOf(const Model& model)
{
    return idOf(model, {});
}

ModelPtr withId(Model model, std::string id)
{
    model.id = std::move(id);
    return std::make_shared<const Model>(std::move(model));
}

bool isSamePlace(const std::string& one, const std::string& other)
{
    const QFileInfo file(qs(one));
    return one == other || (file.isAbsolute() && file.exists() && file == QFileInfo(qs(other)));
}

} // namespace

std::string idOf(const Model& model, const QString& origin)
{
    Json content = modelToJson(model);
    content.erase("name");
    content.erase("location");
    content.erase("omitted_predictors"); // no part of the file that is sized
    const QByteArray text = QByteArray::fromStdString(printJson(content, -1)) + origin.toUtf8();
    return "my-" + QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex().left(10).toStdString();
}

ModelPtr identified(Model model)
{
    if (model.id.empty())
        model.id = idOf(model, qs(model.name));
    return std::make_shared<const Model>(std::move(model));
}

Json ownModelToJson(const Model& model)
{
    Json json = modelToJson(model);
    if (!model.id.empty())
        json["id"] = model.id;
    return json;
}

ModelPtr ownModelFromJson(const Fields& fields)
{
    static const QRegularExpression idForm(QStringLiteral("^my-[0-9a-f]+$"));
    Model model = modelFromJson(fields);
    std::string id = fields.text("id");
    if (!idForm.match(qs(id)).hasMatch())
        id = contentIdOf(model);
    return withId(std::move(model), std::move(id));
}

ModelPtr asEntryOf(std::span<const ModelPtr> entries, const ModelPtr& model)
{
    if (entries.empty())
        return model;
    const std::string contentId = contentIdOf(*model);
    const auto known = std::ranges::find_if(entries, [&](const ModelPtr& entry) {
        if (entry->id != contentId)
            return entry->id == model->id;
        return isSamePlace(entry->location, model->location) &&
               (!entry->location.empty() || entry->name == model->name);
    });
    if (known == entries.end())
        return model;
    Model renamed = *model;
    renamed.name = (*known)->name;
    renamed.id = (*known)->id;
    return renamed == **known ? *known : identified(std::move(renamed));
}

ModelPtr originalOf(std::span<const ModelPtr> entries, const ModelPtr& copy)
{
    if (entries.empty() || !copy->id.starts_with("my-"))
        return copy;
    const std::string contentId = contentIdOf(*copy);
    std::vector<ModelPtr> namesakes;
    for (const ModelPtr& entry : entries) {
        const bool hasItsId = entry->id == copy->id;
        const bool hasItsFile =
            entry->location == copy->location || QFileInfo(qs(entry->location)).fileName() == qs(copy->location);
        if ((!hasItsId && !hasItsFile) || contentIdOf(*entry) != contentId)
            continue;
        // An id of the content alone is every fine-tune's, so the file must agree too.
        if (hasItsId && (copy->id != contentId || (hasItsFile && !copy->location.empty())))
            return entry;
        if (hasItsFile && entry->name == copy->name)
            namesakes.push_back(entry);
    }
    if (namesakes.size() == 1)
        return namesakes.front();
    const bool isTaken = std::ranges::count(entries, copy->id, &Model::id) > 0;
    return isTaken ? withId(*copy, idOf(*copy, qs(copy->location + '/' + copy->name))) : copy;
}

} // namespace rigfit
