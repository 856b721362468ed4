#include "core/engine/usage.h"

#include "core/engine/cache.h"
#include "core/engine/llamacpp.h"
#include "core/engine/vllm.h"

#include <algorithm>
#include <span>
#include <utility>

namespace rigfit {
namespace {

Usage allocateGeneric(const Scenario& scenario, const SizedModel& sized, const Layout& layout, Tokens context)
{
    const auto memoryFor = [&](const Holding& holding) {
        return Memory{.weights = holding.weights(),
                      .kv = bareCache(scenario, sized, holding, context),
                      .state = holding.state * scenario.batch,
                      .overhead = holding.heldSlots > 0 ? genericOverhead(holding.weights()) : Bytes()};
    };
    Usage usage{.host = memoryFor(layout.host)};
    std::ranges::transform(layout.gpus, std::back_inserter(usage.gpus), memoryFor);
    return usage;
}

Usage allocateModel(const Scenario& scenario, const SizedModel& sized, const Layout& layout, Tokens context,
                    bool isDraft)
{
    if (sized.engine != Engine::LlamaCpp)
        return allocateGeneric(scenario, sized, layout, context);
    Usage usage = allocateLlamaCpp(scenario, sized, layout, context, isDraft);
    // Much of a typed-in model's compute buffer is unknown.
    if (sized.model->typed) {
        for (Memory& memory : usage.gpus.empty() ? std::span(&usage.host, 1) : std::span(usage.gpus))
            memory.overhead = std::max(memory.overhead, genericOverhead(memory.weights));
    }
    return usage;
}

/// The tower's weights, and the buffer for the image that it reserves: fitted to the logs in docs/method.md.
Bytes projectorBytes(const VisionTower& tower, bool flashAttention)
{
    const Bytes layerWork = Bytes(4) * tower.patches * (3 * tower.width + tower.feedForwardWidth);
    const Bytes scores = flashAttention ? Bytes() : Bytes(4) * tower.patches * tower.patches * tower.heads;
    return tower.weights + layerWork + scores;
}

/// A draft model takes the main one's tensor split, and shares the runtime's context with it.
void addDraft(const Scenario& scenario, const Layout& main, Tokens context, Usage& usage)
{
    const Layout layout = layOut(scenario, *scenario.draft, {.split = main.slotsByGpu()});
    const Usage draft = allocateModel(scenario, *scenario.draft, layout, context, true);
    const auto own = [](const Memory& memory) {
        return memory.weights + memory.cache() + memory.compute + memory.checkpoints;
    };
    for (std::size_t gpu = 0; gpu < usage.gpus.size(); ++gpu)
        usage.gpus[gpu].draft = own(draft.gpus[gpu]);
    usage.host.draft = own(draft.host);
}

void findFullest(Usage& usage)
{
    if (const auto gpu = usage.mostLoadedGpu(); gpu && usage.gpus[*gpu].load() >= usage.host.load())
        usage.fullestGpu = gpu;
}

} // namespace

Memory& Memory::operator+=(const Memory& other)
{
    for (const auto part : {&Memory::usable, &Memory::weights, &Memory::kv, &Memory::state, &Memory::compute,
                            &Memory::checkpoints, &Memory::overhead, &Memory::projector, &Memory::draft})
        this->*part += other.*part;
    return *this;
}

std::optional<std::size_t> Usage::mostLoadedGpu() const
{
    if (gpus.empty())
        return std::nullopt;
    return std::ranges::max_element(gpus, {}, &Memory::load) - gpus.begin();
}

Verdict Usage::verdictOn(std::optional<std::size_t> gpu, double headroomPercent) const
{
    return pool && !memory(gpu).weights.isZero() ? verdict : verdictOf(memory(gpu), headroomPercent);
}

Memory Usage::onGpus() const
{
    Memory sum;
    for (const Memory& gpu : gpus)
        sum += gpu;
    return sum;
}

Memory Usage::total() const
{
    return onGpus() += host;
}

Verdict verdictOf(const Memory& memory, double headroomPercent)
{
    const Bytes used = memory.used();
    if (used > memory.usable)
        return Verdict::TooBig;
    return used.real() <= memory.usable.real() * (1 - headroomPercent / 100) ? Verdict::Fits : Verdict::Tight;
}

Bytes genericOverhead(Bytes weights)
{
    return std::max(Bytes(1'200'000'000), weights.scaled(0.07));
}

Usage allocate(const Scenario& scenario, const Layout& layout, Tokens context)
{
    const Rig& rig = scenario.rig;
    if (scenario.engine() == Engine::Vllm && !rig.gpus.empty()) {
        Usage usage = allocateVllm(scenario, layout, context);
        usage.host.usable = rig.usableRam();
        findFullest(usage);
        return usage;
    }

    Usage usage = allocateModel(scenario, *scenario.sized, layout, context, false);
    Memory& first = usage.gpus.empty() ? usage.host : usage.gpus.front();
    if (scenario.projector)
        first.projector = projectorBytes(*scenario.projector, scenario.flashAttention);
    if (scenario.draft)
        addDraft(scenario, layout, context, usage);
    if (rig.hasOneMemory()) {
        usage.host.compute = {};
        first += std::exchange(usage.host, {});
    }
    if (scenario.overhead) {
        for (Memory& memory : usage.gpus.empty() ? std::span(&usage.host, 1) : std::span(usage.gpus)) {
            memory.overhead = *scenario.overhead;
            memory.compute = std::min(memory.compute, memory.overhead);
            memory.checkpoints = {};
        }
    }

    usage.host.usable = rig.usableRam();
    for (std::size_t gpu = 0; gpu < usage.gpus.size(); ++gpu)
        usage.gpus[gpu].usable = rig.usable(gpu);
    findFullest(usage);
    usage.verdict = verdictOf(usage.fullest(), scenario.headroomPercent);
    return usage;
}

} // namespace rigfit
