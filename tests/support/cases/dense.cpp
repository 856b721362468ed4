#include "tests/support/familycases.h"
#include "tests/support/fixtures.h"

namespace rigfit::fixtures {

std::vector<FamilyCase> denseCases()
{
    using namespace tiny;
    return {
        {"llama", "llama", tinyConfig(), ends + 4 * llamaLayer, 4 * full},
    };
}

} // namespace rigfit::fixtures
