#include "core/engines/vllm/reading.h"

#include "core/base/fields.h"
#include "core/base/search.h"
#include "core/engine/enginemodel.h"
#include "core/engines/vllm/settings.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rigfit::vllm {

// Spellings and defaults are those of vllm/engine/arg_utils.py.
namespace {

constexpr std::string_view lengthFlag = "max-model-len";
constexpr std::string_view speculationFlag = "speculative-config sc";

constexpr FlagKinds serveFlagKinds{
    .harmless = "host port uds api-key served-model-name root-path ssl-* allow* middleware uvicorn-* log-* "
                "*-log-requests *-log-stats *-log-outputs *-access-log max-log-len otlp-* api-server-count "
                "*trust-remote-code download-dir revision code-revision hf-token tokenizer* load-format config-format "
                "safetensors-load-strategy use-tqdm-on-load seed chat-template* default-chat-template-kwargs "
                "response-role *generation-config enable-auto-tool-choice tool-* reasoning-* enable-reasoning "
                "structured-outputs-config* guided-decoding-* enable-prompt-tokens-details enable-force-include-usage "
                "enable-request-id-headers enable-prefix-caching enable-chunked-prefill async-scheduling "
                "scheduling-policy stream-interval distributed-executor-backend disable-custom-all-reduce rope-* "
                "calculate-kv-scales",
    .switches = "enable-* disable-* no-* trust-remote-code enforce-eager async-scheduling language-model-only ep",
    .variables = "VLLM_CPU_KVCACHE_SPACE VLLM_MLA_DISABLE VLLM_MEMORY_* VLLM_PP_*"};

/// 32k is 32,000 and 32K is 32,768.
std::optional<double> parseShortCount(std::string_view text)
{
    const auto number = leadingNumber(text);
    if (number && (number->rest == "k" || number->rest == "m"))
        return number->value * (number->rest == "k" ? 1e3 : 1e6);
    return parseTokens(text);
}

/// Empty if the method does not say, as compressed-tensors does not.
std::string quantOfMethod(std::string_view method)
{
    constexpr auto quants = std::to_array<std::pair<std::string_view, const char*>>({{"fp8", "FP8"},
                                                                                     {"awq", "AWQ"},
                                                                                     {"gptq", "GPTQ"},
                                                                                     {"bitsandbytes", "NF4"},
                                                                                     {"mxfp4", "MXFP4"},
                                                                                     {"modelopt_fp4", "NVFP4"}});
    const std::span all(quants);
    const auto known = std::ranges::find_if(all, [&](const auto& one) { return method.starts_with(one.first); });
    return known == all.end() ? "" : known->second;
}

std::string numberTypeNamed(std::string_view name)
{
    if (isListed(name, "half float16"))
        return "F16";
    if (isListed(name, "float float32"))
        return "F32";
    return name == "bfloat16" ? "BF16" : "";
}

/// The flag's object, or an empty one. It is declined if it is not JSON.
Json objectIn(Flags& flags, std::string_view names)
{
    try {
        if (Json json = parseJson(flags.text(names).value_or("{}")); json.is_object())
            return json;
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): as for any other value that is no object
    }
    flags.decline(names);
    return Json::object();
}

struct Speculation {
    std::string method;
    ModelArgument draft;
    std::optional<Count> tokens;
};

Speculation speculationIn(Flags& flags)
{
    const Json json = objectIn(flags, speculationFlag);
    const Fields config(json);
    const auto textOf = [&](const char* key) {
        return flags.text(std::string("speculative-config.") + key).value_or(config.text(key));
    };
    const auto tokens = flags.count("speculative-config.num-speculative-tokens", 1, limits::layers);
    return {textOf("method"),
            {.name = textOf("model"), .quant = quantOfMethod(textOf("quantization"))},
            tokens ? tokens : config.optionalCount("num_speculative_tokens", limits::layers)};
}

CommandFiles serveFiles(Flags& flags)
{
    constexpr std::string_view methodFlag = "q quantization";
    CommandFiles files;
    const std::vector<std::string>& words = flags.arguments();
    const auto serve = std::ranges::find(words, "serve");
    // A container's image takes the model with no "serve" before it.
    const auto model = serve == words.end() ? words.begin() : serve + 1;
    files.model.name = flags.text("model").value_or(model == words.end() ? "" : *model);

    const std::string method = lowerCased(flags.literal(methodFlag).value_or("none"));
    files.model.quant = quantOfMethod(method);
    if (files.model.quant.empty() && !isListed(method, "none compressed-tensors modelopt moe_wna16"))
        flags.decline(methodFlag);
    files.model.numberType = numberTypeNamed(flags.literal("dtype").value_or(""));

    const Speculation speculation = speculationIn(flags);
    if (speculation.method.empty() || speculation.method == "draft_model")
        files.draft = speculation.draft;
    else if (!isListed(speculation.method, "*mtp ngram* suffix"))
        flags.decline("speculative-config* sc");
    return files;
}

void readCacheDtype(Flags& flags, Scenario& scenario)
{
    constexpr std::string_view typeFlag = "kv-cache-dtype";
    const std::string given = flags.literal(typeFlag).value_or("auto");
    const bool checkpointAsks =
        std::ranges::count(scenario.sized->notes, Caveat::CheckpointAsksForFp8Cache, &Note::code) > 0;
    CacheType type = scenario.quant().name == "F32" ? CacheType::F32 : CacheType::F16;
    if (given.starts_with("fp8") || (given == "auto" && checkpointAsks))
        type = CacheType::Fp8;
    else if (!isListed(given, "auto float16 bfloat16"))
        flags.decline(typeFlag);
    scenario.cache = {type, type};
}

void readScheduler(Flags& flags, Scenario& scenario)
{
    const Rig& rig = scenario.rig;
    const bool isLarge =
        !rig.gpus.empty() && rig.allocatable(0) >= gibibytes(70) && !contains(rig.gpus.front().device->name, "A100");
    const auto sequences = flags.count("max-num-seqs", 1, limits::sequences, parseShortCount);
    const auto tokens = flags.count("max-num-batched-tokens", 1, limits::microBatch.count(), parseShortCount);
    scenario.settings.set(maxSequences, real(sequences.value_or(isLarge ? 1024 : 256)));
    scenario.settings.set(microBatch, real(tokens.value_or(isLarge ? 8192 : 2048)));
}

void readParallelism(Flags& flags, Scenario& scenario)
{
    scenario.settings.set(tensorParallel, 1);
    readSetting(flags, "tp tensor-parallel-size tensor-parallel", tensorParallel, scenario);
    readSetting(flags, "pp pipeline-parallel-size", pipelineParallel, scenario);
    readSetting(flags, "dp data-parallel-size", replicas, scenario);
    scenario.settings.set(layerPartition, flags.numbers("VLLM_PP_LAYER_PARTITION", layerPartition.most));
}

void readDrafting(Flags& flags, Scenario& scenario)
{
    const Speculation speculation = speculationIn(flags);
    scenario.settings.set(common::mtp, speculation.method.ends_with("mtp") ? 1 : 0);
    if (speculation.tokens && common::speculates(scenario))
        scenario.settings.set(common::draftTokens, real(*speculation.tokens));
}

bool fitsLength(Flags& flags)
{
    return isListed(flags.literal(lengthFlag).value_or(""), "auto -1");
}

/// The batch is the load on the server, of which its command says nothing.
void applyServeFlags(Flags& flags, Scenario& scenario)
{
    const auto length =
        fitsLength(flags) ? std::nullopt : flags.count(lengthFlag, 1, limits::context.count(), parseShortCount);
    scenario.context = length ? Tokens(*length) : trainedContextOf(scenario);
    readParallelism(flags, scenario);
    readDrafting(flags, scenario);
    readSetting(flags, "gpu-memory-utilization", utilization, scenario);
    readCacheDtype(flags, scenario);
    readScheduler(flags, scenario);

    const Json overrides = objectIn(flags, "hf-overrides");
    const Fields config(overrides);
    for (const std::string& key : config.optionalObject("text_config").value_or(config).keys()) {
        if (!isListed(key, "rope_* max_position_embeddings"))
            flags.decline("hf-overrides");
    }
    flags.acceptOnly("cpu-offload-gb", "0");
    flags.acceptOnly("swap-space", "0");
}

void settleServe(Flags& flags, Scenario& scenario, bool mayChooseContext)
{
    checkGpuCount(scenario);
    if (!mayChooseContext || (flags.literal(lengthFlag) && !fitsLength(flags)))
        return;
    if (fitsLength(flags)) {
        validate(scenario);
        const EngineModel& engine = scenario.engine();
        const Layout layout = engine.place(scenario);
        const Count most = lastWhere(0, scenario.context.count(), [&](Count tokens) {
            return engine.allocate(scenario, layout, Tokens(tokens)).verdict != Verdict::TooBig;
        });
        scenario.context = most > 0 ? Tokens(most) : scenario.context;
    }
    flags.addNote({Caveat::ContextLeftToEngine, {scenario.context}});
}

} // namespace

constexpr CommandReader serveReader{.programs = "vllm vllm:* vllm-openai* vllm.entrypoints.*",
                                    .kinds = serveFlagKinds,
                                    .files = serveFiles,
                                    .apply = applyServeFlags,
                                    .settle = settleServe};

} // namespace rigfit::vllm
