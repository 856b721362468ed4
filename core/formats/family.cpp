#include "core/formats/family.h"

#include "core/formats/families.h"

#include <algorithm>
#include <iterator>
#include <unordered_map>

namespace rigfit {

const std::vector<Family>& families()
{
    static const std::vector<Family> all = [] {
        using namespace config;
        std::vector<Family> joined;
        for (const auto list : {denseFamilies, llamaLikeFamilies, windowedFamilies, routedFamilies, gemmaFamilies,
                                expertFamilies, hybridFamilies, latentFamilies, sparseFamilies})
            std::ranges::move(list(), std::back_inserter(joined));
        return joined;
    }();
    return all;
}

const Family& familyNamed(std::string_view architecture)
{
    static const Family unknown;
    static const auto byName = [] {
        std::unordered_map<std::string_view, const Family*> index;
        for (const Family& family : families())
            index.emplace(family.architecture, &family);
        return index;
    }();
    const auto found = byName.find(architecture);
    return found == byName.end() ? unknown : *found->second;
}

bool keepsMxfp4Experts(const Model& model)
{
    return model.mxfp4Experts && !familyNamed(model.family).quantizer.requantizesMxfp4;
}

} // namespace rigfit
