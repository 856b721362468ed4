#include "core/formats/gguf/ggufreader.h"
#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    using namespace rigfit;
    fixtures::errorOf([&] {
        const GgufHeader header = readGgufHeader({data, size}, mebibytes(8));
        fixtures::errorOf([&] { readGgufProjector(header); });
        fixtures::exercise(readGgufModel({header}), size);
    });
    return 0;
}
