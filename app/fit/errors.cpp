#include "app/fit/errors.h"

#include "app/fit/statistics.h"

#include <iomanip>
#include <set>

namespace rigfit {

namespace {

class Errors {
public:
    void add(const std::string& group, double error, bool isInRange)
    {
        m_errors.push_back({100 * error});
        m_groups.insert(group);
        m_inRange += isInRange ? 1 : 0;
    }

    void print(std::ostream& out, const char* name) const
    {
        out << std::fixed << std::setprecision(1) << "| " << name << " | " << m_errors.size() << " | "
            << m_groups.size() << " | " << quantile(m_errors, 0.5) << "% | " << std::setprecision(0)
            << quantile(m_errors, 0.9) << "% | " << 100 * m_inRange / real(std::ssize(m_errors)) << "% |\n";
    }

private:
    std::vector<Weighted> m_errors;
    std::set<std::string> m_groups;
    double m_inRange = 0;
};

struct Slice {
    const char* name;
    bool (*includes)(const Trial&);
};

bool offloads(const Trial& trial)
{
    return trial.scenario.engine().place(trial.scenario).offloads();
}

template <Platform... Any>
bool isResidentOn(const Trial& trial)
{
    return ((trial.time.platform == Any) || ...) && !offloads(trial);
}

constexpr std::array platformSlices{
    Slice{"… llama.cpp, CUDA", isResidentOn<Platform::Cuda>},
    Slice{"… llama.cpp, ROCm, Vulkan and SYCL", isResidentOn<Platform::Rocm, Platform::Vulkan, Platform::Sycl>},
    Slice{"… llama.cpp, Metal", isResidentOn<Platform::Metal>},
    Slice{"… MLX", isResidentOn<Platform::Mlx>},
    Slice{"… vLLM and SGLang", isResidentOn<Platform::Vllm>},
    Slice{"… offloaded", offloads},
    Slice{"… RAM alone", isResidentOn<Platform::Cpu>}};

constexpr std::array stepSlices{
    Slice{"… with experts", [](const Trial& trial) { return trial.scenario.sized->hasExperts(); }},
    Slice{"… at 16K tokens or more", [](const Trial& trial) { return trial.scenario.context >= Tokens(16'384); }},
    Slice{"… batched", [](const Trial& trial) { return trial.scenario.batch > 1; }},
    Slice{"… on several GPUs", [](const Trial& trial) { return trial.scenario.rig.gpus.size() > 1; }}};

} // namespace

void printErrors(std::ostream& out, const Study& result)
{
    const auto print = [&](Figure figure, const Slice& slice) {
        Errors errors;
        for (const Trial& trial : result.trials) {
            // A first token is a time, and the others are speeds.
            if (trial.figure == figure && (slice.includes == nullptr || slice.includes(trial)))
                errors.add(trial.group,
                           errorOf(figure == Figure::FirstToken ? 1 / trial.heldOutRatio : trial.heldOutRatio),
                           trial.isInRange());
        }
        errors.print(out, slice.name);
    };
    out << "| Figure | Runs | Authors | Median error | 90th percentile | In the range |\n|---|--:|--:|--:|--:|--:|\n";
    print(Figure::Decoding, {"**Decoding**"});
    for (const Slice& slice : platformSlices)
        print(Figure::Decoding, slice);
    for (const Slice& slice : stepSlices)
        print(Figure::Decoding, slice);
    print(Figure::Prompt, {"**Prompt speed**"});
    for (const Slice& slice : platformSlices)
        print(Figure::Prompt, slice);
    print(Figure::UserRate, {"**Each user's rate** under load"});
    print(Figure::Total, {"**Total** under load"});
    print(Figure::FirstToken, {"**First token** under load"});
    print(Figure::FirstToken,
          {"… staggered", [](const Trial& trial) { return arrivalsOf(trial.scenario) == Arrivals::Staggered; }});
    print(Figure::FirstToken,
          {"… together", [](const Trial& trial) { return arrivalsOf(trial.scenario) == Arrivals::Together; }});

    Errors mtp;
    Errors draft;
    for (const GainTrial& trial : result.gains)
        (trial.scenario.draft ? draft : mtp).add(trial.group, errorOf(trial.heldOutRatio), trial.isInRange);
    mtp.print(out, "**Gain** of MTP");
    draft.print(out, "**Gain** of a draft model");
}

} // namespace rigfit
