#include "tests/support/familycases.h"

#include "tests/support/fixtures.h"

#include <algorithm>
#include <iterator>

namespace rigfit::fixtures {

std::string tinyConfigOf(std::string_view modelType, std::string_view changes)
{
    return tinyConfig(R"("model_type": ")" + std::string(modelType) + (changes.empty() ? "\"" : "\", ") +
                      std::string(changes));
}

std::string tinyExpertsOf(std::string_view modelType, std::string_view changes)
{
    const std::string experts = R"("num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 128)";
    return tinyConfigOf(modelType, changes.empty() ? experts : experts + ", " + std::string(changes));
}

const std::vector<FamilyCase>& familyCases()
{
    static const std::vector<FamilyCase> all = [] {
        std::vector<FamilyCase> joined;
        for (const auto list : {
                 denseCases,
                 llamaLikeCases,
                 gemmaCases,
                 expertCases,
                 routedCases,
                 windowedCases,
                 hybridCases,
             })
            std::ranges::move(list(), std::back_inserter(joined));
        return joined;
    }();
    return all;
}

} // namespace rigfit::fixtures
