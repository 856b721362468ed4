#pragma once

#include "core/engine/usage.h"
#include "core/speed/speed.h"

namespace rigfit {

enum class ContextLimit : std::uint8_t { Memory, Training, Planner };

/// The answer for one scenario.
struct Plan {
    Layout layout;
    Usage usage;
    Bytes weights;     ///< all tensors of the file
    Tokens maxContext; ///< the most that keeps the verdict "fits"; 0 if none does
    ContextLimit contextLimit = ContextLimit::Memory;
    Speed speed;
    std::vector<Note> notes;

    Verdict verdict() const { return usage.verdict; }
    bool runsWholeBatch() const { return usage.verdict <= usage.worstThatRuns(); }
    /// What it takes of the memories that decoding reads. A token table left in RAM does not compete for VRAM.
    Bytes footprint() const { return (layout.readsRam() ? usage.total() : usage.onGpus()).used(); }
    /// Whether the verdict rests on the size of the RAM, which the user may not have stated.
    bool dependsOnRam() const { return layout.readsRam() || !usage.fullestGpu; }
};

/// Pure, and a matter of microseconds. Throws what validate() throws.
Plan plan(const Scenario& scenario);

/// A scenario with its answer.
struct Outcome {
    explicit Outcome(Scenario planned) : scenario(std::move(planned)), plan(rigfit::plan(scenario)) {}

    Scenario scenario;
    Plan plan;
};

/// The most context whose verdict is no worse than `worst`, with the plan's placement; 0 if there is none.
Tokens largestContext(const Scenario& scenario, const Layout& layout, Verdict worst, Tokens cap);

/// The trained context, or the most that RigFit plans for where that is unknown or larger.
Tokens contextCap(const Model& model);

/// The usable memory that the fullest device would need for the verdict "fits".
Bytes memoryNeeded(const Outcome& outcome);

} // namespace rigfit
