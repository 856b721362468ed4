#include "core/engine/publishedquants.h"

#include "core/base/text.h"
#include "core/engine/copyquants.h"
#include "core/engine/enginemodel.h"
#include "core/quant/published.h"

#include <algorithm>
#include <cctype>

namespace rigfit {

Quant publishedQuant(const PublishedFile& file)
{
    if (!isAddress(file.address) || !plainMixOf(file.quant))
        throw Error(Fault::KeyInvalid, {file.address});
    return {.kind = Quant::Kind::Published, .name = file.quant, .file = file};
}

bool loads(const EngineModel& engine, const PublishedFile& file)
{
    return file.isTag() ? engine.traits().loadsTags : engine.traits().loadsGguf;
}

std::vector<Quant> publishedQuantsFor(const Model& model, const EngineModel& engine)
{
    std::vector<PublishedFile> files;
    std::ranges::copy_if(model.published, std::back_inserter(files),
                         [&](const PublishedFile& file) { return loads(engine, file); });
    std::ranges::stable_sort(files, {}, [](const PublishedFile& file) {
        return std::tuple(!file.isTag(), lowerCased(file.repository()), -file.size.count());
    });
    std::vector<Quant> quants;
    std::ranges::transform(files, std::back_inserter(quants), publishedQuant);
    return quants;
}

std::optional<Quant> findPublishedQuant(std::string_view name, const Model& model)
{
    const std::string key = nameKey(name);
    const auto listed = std::ranges::find_if(model.published, [&](const PublishedFile& file) {
        return nameKey(file.address) == key || (nameKey(file.quant) == key && !mixNamed(file.quant));
    });
    if (listed != model.published.end())
        return publishedQuant(*listed);
    if (const DynamicRecipe* recipe = dynamicRecipeNamed(key))
        return Quant{Quant::Kind::Published, std::string(recipe->name)};
    if (!isAddress(name) || !contains(name, "/"))
        return std::nullopt;
    PublishedFile file{.address = std::string(name), .quant = std::string(name.substr(name.find(':') + 1))};
    std::ranges::transform(file.quant, file.quant.begin(),
                           [](unsigned char letter) { return static_cast<char>(std::toupper(letter)); });
    return plainMixOf(file.quant) ? std::optional(publishedQuant(file)) : std::nullopt;
}

std::optional<Quant> carriedOver(const Quant& quant, const Model& model, const EngineModel& engine)
{
    if (quant.copy)
        return quantOfCopy(quant.copy, engine);
    if (quant.kind != Quant::Kind::Published)
        return quant.isPlainWidth() ? quant : findQuant(quant.name, model, engine);
    if (quant.file ? loads(engine, *quant.file) : engine.traits().loadsGguf)
        return quant;
    return findQuant(plainMixOf(quant.name)->name, model, engine);
}

Bytes publishedBytes(const Quant& quant, const Model& model, Bytes plain)
{
    if (!quant.file || !quant.file->isListed()) {
        const DynamicRecipe* recipe = dynamicRecipeNamed(quant.name);
        return recipe ? plain.scaled(recipe->ratio) : plain;
    }
    const Bytes size = quant.file->size;
    return quant.file->isTag() && model.vision && model.vision->weights < size ? size - model.vision->weights : size;
}

} // namespace rigfit
