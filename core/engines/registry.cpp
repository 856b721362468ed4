#include "core/engines/registry.h"

#include "core/base/namematcher.h"
#include "core/engines/generic/generic.h"
#include "core/engines/llamacpp/llamacpp.h"
#include "core/engines/mlx/mlx.h"
#include "core/engines/ollama/ollama.h"
#include "core/engines/vllm/vllm.h"

#include <algorithm>

namespace rigfit {

namespace {

const llamacpp::LlamaCppEngine llamaCppEngine;
const mlx::MlxEngine mlxEngine;
const ollama::OllamaEngine ollamaEngine;
const vllm::VllmEngine vllmEngine;
const GenericEngine genericEngine;

constexpr auto registered =
    std::to_array<const EngineModel*>({&llamaCppEngine, &ollamaEngine, &mlxEngine, &vllmEngine, &genericEngine});

} // namespace

const EngineModel& Engine::LlamaCpp = llamaCppEngine;
const EngineModel& Engine::Mlx = mlxEngine;
const EngineModel& Engine::Ollama = ollamaEngine;
const EngineModel& Engine::Vllm = vllmEngine;
const EngineModel& Engine::Generic = genericEngine;

std::span<const EngineModel* const> engines()
{
    return registered;
}

const EngineModel& engineNamed(std::string_view what, std::string_view name)
{
    std::vector<std::string> known;
    for (const EngineModel* engine : engines()) {
        if (isSameName(known.emplace_back(engine->name()), name))
            return *engine;
    }
    return *engines()[NameMatcher(known).choose(std::string(what), name)];
}

Scenario withEngineFor(const Rig& rig, const Scenario& scenario, Sizer& sizer)
{
    return rig.genericOnlyDevice() ? withEngine(scenario, Engine::Generic, sizer) : scenario;
}

const Setting& settingFor(const EngineModel& engine, std::string_view key)
{
    const Setting* declared = engine.setting(key);
    for (const EngineModel* other : engines())
        declared = declared ? declared : other->setting(key);
    if (!declared)
        throw Error(Fault::KeyInvalid, {std::string(key)});
    return *declared;
}

std::vector<const Setting*> allSettings()
{
    std::vector<const Setting*> all;
    for (const EngineModel* engine : engines()) {
        for (const Setting* setting : engine->traits().settings) {
            if (std::ranges::count(all, std::string_view(setting->key), &Setting::key) == 0)
                all.push_back(setting);
        }
    }
    return all;
}

} // namespace rigfit
