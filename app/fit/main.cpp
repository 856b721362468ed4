// Fits the speed model to resources/measurements.json.
//   rigfit-fit            prints the errors with each author left out, as docs/accuracy.md has them
//   rigfit-fit --source   prints core/speed/fitted.cpp
#include "app/fit/source.h"
#include "app/fit/study.h"

#include <algorithm>
#include <functional>
#include <iomanip>
#include <iostream>
#include <set>

using namespace rigfit;

namespace {

void printSlice(const Study& result, const char* name,
                const std::function<bool(const Scenario&, const Step&)>& includes)
{
    std::vector<double> errors;
    std::vector<double> ceilingErrors;
    std::set<std::string> authors;
    double covered = 0;
    for (const Trial& trial : result.trials) {
        if (!includes(trial.run.measurement.scenario, trial.step))
            continue;
        errors.push_back(100 * errorOf(trial.heldOutRatio));
        ceilingErrors.push_back(100 * errorOf(trial.run.measurement.speed / trial.ceiling));
        authors.insert(trial.run.group);
        const Spread spread = result.model.spread(trial.step);
        covered += trial.heldOutRatio >= spread.low && trial.heldOutRatio <= spread.high ? 100 : 0;
    }
    std::cout << std::fixed << "| " << name << " | " << errors.size() << " | " << authors.size() << " | "
              << std::setprecision(1) << quantile(errors, 0.5) << "% | " << std::setprecision(0)
              << quantile(errors, 0.9) << "% | " << covered / real(std::ssize(errors)) << "% | "
              << quantile(ceilingErrors, 0.5) << "% |\n";
}

void printErrors(const Study& result)
{
    std::cout << "| Runs | Count | Authors | Median error | 90th percentile | In the range | Ceiling's median error |\n"
                 "|---|--:|--:|--:|--:|--:|--:|\n";
    printSlice(result, "All", [](const Scenario&, const Step&) { return true; });
    printSlice(result, "Dense", [](const Scenario& run, const Step&) { return !run.sized->hasExperts(); });
    printSlice(result, "With experts", [](const Scenario& run, const Step&) { return run.sized->hasExperts(); });
    printSlice(result, "Dense, one CUDA card, one user", [](const Scenario& run, const Step& step) {
        return !run.sized->hasExperts() && run.rig.gpus.size() == 1 && run.rig.backend == Backend::Cuda &&
               run.batch == 1 && step.regime != Regime::Offloaded;
    });
    printSlice(result, "Context of 16K or more",
               [](const Scenario& run, const Step&) { return run.context >= Tokens(16'384); });
    printSlice(result, "Batched", [](const Scenario& run, const Step&) { return run.batch > 1; });
    printSlice(result, "Several GPUs", [](const Scenario& run, const Step&) { return run.rig.gpus.size() > 1; });
    printSlice(result, "Offloaded", [](const Scenario&, const Step& step) { return step.regime == Regime::Offloaded; });
    constexpr std::array platforms{"CUDA", "ROCm", "Metal", "Vulkan", "SYCL", "vLLM"};
    for (std::size_t platform = 0; platform < platformCount; ++platform)
        printSlice(result, platforms.at(platform),
                   [&](const Scenario&, const Step& step) { return step.platform == static_cast<Platform>(platform); });

    std::vector<double> promptErrors;
    for (const Trial& trial : result.trials) {
        if (trial.heldOutPromptRatio)
            promptErrors.push_back(100 * errorOf(*trial.heldOutPromptRatio));
    }
    std::cout << "\nPrompt speed, " << promptErrors.size() << " runs: median error " << quantile(promptErrors, 0.5)
              << "%, 90th percentile " << quantile(promptErrors, 0.9) << "%.\n";
}

} // namespace

int main(int argc, char* argv[])
try {
    const Catalogue catalogue;
    Sizer sizer;
    const Study result = study(PublishedRuns(catalogue, sizer).all());
    if (argc > 1 && argv[1] == std::string_view("--source"))
        printSource(std::cout, result.model);
    else
        printErrors(result);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "rigfit-fit: " << error.what() << '\n';
    return 1;
}
