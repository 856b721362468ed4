#include "core/engines/generic/generic.h"

#include "core/engine/commonsettings.h"
#include "core/engine/request.h"
#include "core/engines/llamacpp/quantchoice.h"

namespace rigfit {

namespace {

Usage bareUsage(const Scenario& scenario, const SizedModel& sized, const Layout& layout, Tokens context)
{
    const auto ofLayer = [&](const CacheKind& kind) { return kind.bytesFor(scenario.cache, context); };
    const auto memoryFor = [&](const Holding& holding) {
        return Memory{.weights = holding.weights(),
                      .kv = sumOverCaches(sized, holding, ofLayer) * scenario.batch,
                      .state = holding.state * scenario.batch,
                      .overhead = holding.heldSlots > 0 ? genericOverhead(holding.weights()) : Bytes()};
    };
    Usage usage{.host = memoryFor(layout.host)};
    std::ranges::transform(layout.stages, std::back_inserter(usage.gpus), memoryFor, &Stage::holding);
    return usage;
}

} // namespace

const EngineTraits& GenericEngine::traits() const
{
    using enum CacheType;
    static constexpr auto settings = demand::after(&common::draftTokens, &common::overhead, &common::headroom);
    static constexpr std::array caches{F32, F16, Bf16, Fp8, Q8_0, Q5_1, Q5_0, Q4_1, Q4_0, Iq4Nl};
    static constexpr EngineTraits traits{
        .name = "generic", .settings = settings, .caches = caches, .loadsGguf = true, .loadsTags = true};
    return traits;
}

std::vector<Quant> GenericEngine::quants(const Model& model) const
{
    return allQuants(model);
}

bool GenericEngine::loadsFormat(std::string_view /*checkpointFormat*/) const
{
    return true;
}

std::string GenericEngine::defaultQuantName(const Model& model) const
{
    return model.format.starts_with("MLX") ? model.format : llamacpp::usualMix(model);
}

QuantAdvice GenericEngine::quantAdvice(const Model& model) const
{
    return llamacpp::mixAdvice(model);
}

void GenericEngine::addNotes(const Scenario& scenario, const Usage& /*usage*/, std::vector<Note>& notes) const
{
    if (const Device* device = scenario.rig.genericOnlyDevice())
        notes.push_back({Caveat::OnlyGenericEngine, {device->name}});
}

Layout GenericEngine::place(const Scenario& scenario) const
{
    return layOut(*scenario.sized, {.shares = sharesOfGpus(scenario.rig)});
}

Usage GenericEngine::allocate(const Scenario& scenario, const Layout& layout, Tokens context) const
{
    Usage usage = bareUsage(scenario, *scenario.sized, layout, context);
    if (const SizedPtr& draft = scenario.draft)
        addDraft(bareUsage(scenario, *draft, layOut(*draft, {.shares = sharesOfGpus(scenario.rig)}), context), usage);
    judge(scenario, usage, true);
    return usage;
}

Execution GenericEngine::execution(const Scenario& scenario) const
{
    return {.cache = scenario.cache, .knownKernels = scenario.quant().kind != Quant::Kind::Checkpoint};
}

} // namespace rigfit
