#include "core/engines/mlx/launch.h"

#include "core/engine/commonsettings.h"
#include "core/engine/lmstudio.h"
#include "core/engine/yarn.h"
#include "core/engines/mlx/cache.h"
#include "core/engines/mlx/settings.h"

#include <algorithm>

namespace rigfit::mlx {

namespace {

/// mlx-lm converts nothing as it loads, so the model's own location serves only for the format that is there.
std::string checkpointPath(Command& command, const SizedModel& sized)
{
    const Model& model = sized.checkpoint();
    const bool isThere = model.container != Container::Gguf && sized.quant.kind != Quant::Kind::Checkpoint &&
                         sized.quant.name == model.format;
    if (isThere && !model.location.empty())
        return asPath(model.location);
    return command.placeholder("/path/to/" + model.name + '-' + sized.quant.name);
}

/// The server would keep ten finished caches of any size. It gets as many full ones as the plan leaves room for.
Count savedPrompts(const Scenario& scenario, const Usage& usage)
{
    const Memory& memory = usage.fullest();
    const Bytes spare = usage.spareIn(memory);
    const Bytes ofDraft = scenario.draft ? memory.draft - std::min(memory.draft, scenario.draft->file) : Bytes();
    const Bytes each = memory.cache() / scenario.batch + usage.prefill->windows + ofDraft;
    return std::clamp<Count>(spare.count() / std::max<Count>(each.count(), 1), 0, usualSavedPrompts);
}

} // namespace

Command serverCommand(const Scenario& scenario, const Layout& /*layout*/, const Usage& usage)
{
    const std::string program(serverName);
    Command command{.words = {program}};
    command.add("--model", checkpointPath(command, *scenario.sized));
    if (scenario.draft) {
        command.add("--draft-model", checkpointPath(command, *scenario.draft));
        command.add("--num-draft-tokens", scenario.count(common::draftTokens));
    }
    command.add("--decode-concurrency", scenario.batch);
    command.add("--prompt-concurrency", 1); // each prompt that is being read has its own scratch
    command.add("--prefill-step-size", scenario.count(prefillStep));
    command.add("--prompt-cache-size", savedPrompts(scenario, usage));

    command.notes.push_back({Caveat::ContextNotEnforced, {program, scenario.context}});
    if (isQuantized(cacheTypesOf(scenario).keys))
        command.notes.push_back({Caveat::MlxServerCannotQuantizeCache});
    if (yarnFor(scenario))
        command.notes.push_back({Caveat::ProgramLacksSetting, {program, "YaRN"}});
    return command;
}

Command lmStudioSettings(const Scenario& scenario, const Layout& /*layout*/, const Usage& /*usage*/)
{
    Command command = lmstudio::commonSettings(scenario, scenario.context, false);
    const CacheType cache = cacheTypesOf(scenario).keys;
    lmstudio::setSwitch(command, "KV Cache Quantization", isQuantized(cache));
    if (isQuantized(cache)) {
        command.loadSettings.insert(command.loadSettings.end(),
                                    {{"KV cache quantization bits", cache == CacheType::Q8_0 ? "8" : "4"},
                                     {"Group size strategy", "Balanced"},
                                     {"Start quantizing when ctx reaches", "0"}});
    }
    if (scenario.number(prefillStep) != prefillStep.usual)
        lmstudio::noteLack(command, "--prefill-step-size");
    return command;
}

} // namespace rigfit::mlx
