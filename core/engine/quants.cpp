#include "core/engine/quants.h"

#include "core/base/namematcher.h"
#include "core/base/text.h"
#include "core/engine/copyquants.h"
#include "core/engine/enginemodel.h"
#include "core/engine/publishedquants.h"
#include "core/quant/checkpointquant.h"
#include "core/quant/mix.h"
#include "core/quant/published.h"

#include <algorithm>

namespace rigfit {

namespace {

std::optional<Quant> amongQuants(const std::vector<Quant>& quants, std::string_view name)
{
    const auto quant = std::ranges::find_if(quants, [&](const Quant& one) { return isSameName(one.name, name); });
    return quant == quants.end() ? std::nullopt : std::optional(*quant);
}

NameMatcher matcherOf(const std::vector<Quant>& quants)
{
    std::vector<Naming> namings(quants.size());
    std::ranges::transform(quants, namings.begin(), [](const Quant& quant) { return Naming{{quant.name}, {"bit"}}; });
    return NameMatcher(namings);
}

} // namespace

std::vector<Quant> quantsFor(const Model& model, const EngineModel& engine)
{
    std::vector<Quant> quants = engine.quants(model);
    if (model.experts == 0)
        std::erase(quants, Quant{Quant::Kind::Mix, "MXFP4_MOE"});
    return quants;
}

Quant quantNamed(std::string_view name, const Model& model, const EngineModel& engine)
{
    const std::string key = nameKey(name);
    if (const auto width = leadingNumber(key); width && width->rest.ends_with("bpw") && width->rest.size() <= 4)
        return uniformQuant(width->value);
    if (const auto quant = findQuant(key, model, engine))
        return *quant;
    if (const auto copy = findCopyQuant(name, model, engine))
        return *copy;
    if (const auto published = findPublishedQuant(name, model)) {
        if (carriedOver(*published, model, engine) != published)
            throw Error(Fault::QuantNotLoadable, {published->spec(), engine.name()});
        return *published;
    }
    if (const auto elsewhere = amongQuants(allQuants(model), key))
        throw Error(Fault::QuantNotLoadable, {elsewhere->name, engine.name()});
    const std::vector<Quant> own = quantsFor(model, engine);
    const NameMatcher matcher = matcherOf(own);
    if (matcher.match(name).choices.empty()) { // perhaps a publisher's, or another engine's, whose refusal says so
        std::vector<Quant> all = allQuants(model);
        for (const DynamicRecipe& recipe : dynamicRecipes())
            all.push_back({Quant::Kind::Published, std::string(recipe.name)});
        if (const NameMatch found = matcherOf(all).match(name); found.isSure)
            return quantNamed(all[found.choices.front()].name, model, engine);
    }
    return own[matcher.choose(Input{"quant"}, name)];
}

std::optional<Quant> findQuant(std::string_view name, const Model& model, const EngineModel& engine)
{
    return amongQuants(engine.quants(model), name);
}

Quant uniformQuant(double bits)
{
    return {Quant::Kind::Uniform, plainNumber(bits) + "bpw", inRange(Input{"quant"}, bits, 0.5, 32.0)};
}

Quant defaultQuant(const Model& model, const EngineModel& engine)
{
    const std::string name = engine.defaultQuantName(model);
    const auto unknown = std::ranges::find(model.notes, Caveat::UnknownCheckpointFormat, &Note::code);
    if (unknown != model.notes.end() && engine.traits().loadsCheckpoints)
        throw engine.loadsFormat(name) ? Error(Fault::FormatUnknown, unknown->values)
                                       : Error(Fault::QuantNotLoadable, {name, engine.name()});
    return quantNamed(name, model, engine);
}

Quant loadableQuant(const Model& model, const EngineModel& engine)
{
    const auto quant = findQuant(engine.defaultQuantName(model), model, engine);
    return quant ? *quant : quantNamed("BF16", model, engine);
}

void QuantList::addPlainTypes()
{
    for (const Mix& mix : mixes()) {
        if (const Block block = blockOf(mix.base); block.elements == 1)
            quants.push_back({Quant::Kind::Uniform, std::string(mix.name), real(8 * block.bytes)});
    }
}

void QuantList::addMixes()
{
    const std::size_t listed = quants.size();
    quants.reserve(2 * mixes().size()); // and what is added after them
    for (const Mix& mix : mixes()) {
        if (std::ranges::count(std::span(quants).first(listed), mix.name, &Quant::name) == 0)
            quants.push_back({Quant::Kind::Mix, std::string(mix.name)});
    }
}

void QuantList::addCheckpoints(const EngineModel* engine)
{
    for (const CheckpointQuant& format : checkpointQuants()) {
        if (!engine || engine->loadsFormat(format.name))
            quants.push_back({Quant::Kind::Checkpoint, format.name, format.bits});
    }
}

void QuantList::addOwnFile(const Model& model)
{
    const Quant own{Quant::Kind::Stored, model.format};
    if (const auto namesake = std::ranges::find(quants, own.name, &Quant::name); namesake != quants.end())
        *namesake = own;
    else
        quants.insert(quants.begin(), own);
}

std::vector<Quant> allQuants(const Model& model)
{
    QuantList list;
    list.addPlainTypes();
    list.addMixes();
    list.addCheckpoints(nullptr);
    if (model.container != Container::None)
        list.addOwnFile(model);
    return list.quants;
}

} // namespace rigfit
