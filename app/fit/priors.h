#pragma once

#include "core/speed/timemodel.h"

namespace rigfit {

struct TermPrior {
    const char* spelling; ///< as in core/speed/terms.h
    double value;
};

/// Orders of magnitude to start from, in the order of Term. Few runs are of narrow quants, so that one's comes from
/// llama.cpp's tools/quantize/README.md, where IQ1_S decodes 11% faster than Q4_K_M.
constexpr auto priors = std::to_array<TermPrior>({{"DenseRead", 0.2},
                                                  {"ExpertRead", 0.2},
                                                  {"StackedMemory", 0.3},
                                                  {"TwoDieRead", 0.1},
                                                  {"NarrowRead", 0.15},
                                                  {"CacheRead", 0.2},
                                                  {"NoFlashAttention", 0.5},
                                                  {"StateTraffic", 1},
                                                  {"VectorAttention", 4},
                                                  {"MatrixAttention", 4},
                                                  {"Dequantization", 1},
                                                  {"NarrowQuant", 3},
                                                  {"VectorBatch", 1},
                                                  {"MatrixTile", 10},
                                                  {"MatrixBatch", 1},
                                                  {"ExpertBatch", 2},
                                                  {"Layer", 40},
                                                  {"ExpertLayer", 40},
                                                  {"BatchedExpertLayer", 5},
                                                  {"RecurrentLayer", 10},
                                                  {"OldGpuLayer", 60},
                                                  {"IntelLayer", 100},
                                                  {"TwoDieLayer", 30},
                                                  {"FastLinkLayer", 8},
                                                  {"BusLayer", 30},
                                                  {"FastLinkTraffic", 1},
                                                  {"BusTraffic", 2},
                                                  {"RamRead", 0.16},
                                                  {"RamScaling", 1},
                                                  {"CpuLayer", 45},
                                                  {"CpuExpertLayer", 100},
                                                  {"CpuBatch", 0.5},
                                                  {"CpuAttention", 2},
                                                  {"PromptWideMath", 1.3},
                                                  {"PromptNarrowMath", 1.3},
                                                  {"PromptExpertMath", 1},
                                                  {"PromptVectorMath", 0.25},
                                                  {"PromptOldGpuMath", 0.35},
                                                  {"PromptActivations", 200},
                                                  {"PromptState", 0.1},
                                                  {"PromptAttention", 1.8},
                                                  {"PromptNoFlashAttention", 1},
                                                  {"PromptVectorAttention", 2},
                                                  {"PromptDenseRead", 0.8},
                                                  {"PromptExpertRead", 2},
                                                  {"PromptUnpacking", 0.5},
                                                  {"PromptLayer", 75},
                                                  {"PromptBusCrossing", 1},
                                                  {"PromptCpuDenseMath", 0.45},
                                                  {"PromptCpuExpertMath", 0.75},
                                                  {"PromptCpuAttention", 2},
                                                  {"RequestSetUp", 25000}});
static_assert(priors.size() == termCount);

} // namespace rigfit
