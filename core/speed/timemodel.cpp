#include "core/speed/timemodel.h"

#include <numeric>

namespace rigfit {

Platform platformOf(const Scenario& scenario)
{
    constexpr std::array byBackend{Platform::Cuda, Platform::Rocm, Platform::Metal, Platform::Vulkan, Platform::Sycl};
    if (scenario.rig.gpus.empty())
        return Platform::Cpu;
    const Kernels kernels = scenario.engine().traits().kernels;
    if (kernels == Kernels::Vllm)
        return Platform::Vllm;
    return kernels == Kernels::Mlx ? Platform::Mlx
                                   : byBackend.at(static_cast<std::size_t>(scenario.rig.activeBackend()));
}

void Time::add(const Time& other, double times)
{
    for (std::size_t cost = 0; cost < costCount; ++cost)
        traffic.at(cost) += times * other.traffic.at(cost);
    for (std::size_t term = 0; term < termCount; ++term)
        terms.at(term) += times * other.terms.at(term);
}

double Time::leastSeconds() const
{
    return std::accumulate(traffic.begin(), traffic.end(), 0.0);
}

double doubtOf(const Time& step, double seconds)
{
    constexpr double least = 0.3;
    constexpr double usualShare = 0.4;
    return (least + 1 - step.leastSeconds() / seconds) / (least + usualShare);
}

std::array<double, costCount> TimeModel::secondsByCost(const Time& time) const
{
    std::array<double, costCount> times = time.traffic;
    for (std::size_t term = 0; term < termCount; ++term) {
        if (time.terms.at(term) > 0)
            times.at(static_cast<std::size_t>(costOf(static_cast<Term>(term)))) +=
                constants.at(term).at(static_cast<std::size_t>(time.platform)) * time.terms.at(term);
    }
    return times;
}

double TimeModel::seconds(const Time& time) const
{
    const auto times = secondsByCost(time);
    return std::accumulate(times.begin(), times.end(), 0.0);
}

} // namespace rigfit
