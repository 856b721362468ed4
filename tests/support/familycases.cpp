#include "tests/support/familycases.h"

#include <algorithm>
#include <iterator>

namespace rigfit::fixtures {

const std::vector<FamilyCase>& familyCases()
{
    static const std::vector<FamilyCase> all = [] {
        std::vector<FamilyCase> joined;
        for (const auto list : {
                 denseCases,
             })
            std::ranges::move(list(), std::back_inserter(joined));
        return joined;
    }();
    return all;
}

} // namespace rigfit::fixtures
