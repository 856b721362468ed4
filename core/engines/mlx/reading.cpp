#include "core/engines/mlx/reading.h"

#include "core/engines/mlx/launch.h"
#include "core/engines/mlx/settings.h"

namespace rigfit::mlx {

// Spellings and defaults are those of mlx_lm/server.py.
namespace {

constexpr FlagKinds mlxFlagKinds{
    .harmless = "host port allowed-origins trust-remote-code log-level chat-template* use-default-chat-template temp "
                "top-* min-p max-tokens prompt-cache-bytes quantized-kv-start",
    .switches = "trust-remote-code use-default-chat-template pipeline"};

CommandFiles mlxFiles(Flags& flags)
{
    return {.model = {.name = flags.text("model").value_or("")},
            .draft = {.name = flags.text("draft-model").value_or("")}};
}

/// The server reserves nothing, so the context stays the plan's. So does the batch, unless the command limits it.
void applyMlxFlags(Flags& flags, Scenario& scenario)
{
    scenario.batch = flags.count("decode-concurrency", 1, limits::batch).value_or(scenario.batch);
    readSetting(flags, "prefill-step-size", prefillStep, scenario);
    readDraftTokens(flags, "num-draft-tokens", scenario);
    if (flags.count("prompt-concurrency", 1, limits::sequences) > 1 && scenario.batch > 1)
        flags.decline("prompt-concurrency");
    if (flags.count("prompt-cache-size", 0, limits::sequences) > usualSavedPrompts)
        flags.decline("prompt-cache-size");

    flags.acceptOnly("kv-bits", "4 8");
    flags.acceptOnly("kv-group-size", "64");
    if (const std::string bits = flags.text("kv-bits").value_or(""); isListed(bits, "4 8"))
        scenario.cache.keys = scenario.cache.values = bits == "8" ? CacheType::Q8_0 : CacheType::Q4_0;
}

void settleMlx(Flags& flags, Scenario& scenario, bool mayChooseContext)
{
    if (mayChooseContext)
        flags.addNote({Caveat::ContextNotEnforced, {std::string(serverName), scenario.context}});
}

} // namespace

constexpr CommandReader serverReader{.programs = "mlx_lm.server mlx_lm",
                                     .kinds = mlxFlagKinds,
                                     .files = mlxFiles,
                                     .apply = applyMlxFlags,
                                     .settle = settleMlx};

} // namespace rigfit::mlx
