#include "core/engine/usage.h"

#include "core/engine/commonsettings.h"
#include "core/engine/enginemodel.h"

#include <algorithm>
#include <span>
#include <utility>

namespace rigfit {
namespace {

/// The tower's weights, and the buffer for the image that it reserves: fitted to the logs in docs/method.md.
Bytes projectorBytes(const VisionTower& tower, bool flashAttention)
{
    const Bytes layerWork = Bytes(4) * tower.patches * (3 * tower.width + tower.feedForwardWidth);
    const Bytes scores = flashAttention ? Bytes() : Bytes(4) * tower.patches * tower.patches * tower.heads;
    return tower.weights + layerWork + scores;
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
    std::size_t most = 0;
    double highest = 0;
    for (std::size_t gpu = 0; gpu < gpus.size(); ++gpu) { // max_element would work out each load twice
        if (const double load = gpus[gpu].load(); load > highest) {
            highest = load;
            most = gpu;
        }
    }
    return most;
}

Verdict Usage::verdictOn(std::optional<std::size_t> gpu) const
{
    return (pool || prefill) && !memory(gpu).weights.isZero() ? verdict : verdictOf(memory(gpu), headroomPercent);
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

void Usage::findFullest()
{
    if (const auto gpu = mostLoadedGpu(); gpu && gpus[*gpu].load() >= host.load())
        fullestGpu = gpu;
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

OverheadRule raiseToRuleOfThumb(Memory& memory)
{
    memory.overhead = std::max(memory.overhead, genericOverhead(memory.weights));
    return OverheadRule::AtLeastRuleOfThumb;
}

void judge(const Scenario& scenario, Usage& usage, bool flashAttention)
{
    const Rig& rig = scenario.rig;
    Memory& first = usage.working().front();
    if (scenario.projector && scenario.engine().traits().takesProjector)
        first.projector = projectorBytes(*scenario.projector, flashAttention);
    if (rig.hasOneMemory()) {
        usage.host.compute = {};
        first += std::exchange(usage.host, {});
    }
    if (scenario.isGiven(common::overhead)) {
        usage.overheadRule = OverheadRule::Given;
        for (Memory& memory : usage.working()) {
            memory.overhead = scenario.size(common::overhead);
            memory.compute = std::min(memory.compute, memory.overhead);
            memory.checkpoints = {};
        }
    }
    usage.host.usable = rig.usableRam();
    for (std::size_t gpu = 0; gpu < usage.gpus.size(); ++gpu)
        usage.gpus[gpu].usable = rig.usable(gpu);
    usage.findFullest();
    usage.running = scenario.batch;
    usage.headroomPercent = scenario.number(common::headroom);
    usage.verdict = verdictOf(usage.fullest(), usage.headroomPercent);
}

void addDraft(const Usage& draft, Usage& usage)
{
    const auto own = [](const Memory& memory) {
        return memory.weights + memory.cache() + memory.compute + memory.checkpoints;
    };
    for (std::size_t gpu = 0; gpu < usage.gpus.size(); ++gpu)
        usage.gpus[gpu].draft = own(draft.gpus[gpu]);
    usage.host.draft = own(draft.host);
}

} // namespace rigfit
