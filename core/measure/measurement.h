#pragma once

#include "core/measure/benchreport.h"
#include "core/measure/objection.h"
#include "core/plan/plan.h"

#include <span>

namespace rigfit {

/// A speed that someone saw: of decoding, or of reading a prompt.
struct Measurement {
    Scenario scenario;
    double speed = 0;                  ///< tok/s for each sequence
    std::optional<Tokens> depth;       ///< what each sequence held at the time, if that was said
    std::optional<Objection> mismatch; ///< between the report that it came from and the scenario
    std::string source;                ///< who published it; empty for the user's own
    std::string address;
    std::optional<Tokens> prompt; ///< the tokens that were read at that speed, after the `depth`

    /// The depth, or else the one at which the speed is least surprising: the full context, or a short chat.
    Tokens activeDepth() const;
    Tokens microBatch() const;
    /// Decoding faster than the memory allows, so not plain decoding: speculation, a prompt rate, or a total over
    /// users.
    bool beatsCeiling() const;
    /// What RigFit expects for it with no calibration.
    double uncalibratedSpeed() const;
    /// Why it calibrates nothing, if so.
    std::optional<Objection> objection() const;
};

/// A speed seen with this plan, with its placement spelled out so that it stays what was measured.
Measurement measurementOf(const Outcome& outcome, double speed, std::optional<Tokens> depth);

/// The rows of a report as runs of the plan's model on its rig. Throws if they are of another model.
std::vector<Measurement> measurementsOf(const Outcome& outcome, std::span<const BenchRow> rows, Sizer& sizer);

/// For each rig, the median of measured over expected speed: one for decoding and one for prompts. Those with an
/// objection play no part.
Calibrations calibrate(std::span<const Measurement> measurements);

/// Whether the measurement belongs on the plan's curve of decoding speed: the same in everything but the context.
bool isOfSetup(const Measurement& measurement, const Outcome& outcome);

/// Whether it was made with the plan's engine, backend and GPUs, wherever the layers were.
bool isOfRig(const Measurement& measurement, const Outcome& outcome);

} // namespace rigfit
