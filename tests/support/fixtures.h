#pragma once

#include "core/engine/commonsettings.h"
#include "core/engines/llamacpp/placement.h"
#include "core/engines/llamacpp/settings.h"
#include "core/engines/vllm/settings.h"
#include "core/plan/plan.h"

#include <functional>
#include <span>

namespace rigfit::fixtures {

/// A config of 4 layers, hidden size 256, 4 heads, 2 KV heads of 64, feed-forward 512 and 1000 tokens, trained for
/// 8192. One layer caches 512 bytes a token at f16. `changes` is the inside of a JSON object; a null removes a key.
std::string tinyConfig(std::string_view changes = {});

/// The published shapes of these models.
std::string llama8bConfig();
ModelPtr llama8b();
ModelPtr llama70b();
ModelPtr gptOss120b();
ModelPtr qwen27b(); ///< Qwen3.5 27B, a recurrent hybrid

ModelPtr modelOf(const std::string& config);

/// One kind of layer, with what llama.cpp allocates for it at 4096 tokens, worked out by hand.
struct LayerCase {
    const char* name;
    const char* changes;
    Count cacheBytes;
    Count stateBytes;
};
std::span<const LayerCase> layerCases();

/// A headless NVIDIA card.
Gpu card(Count usableGib, double bandwidth = 1000, DeviceClass deviceClass = DeviceClass::Workstation);
Gpu mac(Count gib);
Gpu cardOf(Vendor vendor, const std::string& architecture, Count usableGib = 24);

Scenario scenarioOf(const ModelPtr& model, std::vector<Gpu> gpus = {card(24)}, std::string_view quant = "Q4_K_M",
                    const EngineModel& engine = Engine::LlamaCpp);
Outcome outcomeOf(const ModelPtr& model, const Gpu& gpu, Count context, std::string_view quant = "Q4_K_M");
const Program& programNamed(std::string_view name);
double inGib(Bytes bytes);

/// The error that `action` throws, if any.
std::optional<Error> errorOf(const std::function<void()>& action);
bool failsWith(std::error_code fault, const std::function<void()>& action);

bool isNear(double value, double wanted, double share);

} // namespace rigfit::fixtures
