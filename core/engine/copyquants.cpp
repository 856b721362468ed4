#include "core/engine/copyquants.h"

#include "core/base/names.h"
#include "core/engine/enginemodel.h"

#include <algorithm>

namespace rigfit {

std::vector<Quant> copyQuantsFor(const Model& model, const EngineModel& engine)
{
    std::vector<Quant> quants;
    for (const ModelPtr& copy : model.copies) {
        if (auto quant = quantOfCopy(copy, engine))
            quants.push_back(std::move(*quant));
    }
    return quants;
}

std::optional<Quant> findCopyQuant(std::string_view name, const Model& model, const EngineModel& engine)
{
    const std::string key = nameKey(name);
    const auto copy = std::ranges::find_if(
        model.copies, [&](const ModelPtr& one) { return one->id == key || nameKey(one->location) == key; });
    if (copy == model.copies.end())
        return std::nullopt;
    auto quant = quantOfCopy(*copy, engine);
    if (!quant)
        throw Error(Fault::QuantNotLoadable, {(*copy)->format, engine.name()});
    return quant;
}

std::optional<Quant> quantOfCopy(const ModelPtr& copy, const EngineModel& engine)
{
    if (const EngineTraits& traits = engine.traits(); !traits.loadsCheckpoints && !traits.release.empty())
        return std::nullopt; // such a program needs it converted
    std::optional<Quant> quant = findQuant(copy->format, *copy, engine);
    if (quant)
        quant->copy = copy;
    return quant;
}

} // namespace rigfit
