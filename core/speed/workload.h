#pragma once

#include "core/speed/rates.h"

namespace rigfit {

/// What one token asks of each GPU of a stage, or of the CPU: bytes, and operations.
struct Work {
    Rates rates;
    const Holding* holding = nullptr;
    Count gpus = 1;

    double denseBytes = 0;
    double pickedExpertBytes = 0;
    double allExpertBytes = 0;
    double cacheBytes = 0; ///< of its sequence
    double stateBytes = 0; ///< read and written
    double denseOperations = 0;
    double expertOperations = 0;
    double attentionOperations = 0;

    double operations() const { return denseOperations + expertOperations; }
};

/// Each part of a model works in turn.
struct Workload {
    Execution execution;
    std::vector<Work> stages;
    Work host;

    template <typename OfWork>
    double sum(OfWork ofWork) const
    {
        double total = ofWork(host);
        for (const Work& stage : stages)
            total += ofWork(stage);
        return total;
    }

    /// These are for one step of so many sequences, which may all pick the same experts.
    double weightBytes() const;
    double cacheBytes(Count sequences) const;
    /// tok/s of each sequence that no software can beat without speculating.
    double ceiling(Count sequences) const;
};

/// For a token that attends to `depth` others. It points into the layout and the rig.
Workload workloadOf(const Scenario& scenario, const Layout& layout, Tokens depth);

/// The share of all experts that so many tokens touch. They pick the same ones more often than chance would.
double expertsTouched(const Model& model, double tokens);

} // namespace rigfit
