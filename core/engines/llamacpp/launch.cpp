#include "core/engines/llamacpp/launch.h"

#include "core/base/text.h"
#include "core/engine/commonsettings.h"
#include "core/engine/yarn.h"
#include "core/engines/llamacpp/allocation.h"
#include "core/engines/llamacpp/benchtests.h"
#include "core/engines/llamacpp/placement.h"
#include "core/engines/llamacpp/settings.h"
#include "core/formats/family.h"

#include <algorithm>

namespace rigfit::llamacpp {

namespace {

std::string ggufPath(Command& command, const SizedModel& sized)
{
    if (sized.model->ollamaDialect) { // whose name may be the blob's
        command.needsStockGguf = true;
        return command.placeholder("stock-" + sized.model->family + '-' + sized.quant.name + ".gguf");
    }
    if (sized.quant.kind == Quant::Kind::Stored && !sized.model->location.empty())
        return asPath(sized.model->location);
    return command.placeholder(sized.model->name + '-' + sized.quant.name + ".gguf");
}

/// Whole layers, so that the split does not depend on what else the GPUs hold at the time.
std::vector<double> slotsOfStages(const Scenario& scenario, const Layout& layout)
{
    std::vector<double> slots = layout.slotsByStage();
    if (layout.gpuLayers == slotCount(*scenario.sized))
        slots[layout.lastStage()->firstGpu] += real(blocksBeyondLayers(scenario));
    return slots;
}

/// A published file is fetched from the Hub.
void addModel(Command& command, const SizedModel& sized, const char* pathOption, const char* hubOption)
{
    if (const auto& file = sized.quant.file)
        command.add(hubOption, file->address);
    else
        command.add(pathOption, ggufPath(command, sized));
}

void addProjector(Command& command, const Scenario& scenario)
{
    const auto& projector = scenario.projector;
    const bool comesWithModel = scenario.quant().file.has_value(); // -hf also loads the repository's projector
    if (!projector) {
        if (comesWithModel)
            command.words.emplace_back("--no-mmproj");
        return;
    }
    if (scenario.rig.gpus.empty())
        command.words.emplace_back("--no-mmproj-offload");
    if (!projector->location.empty())
        command.add("--mmproj", asPath(projector->location));
    else if (!comesWithModel)
        command.add("--mmproj", command.placeholder("mmproj-F16.gguf"));
}

/// In MiB. llama-server saves idle prompts in up to 8 GiB of RAM, and at least one whatever its limit, so it gets only
/// what the plan leaves.
Count promptCacheLimit(const Scenario& scenario, const Usage& usage)
{
    const Memory& ram = scenario.rig.hasOneMemory() ? usage.gpus.front() : usage.host;
    const Bytes spare = usage.spareIn(ram);
    const Memory total = usage.total();
    if (spare < (total.cache() + total.checkpoints) / scenario.batch)
        return 0;
    return 1024 * std::min<Count>(spare.count() / gibibytes(1).count(), 8);
}

Count checkpointLimit(const Usage& usage)
{
    return usage.total().checkpoints.isZero() && usage.overheadRule != OverheadRule::Given ? 0 : checkpointsPerSlot;
}

void addYarn(Command& command, const Scenario& scenario)
{
    const auto yarn = yarnFor(scenario);
    if (!yarn)
        return;
    command.add("--rope-scaling", "yarn");
    command.add("--rope-scale", plainNumber(yarn->factor));
    command.add("--yarn-orig-ctx", yarn->original.count());
    // Without this the server cuts each slot down to the trained context, YaRN or not.
    if (const std::string& family = scenario.model().family; !family.empty())
        command.add("--override-kv",
                    family + ".context_length=int:" + std::to_string(roundUp(scenario.context.count(), 256)));
}

/// The options that llama-server and llama-bench spell alike.
void addSharedOptions(Command& command, const Scenario& scenario, const Layout& layout, char splitSeparator)
{
    command.fixGpuOrder(scenario.rig);
    if (layout.stages.empty())
        command.add("--device", "none");
    if (layout.cpuMoeLayers > 0)
        command.add("--n-cpu-moe", layout.cpuMoeLayers);
    if (layout.tensorParallel() > 1)
        command.add("-sm", "tensor");
    const bool byLayer = layout.stages.size() > 1 && layout.gpuLayers > 0;
    if (byLayer || (layout.tensorParallel() > 1 && scenario.isGiven(tensorSplit)))
        command.add("-ts",
                    joinedNumbers(byLayer ? slotsOfStages(scenario, layout) : givenSplit(scenario), splitSeparator));
    if (scenario.cache.keys != CacheType::F16 || scenario.cache.values != CacheType::F16) {
        command.add("-ctk", cacheTypeNames[scenario.cache.keys]);
        command.add("-ctv", cacheTypeNames[scenario.cache.values]);
    }
    if (const Tokens ubatch = scenario.tokens(microBatch); ubatch.real() != llamacpp::microBatch.usual) {
        command.add("-ub", ubatch.count());
        if (ubatch > Tokens(2048)) // -b caps -ub
            command.add("-b", ubatch.count());
    }
}

} // namespace

Command llamaServerCommand(const Scenario& scenario, const Layout& layout, const Usage& usage)
{
    Command command{.words = {"llama-server"}};
    addModel(command, *scenario.sized, "-m", "-hf");
    command.add("-c", (scenario.context * scenario.batch).count());
    command.add("-np", scenario.batch); // left out, it means four slots and a unified cache
    command.add("-ngl", layout.gpuLayers == slotCount(*scenario.sized) ? "all" : std::to_string(layout.gpuLayers));
    addSharedOptions(command, scenario, layout, ',');
    command.add("-fa", scenario.isOn(flashAttention) ? "on" : "off");
    if (scenario.isOn(unifiedCache))
        command.words.emplace_back("--kv-unified");
    if (scenario.isOn(fullWindowCache))
        command.words.emplace_back("--swa-full");
    addYarn(command, scenario);
    addProjector(command, scenario);
    if (scenario.draft) {
        addModel(command, *scenario.draft, "-md", "-hfd");
        if (scenario.rig.gpus.empty())
            command.add("-devd", "none");
        else
            command.add("-ngld", "all");
        command.add("--spec-type", "draft-simple");
    }
    if (scenario.isOn(common::mtp))
        command.add("--spec-type", "draft-mtp");
    if (common::speculates(scenario)) // whose default differs between builds
        command.add("--spec-draft-n-max", scenario.count(common::draftTokens));
    command.add("--cache-ram", promptCacheLimit(scenario, usage));
    if (const Count checkpoints = checkpointLimit(usage); checkpoints > 0)
        command.add("--ctx-checkpoints", checkpoints);
    command.add("--fit", "off");
    return command;
}

Command llamaBenchCommand(const Scenario& scenario, const Layout& layout, const Usage& /*usage*/)
{
    Command command{.words = {"llama-bench"}};
    addModel(command, *scenario.sized, "-m", "-hf");
    command.add("-ngl", layout.gpuLayers == slotCount(*scenario.sized) ? 999 : layout.gpuLayers);
    addSharedOptions(command, scenario, layout, '/');
    command.add("-fa", scenario.isOn(flashAttention) ? 1 : 0); // older builds silently read "on" as off
    const BenchTests tests = benchTestsFor(scenario, layout);
    command.add("-p", tests.prompt.count());
    command.add("-n", tests.generated.count());
    command.add("-d", tests.depth.isZero() ? "0" : "0," + std::to_string(tests.depth.count()));
    command.add("-r", tests.repetitions);
    return command;
}

Command ollamaCommand(const Scenario& scenario, const Layout& layout, const Usage& usage)
{
    Command command{.words = {"ollama", "serve"}};
    command.environment = {{"OLLAMA_CONTEXT_LENGTH", std::to_string(scenario.context.count())},
                           {"OLLAMA_NUM_PARALLEL", std::to_string(scenario.batch)},
                           {"OLLAMA_FLASH_ATTENTION", scenario.isOn(flashAttention) ? "1" : "0"}};
    const CacheType cache = scenario.cache.keys;
    const bool takesCache = cache == scenario.cache.values &&
                            (cache == CacheType::F16 || cache == CacheType::Q8_0 || cache == CacheType::Q4_0);
    if (takesCache)
        command.environment.emplace_back("OLLAMA_KV_CACHE_TYPE", cacheTypeNames[cache]);
    if (layout.gpusInUse() > 1)
        command.environment.emplace_back("OLLAMA_SCHED_SPREAD", "1");
    // The llama-server that Ollama starts inherits these.
    command.environment.emplace_back("LLAMA_ARG_CACHE_RAM", std::to_string(promptCacheLimit(scenario, usage)));
    if (const Count checkpoints = checkpointLimit(usage); checkpoints > 0)
        command.environment.emplace_back("LLAMA_ARG_CTX_CHECKPOINTS", std::to_string(checkpoints));
    command.modelfile = {"PARAMETER num_ctx " + std::to_string(scenario.context.count()),
                         "PARAMETER num_gpu " + std::to_string(layout.gpuLayers),
                         "PARAMETER num_batch " + std::to_string(scenario.tokens(microBatch).count())};

    const auto lacks = [&](const char* option, bool needed) {
        if (needed)
            command.unsupported.emplace_back(option);
    };
    lacks("--n-cpu-moe", layout.cpuMoeLayers > 0);
    lacks("--tensor-split",
          layout.stages.size() > 1 && layout.gpuLayers > 0 &&
              layout.slotsByStage() !=
                  layoutFor(scenario.rig, *scenario.sized, {.gpuLayers = layout.gpuLayers}).slotsByStage());
    lacks("--cache-type-k/v", !takesCache);

    lacks("--split-mode", layout.tensorParallel() > 1);
    lacks("--spec-type", scenario.isOn(common::mtp));
    lacks("--parallel", familyNamed(scenario.model().family).ollama.oneSlot && scenario.batch > 1);
    lacks("--kv-unified", scenario.isOn(unifiedCache));
    lacks("--swa-full", scenario.isOn(fullWindowCache));
    lacks("--model-draft", scenario.draft != nullptr);
    lacks("--rope-scaling", yarnFor(scenario).has_value());
    lacks("--no-mmproj", scenario.model().vision && !scenario.projector);
    return command;
}

} // namespace rigfit::llamacpp
