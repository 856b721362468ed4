#include "core/engines/ollama/reading.h"

#include "core/engines/llamacpp/overrides.h"
#include "core/engines/llamacpp/reading.h"
#include "core/engines/ollama/settings.h"

#include <limits>

namespace rigfit::ollama {

namespace {

constexpr FlagKinds ollamaFlagKinds{
    .harmless = "verbose insecure nowordwrap format keepalive think hidethinking f file temperature top-* min-p "
                "typical-p tfs-z *-penalty repeat-last-n penalize-newline mirostat* seed stop num-predict num-keep "
                "num-thread use-mmap use-mlock numa",
    .switches = "verbose insecure nowordwrap think hidethinking",
    .variables = "OLLAMA_GPU_OVERHEAD OLLAMA_LLM_LIBRARY OLLAMA_VULKAN GGML_CUDA_ENABLE_UNIFIED_MEMORY LLAMA_ARG_*"};

/// With a Modelfile, the name that is run is the user's own.
CommandFiles ollamaFiles(Flags& flags)
{
    ModelArgument model{.name = flags.text("FROM").value_or("")};
    if (model.name.size() > 1 && model.name.starts_with('"') && model.name.ends_with('"'))
        model.name = model.name.substr(1, model.name.size() - 2);
    if (const auto& words = flags.arguments(); model.name.empty() && words.size() > 1 && words.front() == "run")
        model = {.name = words[1], .mayBePath = false};
    if (!model.name.empty() && model.name.find_first_of(":/\\") == std::string::npos && !model.name.ends_with(".gguf"))
        model.name += ":latest";
    return {.model = model};
}

/// 0 leaves it to Ollama.
Tokens askedContext(Flags& flags)
{
    return Tokens(flags.count("num-ctx OLLAMA_CONTEXT_LENGTH", 0, limits::context.count()).value_or(0));
}

void applyOllamaFlags(Flags& flags, Scenario& scenario)
{
    const Tokens asked = askedContext(flags);
    scenario.context = asked.isZero() ? bareContext(scenario) : asked;
    if (!scenario.trainedContext().isZero())
        scenario.context = std::min(scenario.context, scenario.trainedContext());
    scenario.batch = std::max<Count>(flags.count("OLLAMA_NUM_PARALLEL", 0, limits::batch).value_or(1), 1);

    readCacheType(flags, "OLLAMA_KV_CACHE_TYPE", scenario.engine(), scenario.cache.keys);
    scenario.cache.values = scenario.cache.keys;
    if (const auto flash = flags.isOn("OLLAMA_FLASH_ATTENTION"))
        scenario.settings.set(flashAttention, *flash ? 1 : 0);
    readSetting(flags, "num-batch", microBatch, scenario);
    llamacpp::readServerCaches(flags);

    scenario.settings.set(spread, flags.isOn("OLLAMA_SCHED_SPREAD").value_or(false) ? 1 : 0);
    if (const Count layers = flags.count("num-gpu", -1, std::numeric_limits<int>::max()).value_or(-1); layers >= 0)
        scenario.settings.set(gpuLayers, real(std::min(layers, slotCount(*scenario.sized))));
    scenario.settings.set(cpuMoeLayers, real(llamacpp::readExpertsInRam(flags, scenario).value_or(0)));
    llamacpp::readTensorSplit(flags, scenario);
}

void settleOllama(Flags& flags, Scenario& scenario, bool mayChooseContext)
{
    if (mayChooseContext && scenario.context != askedContext(flags))
        flags.addNote({Caveat::ContextLeftToEngine, {scenario.context}});
}

} // namespace

constexpr CommandReader runReader{.programs = "ollama ollama:*",
                                  .kinds = ollamaFlagKinds,
                                  .files = ollamaFiles,
                                  .apply = applyOllamaFlags,
                                  .settle = settleOllama,
                                  .readsModelfile = true};

} // namespace rigfit::ollama
