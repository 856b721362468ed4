#pragma once

#include "app/common/wording/format.h"
#include "core/engine/usecase.h"
#include "core/plan/plan.h"

/// Short names for the parts of a scenario.
namespace rigfit {

QString gpuName(const Gpu& gpu);
/// "2 × GeForce RTX 3090"
QString gpusName(const Rig& rig);
/// "64 GiB RAM at 89.6 GB/s"
QString ramName(const Ram& ram);
/// "DDR5-5600, 2 channels"
QString ramKindName(const RamKind& kind);
/// The GPUs, or the RAM if there are none.
QString hardwareName(const Rig& rig);
/// The GPUs, with the RAM if the model is read from it.
QString rigName(const Outcome& outcome);
/// "experts of 27 layers in RAM"; empty when everything is on the GPUs.
QString offloadName(const Outcome& outcome);
/// "2 replicas · pipeline of 3 stages"; empty with neither.
QString parallelName(const Layout& layout);
/// A GPU by its place in the rig, or RAM.
QString memoryName(const Rig& rig, std::optional<std::size_t> gpu);
QString cacheName(const Scenario& scenario);
QString engineName(const EngineModel& engine);
/// With the backend, if the user chose one.
QString engineWithBackend(const Scenario& scenario);
QString standingName(Standing standing);
/// In Chinese, "Too big" says which memory is short.
QString standingName(const Plan& plan);
/// The verdict whose colour it takes.
Verdict toneOf(Standing standing);
QString deviceClassName(DeviceClass deviceClass);
QString costName(Cost cost);
QString useCaseName(UseCase use);
/// "prompt 2K, answer 512"
QString requestName(Tokens prompt, Tokens answer);

/// "Q4_K_M", "UD-Q4_K_XL (unsloth)" or "Q4_K_M (qwen3:30b)"
QString quantName(const Quant& quant);
/// "Llama 3.1 8B Q4_K_M"
QString modelName(const Scenario& scenario);
/// "Llama 3.1 8B Q4_K_M on GeForce RTX 4090"
QString scenarioName(const Outcome& outcome);
/// The context, batch, cache and engine.
QStringList mainSettings(const Scenario& scenario);
/// Empty for plain decoding.
QString speculationName(const Scenario& scenario);
/// "32K context · batch 1 · f16 cache · llama.cpp"
QString settingsLine(const Scenario& scenario);
/// With what is offloaded, and any pipeline or replicas.
QString settingsLine(const Outcome& outcome);
/// The name and the settings.
QString scenarioLine(const Outcome& outcome);
/// "34.7B (2.95B active) · 40 layers · trained for 256K"
QString modelFacts(const SizedModel& sized);

QString joinedWithDots(const QStringList& parts);
/// Chinese puts no space between sentences.
QString joinedSentences(const QStringList& sentences);

/// Memory is sold in GiB whatever the user's unit.
QString boxSize(Bytes size);

} // namespace rigfit
