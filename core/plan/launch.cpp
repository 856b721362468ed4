#include "core/plan/launch.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/engine/autoplacement.h"
#include "core/engine/llamacpp.h"
#include "core/engine/vllm.h"
#include "core/engine/vllmsupport.h"
#include "core/plan/yarn.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rigfit {
namespace {

void add(Command& command, std::string option, std::string value)
{
    command.words.push_back(std::move(option));
    command.words.push_back(std::move(value));
}

void add(Command& command, std::string option, Count value)
{
    add(command, std::move(option), std::to_string(value));
}

/// A leading dash would be taken for an option.
std::string asPath(const std::string& location)
{
    return location.starts_with('-') ? "./" + location : location;
}

std::string placeholder(Command& command, const std::string& name)
{
    std::string file = name;
    std::ranges::replace(file, ' ', '-');
    return command.placeholders.emplace_back(asPath(file));
}

std::string ggufPath(Command& command, const SizedModel& sized)
{
    if (sized.model->ollamaDialect) { // whose name may be the blob's
        command.needsStockGguf = true;
        return placeholder(command, "stock-" + sized.model->family + '-' + sized.quant.name + ".gguf");
    }
    if (sized.quant.kind == Quant::Kind::Stored && !sized.model->location.empty())
        return asPath(sized.model->location);
    return placeholder(command, sized.model->name + '-' + sized.quant.name + ".gguf");
}

/// Whole layers, so that the split does not depend on what else the GPUs hold at the time.
std::string splitOf(const Layout& layout, char separator)
{
    std::string split;
    for (const Holding& gpu : layout.gpus)
        split += (split.empty() ? "" : std::string(1, separator)) + std::to_string(gpu.heldSlots);
    return split;
}

bool holdsEveryLayer(const Outcome& outcome)
{
    return outcome.plan.layout.gpuLayers == slotCount(*outcome.scenario.sized);
}

/// CUDA numbers the fastest card first unless it is told otherwise, and nvidia-smi does not.
void fixGpuOrder(Command& command, const Rig& rig)
{
    command.dependsOnGpuOrder = std::ranges::adjacent_find(rig.gpus, std::not_equal_to()) != rig.gpus.end();
    if (command.dependsOnGpuOrder && rig.activeBackend() == Backend::Cuda)
        command.environment.emplace_back("CUDA_DEVICE_ORDER", "PCI_BUS_ID");
}

/// In MiB. llama-server saves idle prompts in up to 8 GiB of RAM, and at least one whatever its limit, so it gets only
/// what the plan leaves.
Count promptCacheLimit(const Outcome& outcome)
{
    const Usage& usage = outcome.plan.usage;
    const Memory& ram = outcome.scenario.rig.hasOneMemory() ? usage.gpus.front() : usage.host;
    const Bytes spare = ram.usable.scaled(1 - outcome.scenario.headroomPercent / 100) - ram.used();
    const Memory total = usage.total();
    if (spare < (total.cache() + total.checkpoints) / outcome.scenario.batch)
        return 0;
    return 1024 * std::min<Count>(spare.count() / gibibytes(1).count(), 8);
}

Count checkpointLimit(const Outcome& outcome)
{
    return outcome.plan.usage.total().checkpoints.isZero() && !outcome.scenario.overhead ? 0 : checkpointsPerSlot;
}

void addYarn(Command& command, const Scenario& scenario)
{
    const auto yarn = yarnFor(scenario);
    if (!yarn)
        return;
    add(command, "--rope-scaling", "yarn");
    add(command, "--rope-scale", plainNumber(yarn->factor));
    add(command, "--yarn-orig-ctx", yarn->original.count());
    // Without this the server cuts each slot down to the trained context, YaRN or not.
    if (const std::string& family = scenario.model().family; !family.empty())
        add(command, "--override-kv",
            family + ".context_length=int:" + std::to_string(roundUp(scenario.context.count(), 256)));
}

/// The options that llama-server and llama-bench spell alike.
void addSharedOptions(Command& command, const Outcome& outcome, char splitSeparator)
{
    const Scenario& scenario = outcome.scenario;
    const Layout& layout = outcome.plan.layout;
    fixGpuOrder(command, scenario.rig);
    if (layout.gpus.empty())
        add(command, "--device", "none");
    if (layout.cpuMoeLayers > 0)
        add(command, "--n-cpu-moe", layout.cpuMoeLayers);
    if (layout.gpus.size() > 1 && layout.gpuLayers > 0)
        add(command, "-ts", splitOf(layout, splitSeparator));
    if (scenario.keyCache != CacheType::F16 || scenario.valueCache != CacheType::F16) {
        add(command, "-ctk", cacheTypeNames[scenario.keyCache]);
        add(command, "-ctv", cacheTypeNames[scenario.valueCache]);
    }
    if (const Tokens microBatch = scenario.activeMicroBatch(); microBatch != usualMicroBatch) {
        add(command, "-ub", microBatch.count());
        if (microBatch > Tokens(2048)) // -b caps -ub
            add(command, "-b", microBatch.count());
    }
}

std::string vllmModel(Command& command, const Scenario& scenario)
{
    const Model& model = scenario.model();
    const Quant& quant = scenario.quant();
    const bool fromSixteenBits =
        model.container != Container::Gguf && (model.format == "BF16" || model.format == "F16");
    const bool convertsOnLoad =
        quant.name == "FP8" || quant.name == "BF16" || quant.name == "F16" || quant.name == "F32";
    if (model.location.empty() || (quant.kind != Quant::Kind::Stored && !(fromSixteenBits && convertsOnLoad)))
        return placeholder(command, "/path/to/" + model.name + '-' + quant.name);
    return asPath(model.location);
}

Command llamaServerCommand(const Outcome& outcome)
{
    const Scenario& scenario = outcome.scenario;
    Command command{.words = {"llama-server"}};
    add(command, "-m", ggufPath(command, *scenario.sized));
    add(command, "-c", (scenario.context * scenario.batch).count());
    add(command, "-np", scenario.batch); // left out, it means four slots and a unified cache
    add(command, "-ngl", holdsEveryLayer(outcome) ? "all" : std::to_string(outcome.plan.layout.gpuLayers));
    addSharedOptions(command, outcome, ',');
    add(command, "-fa", scenario.flashAttention ? "on" : "off");
    if (scenario.unifiedCache)
        command.words.emplace_back("--kv-unified");
    if (scenario.fullWindowCache)
        command.words.emplace_back("--swa-full");
    addYarn(command, scenario);
    if (scenario.projector && scenario.rig.gpus.empty())
        command.words.emplace_back("--no-mmproj-offload");
    if (const auto& projector = scenario.projector)
        add(command, "--mmproj",
            projector->location.empty() ? placeholder(command, "mmproj-F16.gguf") : asPath(projector->location));
    if (scenario.draft) {
        add(command, "-md", ggufPath(command, *scenario.draft));
        if (scenario.rig.gpus.empty())
            add(command, "-devd", "none");
        else
            add(command, "-ngld", "all");
        add(command, "--spec-type", "draft-simple");
    }
    add(command, "--cache-ram", promptCacheLimit(outcome));
    if (const Count checkpoints = checkpointLimit(outcome); checkpoints > 0)
        add(command, "--ctx-checkpoints", checkpoints);
    add(command, "--fit", "off");
    return command;
}

Command llamaBenchCommand(const Outcome& outcome)
{
    constexpr Count generated = 128;
    const Scenario& scenario = outcome.scenario;
    Command command{.words = {"llama-bench"}};
    add(command, "-m", ggufPath(command, *scenario.sized));
    add(command, "-ngl", holdsEveryLayer(outcome) ? 999 : outcome.plan.layout.gpuLayers);
    addSharedOptions(command, outcome, '/');
    add(command, "-fa", scenario.flashAttention ? 1 : 0); // older builds silently read "on" as off
    add(command, "-p", 0);
    add(command, "-n", generated);
    const Count depth = scenario.context.count() - generated;
    add(command, "-d", depth > 0 ? "0," + std::to_string(depth) : "0");
    return command;
}

Command ollamaCommand(const Outcome& outcome)
{
    const Scenario& scenario = outcome.scenario;
    const Layout& layout = outcome.plan.layout;
    Command command{.words = {"ollama", "serve"}};
    command.environment = {{"OLLAMA_CONTEXT_LENGTH", std::to_string(scenario.context.count())},
                           {"OLLAMA_NUM_PARALLEL", std::to_string(scenario.batch)},
                           {"OLLAMA_FLASH_ATTENTION", scenario.flashAttention ? "1" : "0"}};
    const CacheType cache = scenario.keyCache;
    const bool takesCache = cache == scenario.valueCache &&
                            (cache == CacheType::F16 || cache == CacheType::Q8_0 || cache == CacheType::Q4_0);
    if (takesCache)
        command.environment.emplace_back("OLLAMA_KV_CACHE_TYPE", cacheTypeNames[cache]);
    if (layout.gpusInUse() > 1)
        command.environment.emplace_back("OLLAMA_SCHED_SPREAD", "1");
    // The llama-server that Ollama starts inherits these.
    command.environment.emplace_back("LLAMA_ARG_CACHE_RAM", std::to_string(promptCacheLimit(outcome)));
    if (const Count checkpoints = checkpointLimit(outcome); checkpoints > 0)
        command.environment.emplace_back("LLAMA_ARG_CTX_CHECKPOINTS", std::to_string(checkpoints));
    command.modelfile = {"PARAMETER num_ctx " + std::to_string(scenario.context.count()),
                         "PARAMETER num_gpu " + std::to_string(layout.gpuLayers),
                         "PARAMETER num_batch " + std::to_string(scenario.activeMicroBatch().count())};

    // Ollama gives recurrent models one slot, whatever it is told.
    const bool recurrent = !outcome.plan.usage.total().state.isZero();
    const auto lacks = [&](const char* option, bool needed) {
        if (needed)
            command.unsupported.emplace_back(option);
    };
    lacks("--n-cpu-moe", layout.cpuMoeLayers > 0);
    lacks("--tensor-split", !resolvePlacement(scenario).split.empty());
    lacks("--cache-type-k/v", !takesCache);
    lacks("--parallel", recurrent && scenario.batch > 1);
    lacks("--kv-unified", scenario.unifiedCache);
    lacks("--swa-full", scenario.fullWindowCache);
    lacks("--model-draft", scenario.draft != nullptr);
    lacks("--rope-scaling", yarnFor(scenario).has_value());
    lacks("--no-mmproj", scenario.model().vision && !scenario.projector);
    return command;
}

std::string vllmTypeName(CacheType type)
{
    if (type == CacheType::F32)
        return "float32";
    return type == CacheType::F16 ? "float16" : "bfloat16";
}

std::string speculativeConfig(Command& command, Scenario scenario)
{
    scenario.sized = scenario.draft;
    const std::size_t placeholders = command.placeholders.size();
    Json config{
        {"model", vllmModel(command, scenario)}, {"method", "draft_model"}, {"num_speculative_tokens", draftedTokens}};
    if (scenario.quant().kind == Quant::Kind::Checkpoint && command.placeholders.size() == placeholders)
        config["quantization"] = "fp8";
    return printJson(config, -1);
}

Command vllmCommand(const Outcome& outcome)
{
    const Scenario& scenario = outcome.scenario;
    const Quant& quant = scenario.quant();
    const Pool& pool = *outcome.plan.usage.pool;
    const CacheType numbers = vllmNumberType(scenario);
    Command command{.words = {"vllm"}};
    fixGpuOrder(command, scenario.rig);
    add(command, "serve", vllmModel(command, scenario));
    if (quant.kind == Quant::Kind::Checkpoint && command.placeholders.empty())
        add(command, "--quantization", "fp8");
    if (numbers != CacheType::Bf16 || quant.name == "BF16")
        add(command, "--dtype", vllmTypeName(numbers));
    add(command, "--max-model-len", scenario.context.count());
    add(command, "--max-num-seqs", pool.maxSequences);
    add(command, "--max-num-batched-tokens", batchedTokens(scenario, pool.maxSequences).count());
    add(command, "--gpu-memory-utilization", plainNumber(pool.utilization));
    add(command, "--tensor-parallel-size", scenario.activeTensorParallel());
    if (scenario.keyCache == CacheType::Fp8)
        add(command, "--kv-cache-dtype", "fp8");
    else if (numbers != CacheType::F32 &&
             std::ranges::count(outcome.plan.notes, Caveat::CheckpointAsksForFp8Cache, &Note::code) > 0)
        add(command, "--kv-cache-dtype", vllmTypeName(numbers));
    if (scenario.draft)
        add(command, "--speculative-config", speculativeConfig(command, scenario));
    if (yarnFor(scenario)) {
        add(command, "--hf-overrides", yarnOverrides(scenario));
        command.environment.emplace_back("VLLM_ALLOW_LONG_MAX_MODEL_LEN", "1");
    }
    return command;
}

} // namespace

std::vector<Program> programsFor(Engine engine)
{
    if (engine == Engine::LlamaCpp)
        return {Program::LlamaServer, Program::Ollama, Program::LlamaBench};
    return engine == Engine::Vllm ? std::vector{Program::Vllm} : std::vector<Program>();
}

Command commandFor(Program program, const Outcome& outcome)
{
    if (outcome.plan.obstacle)
        throw Error(*outcome.plan.obstacle);
    constexpr std::array makers{llamaServerCommand, ollamaCommand, vllmCommand, llamaBenchCommand};
    return makers.at(static_cast<std::size_t>(program))(outcome);
}

} // namespace rigfit
