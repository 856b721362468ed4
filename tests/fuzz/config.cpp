#include "core/formats/config/configreader.h"
#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    using namespace rigfit;
    fixtures::errorOf([&] { fixtures::exercise(readConfig({data, size}), size); });
    return 0;
}
