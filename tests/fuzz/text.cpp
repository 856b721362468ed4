// The other readers of what users bring: logs, llama-bench reports, safetensors headers and stored models.
#include "core/base/fields.h"
#include "core/formats/safetensors.h"
#include "core/measure/benchreport.h"
#include "core/measure/startuplog.h"
#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    using namespace rigfit;
    using namespace rigfit::fixtures;
    static const ModelPtr tiny = modelOf(tinyConfig());
    const std::string_view text(data, size);
    errorOf([&] { readStartupLog(text); });
    errorOf([&] { readBenchReport(text); });
    errorOf([&] {
        Model model = *tiny;
        applyCheckpointSizes(model, readSafetensorsHeader(text));
        exercise(model, size);
    });
    errorOf([&] {
        const Json json = parseJson(text);
        exercise(modelFromJson(Fields(json)), size);
    });
    return 0;
}
