#pragma once

#include "core/engines/registry.h"
#include "core/speed/service.h"

#include <algorithm>

namespace rigfit {

enum class ContextLimit : std::uint8_t { Memory, Training, Planner };

/// What happens when the plan is run, from best to worst: the verdict as the user is told it.
enum class Standing : std::uint8_t { Fits, FitsWithRam, Tight, BeyondTraining, Queues, TooBig, CannotRun };

constexpr Names<Standing, 7> standingNames{
    {"fits", "fits-with-ram", "tight", "beyond-trained-context", "queues", "too-big", "cannot-run"}};

/// The answer for one scenario.
struct Plan {
    Layout layout;
    Usage usage;
    Bytes weights;     ///< all tensors of the file
    Tokens maxContext; ///< the most that keeps the verdict "fits" with this layout; 0 if none does
    ContextLimit contextLimit = ContextLimit::Memory;
    Speed speed;
    std::vector<Note> notes;
    std::optional<Error> obstacle; ///< why the engine cannot run it at all, which makes the verdict "too big"
    Standing standing = Standing::Fits;

    Verdict verdict() const { return usage.verdict; }
    bool has(Caveat caveat) const { return std::ranges::count(notes, caveat, &Note::code) > 0; }
    bool runs() const { return usage.verdict != Verdict::TooBig; }
    bool fitsAsTrained() const { return standing <= Standing::FitsWithRam; }
    bool runsWholeBatch() const { return usage.verdict <= usage.worstThatRuns(); }
    /// What it takes of the memories that decoding reads. A token table left in RAM does not compete for VRAM.
    Bytes footprint() const { return (layout.readsRam() ? usage.total() : usage.onGpus()).used(); }
    /// Whether the verdict rests on the size of the RAM, which the user may not have stated.
    bool dependsOnRam() const { return layout.readsRam() || !usage.fullestGpu; }
};

/// The largest context takes most of a plan's time, so a search leaves it at 0 until it knows which plans it keeps.
enum class Depth : std::uint8_t { Whole, AtContext };

/// Pure, and a matter of microseconds. Throws what validate() throws.
Plan plan(const Scenario& scenario, Depth depth = Depth::Whole);

/// A scenario with its answer.
struct Outcome {
    explicit Outcome(Scenario planned, Depth depth = Depth::Whole)
        : scenario(std::move(planned)), plan(rigfit::plan(scenario, depth))
    {
    }

    /// A plan of Depth::AtContext, where the engine's layout for this scenario is known already.
    Outcome(Scenario planned, Layout layout);

    /// Makes a plan of Depth::AtContext whole.
    void complete();

    Service service() const { return serviceOf(scenario, plan.layout, plan.usage, scenario.context); }

    Scenario scenario;
    Plan plan;
};

Standing standingOf(const Scenario& scenario, const Layout& layout, const Usage& usage, Tokens context);

/// The scenario with what its engine worked out given by hand, so that it stays as it is placed now.
Scenario spelledOut(const Outcome& outcome);

/// The most context whose verdict is no worse than `worst`, with the plan's placement; 0 if there is none.
Tokens largestContext(const Scenario& scenario, const Layout& layout, Verdict worst, Tokens cap);

/// The usable memory that the fullest device would need for the verdict "fits".
Bytes memoryNeeded(const Outcome& outcome);

} // namespace rigfit
