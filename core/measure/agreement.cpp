#include "core/measure/agreement.h"

#include <algorithm>

namespace rigfit {

std::vector<Agreement> compareWithLog(const Usage& predicted, const Allocated& actual)
{
    const Memory gpus = predicted.onGpus();
    const auto sharing = std::ranges::count_if(predicted.gpus, [](const Memory& gpu) { return !gpu.weights.isZero(); });
    const Bytes cache = actual.state ? gpus.kv : gpus.cache();
    const std::array expected{gpus.weights, predicted.pool ? predicted.pool->bytes * sharing : cache, gpus.state,
                              gpus.compute};
    std::vector<Agreement> parts;
    for (const auto& [part, bytes] : actual.sizes()) {
        if (!bytes.isZero())
            parts.push_back({part, expected.at(static_cast<std::size_t>(part)), bytes});
    }
    return parts;
}

} // namespace rigfit
