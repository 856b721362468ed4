#include "core/engines/vllm/launch.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/engine/yarn.h"
#include "core/engines/vllm/pipeline.h"
#include "core/engines/vllm/settings.h"
#include "core/engines/vllm/support.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rigfit::vllm {

namespace {

/// Whether the checkpoint at its location is in the planned format already.
bool isAsReleased(const SizedModel& sized)
{
    const Model& checkpoint = sized.checkpoint();
    return sized.quant.kind == Quant::Kind::Stored ||
           (checkpoint.container == Container::None && sized.quant.name == checkpoint.format);
}

std::string vllmModel(Command& command, const Scenario& scenario)
{
    const Model& model = scenario.sized->checkpoint();
    const Quant& quant = scenario.quant();
    const bool fromSixteenBits =
        model.container != Container::Gguf && (model.format == "BF16" || model.format == "F16");
    const bool convertsOnLoad =
        quant.name == "FP8" || quant.name == "BF16" || quant.name == "F16" || quant.name == "F32";
    if (model.location.empty() || (!isAsReleased(*scenario.sized) && !(fromSixteenBits && convertsOnLoad)))
        return command.placeholder("/path/to/" + model.name + '-' + quant.name);
    return asPath(model.location);
}

bool needsQuantizing(const SizedModel& sized)
{
    return sized.quant.kind == Quant::Kind::Checkpoint && !isAsReleased(sized);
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
    Json config{{"model", vllmModel(command, scenario)},
                {"method", "draft_model"},
                {"num_speculative_tokens", scenario.count(common::draftTokens)}};
    if (needsQuantizing(*scenario.sized) && command.placeholders.size() == placeholders)
        config["quantization"] = "fp8";
    return printJson(config, -1);
}

} // namespace

Command vllmCommand(const Scenario& scenario, const Layout& layout, const Usage& usage)
{
    const Quant& quant = scenario.quant();
    const Pool& pool = *usage.pool;
    const CacheType numbers = numberTypeOf(scenario);
    Command command{.words = {"vllm"}};
    command.fixGpuOrder(scenario.rig);
    command.add("serve", vllmModel(command, scenario));
    if (needsQuantizing(*scenario.sized) && command.placeholders.empty())
        command.add("--quantization", "fp8");
    if (numbers != CacheType::Bf16 || quant.name == "BF16")
        command.add("--dtype", vllmTypeName(numbers));
    command.add("--max-model-len", scenario.context.count());
    command.add("--max-num-seqs", pool.maxSequences);
    command.add("--max-num-batched-tokens", batchedTokens(scenario, pool.maxSequences).count());
    command.add("--gpu-memory-utilization", plainNumber(pool.utilization));
    command.add("--tensor-parallel-size", layout.tensorParallel());
    if (const Count stages = std::ssize(layout.stages); stages > 1) {
        command.add("--pipeline-parallel-size", stages);
        if (partitionOf(layout) != evenPartition(scenario.model().loadedLayers(), stages))
            command.environment.emplace_back("VLLM_PP_LAYER_PARTITION", joinedNumbers(partitionOf(layout), ','));
    }
    if (layout.replicas > 1)
        command.add("--data-parallel-size", layout.replicas);
    if (scenario.isOn(common::mtp))
        command.add(
            "--speculative-config",
            printJson({{"method", "mtp"}, {"num_speculative_tokens", scenario.count(common::draftTokens)}}, -1));
    if (cacheTypesOf(scenario).keys == CacheType::Fp8)
        command.add("--kv-cache-dtype", "fp8");
    else if (numbers != CacheType::F32 &&
             std::ranges::count(scenario.sized->notes, Caveat::CheckpointAsksForFp8Cache, &Note::code) > 0)
        command.add("--kv-cache-dtype", vllmTypeName(numbers));
    if (scenario.draft)
        command.add("--speculative-config", speculativeConfig(command, scenario));
    if (yarnFor(scenario)) {
        command.add("--hf-overrides", yarnOverrides(scenario));
        command.environment.emplace_back("VLLM_ALLOW_LONG_MAX_MODEL_LEN", "1");
    }
    return command;
}

} // namespace rigfit::vllm
