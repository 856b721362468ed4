#pragma once

#include "core/engine/enginemodel.h"

namespace rigfit {

/// What one GPU, or the CPU, does in a second by its data sheet: bytes, and operations.
struct Rates {
    double bandwidth = 0;
    double vector = 0;              ///< FP32
    double matrix = 0;              ///< 16 bits
    double weights = 0;             ///< in the number type in which the engine multiplies this quant
    bool narrowMath = false;        ///< whether that is one of 8 bits
    const Device* device = nullptr; ///< nothing for the CPU
};

Rates ratesOf(const Scenario& scenario, const Device& device);

/// A stage's GPUs wait for the slowest of them.
Rates ratesOf(const Scenario& scenario, const Layout& layout, const Stage& stage);

/// The CPU is not known, so its rates follow from its RAM.
Rates ratesOf(const Ram& ram);

/// Whether the rates of all its GPUs are from their data sheets.
bool hasKnownRates(const Rig& rig);

/// Bytes a second that sixteen lanes of PCIe 4 reach.
constexpr double busBandwidth = 20e9;

} // namespace rigfit
