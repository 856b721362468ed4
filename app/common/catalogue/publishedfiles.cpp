#include "app/common/catalogue/publishedfiles.h"

#include "app/common/catalogue/modelnames.h"
#include "app/common/wording/tr.h"
#include "core/base/fields.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/engine/publishedquants.h"
#include "core/engines/ollama/launch.h"
#include "core/engines/registry.h"
#include "core/quant/published.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rigfit {

namespace {

std::string_view listTextOf(const std::string& modelId)
{
    return resourceText("published/" + modelId + ".json");
}

/// `QUANT MB` in a repository's list, and `TAG QUANT MB` in Ollama's.
void addListedFiles(const Fields& list, std::vector<PublishedFile>& files)
{
    const std::string repository = list.text("repository");
    const std::string stem = list.text("stem");
    const std::string items = list.text("mb");
    const PublishedFile ofList{.listedOn = list.text("listed"),
                               .context = Tokens(list.countOr("context", limits::trainedContext.count(), 0))};
    for (const std::string_view item : split(items, ',')) {
        const auto words = split(trimmed(item), ' ');
        const auto megabytes = words.size() == (repository.empty() ? 3 : 2) ? parseNumber(words.back()) : std::nullopt;
        if (!megabytes)
            list.throwInvalid("mb");
        PublishedFile& file = files.emplace_back(ofList);
        file.quant = words[words.size() - 2];
        file.address = repository.empty() ? std::string(words.front()) : repository + ':' + file.quant;
        file.size = Bytes::nearest(*megabytes * 1e6);
        file.fileName = repository.empty() ? "" : stem + file.quant + ".gguf";
    }
}

std::string_view bareAddress(std::string_view address)
{
    for (const std::string_view prefix :
         {"https://", "hf.co/", "huggingface.co/", "registry.ollama.ai/", "ollama.com/", "library/"}) {
        if (address.starts_with(prefix))
            address.remove_prefix(prefix.size());
    }
    if (address.ends_with(ollama::madeSuffix))
        address.remove_suffix(ollama::madeSuffix.size());
    return address;
}

/// Searching the lists' text is much faster than parsing them.
ModelPtr modelListing(const std::string& key, const Catalogue& catalogue)
{
    const bool isTag = !contains(key, "/");
    for (const std::string& id : resourceIds("published")) {
        const std::string text = lowerCased(listTextOf(id));
        if (isTag ? contains(text, '"' + key + ' ') || contains(text, ' ' + key + ' ')
                  : contains(text, '"' + key.substr(0, key.find(':')) + '"'))
            return catalogue.findModel(id);
    }
    return nullptr;
}

Quant quantInRepository(std::string_view address, const Model& model)
{
    const std::string repository = nameKey(address.substr(0, address.find(':')));
    const std::string quant = nameKey(after(address, ":").value_or("latest"));
    std::vector<std::string> known;
    for (const PublishedFile& file : model.published) {
        if (nameKey(file.repository()) == repository)
            known.push_back(file.address);
    }
    std::string wanted(address);
    if (quant == "latest" && known.empty()) {
        wanted = wanted.substr(0, wanted.find(':')) + ":Q4_K_M";
    } else if (quant == "latest") {
        const auto usual = std::ranges::find_if(known, [](const std::string& one) { return one.ends_with("Q4_K_M"); });
        wanted = usual == known.end() ? known.front() : *usual;
    }
    if (const auto found = findPublishedQuant(wanted, model))
        return *found;
    if (known.empty())
        std::ranges::transform(mixes(), std::back_inserter(known),
                               [&](const Mix& mix) { return repository + ':' + std::string(mix.name); });
    throwUnknownName(Input{"model"}, address, known);
}

/// A repository that no list has is known by its name, and a tag not at all.
ModelPtr unlistedModel(std::string_view address, const Catalogue& catalogue)
{
    const std::string repository = nameKey(address.substr(0, address.find(':')));
    if (contains(repository, "/")) {
        const auto named =
            isAddress(address) && contains(repository, "gguf") ? modelInName(repository, catalogue) : std::nullopt;
        return named && named->isExact ? named->model : nullptr;
    }
    std::vector<std::string> known;
    for (const auto& [id, tag] : ollamaTags()) {
        if (tag.repository() == repository)
            known.push_back(tag.address);
    }
    if (!known.empty())
        throwUnknownName(Input{"model"}, address, known);
    return nullptr;
}

Download ownDownload(const ModelPtr& model, const EngineModel* engine)
{
    return {model, {Quant::Kind::Stored, model->format}, engine};
}

} // namespace

std::vector<PublishedFile> publishedFilesOf(const std::string& modelId)
{
    const std::string_view text = listTextOf(modelId);
    if (text.empty())
        return {};
    const Json json = Json::parse(text);
    std::vector<PublishedFile> files;
    for (const Fields& list : Fields(json).objects("lists"))
        addListedFiles(list, files);
    return files;
}

std::optional<Download> findDownload(std::string_view address, const Catalogue& catalogue,
                                     std::span<const ModelPtr> ownModels)
{
    address = bareAddress(trimmed(address));
    const bool isTag = !contains(address, "/");
    if (!isAddress(address) && (isTag || !isAddress(std::string(address) + ":latest")))
        return std::nullopt;
    const EngineModel* engine = isTag ? &Engine::Ollama : nullptr;
    if (const ModelPtr own = ownCopyOf({.address = std::string(address)}, ownModels))
        return ownDownload(own, &Engine::Ollama);
    const ModelPtr listed = modelListing(nameKey(address), catalogue);
    const ModelPtr model = listed ? listed : unlistedModel(address, catalogue);
    if (!model)
        return std::nullopt;
    const Quant quant = isTag ? findPublishedQuant(address, *model).value() : quantInRepository(address, *model);
    const ModelPtr own = ownCopyOf(*quant.file, ownModels);
    return own ? ownDownload(own, engine) : Download{model, quant, engine};
}

ModelPtr ownCopyOf(const PublishedFile& file, std::span<const ModelPtr> ownModels)
{
    const auto copy = std::ranges::find_if(ownModels, [&](const ModelPtr& model) {
        if (model->container != Container::Gguf)
            return false;
        // Ollama's store names its models so.
        if (isSameName(bareAddress(model->name), file.address))
            return true;
        // Several publishers use one file name for a plain mix. Every store has the publisher in the path.
        const std::string path = lowerCased(model->location);
        return !file.fileName.empty() && path.ends_with(lowerCased(file.fileName)) &&
               (dynamicRecipeNamed(file.quant) || contains(path, lowerCased(file.publisher())));
    });
    return copy == ownModels.end() ? nullptr : *copy;
}

std::vector<std::pair<std::string, PublishedFile>> ollamaTags()
{
    std::vector<std::pair<std::string, PublishedFile>> tags;
    for (const std::string& id : resourceIds("published")) {
        for (PublishedFile& file : publishedFilesOf(id)) {
            if (file.isTag())
                tags.emplace_back(id, std::move(file));
        }
    }
    return tags;
}

Scenario withDownload(Scenario scenario, const Download& download, Sizer& sizer, bool keepEngine)
{
    if (!keepEngine && download.engine)
        scenario = withEngine(scenario, *download.engine, sizer);
    else if (!keepEngine && !scenario.engine().traits().loadsGguf)
        scenario = withEngine(scenario, Engine::LlamaCpp, sizer);
    scenario = withModel(scenario, download.model, sizer);
    const EngineModel& engine = scenario.engine();
    const auto quant = carriedOver(download.quant, *download.model, engine);
    if (!download.engine && quant != download.quant)
        throw Error(Fault::QuantNotLoadable, {download.quant.spec(), engine.name()});
    return withQuant(scenario, quant ? *quant : defaultQuant(*download.model, engine), sizer);
}

} // namespace rigfit
