#include "core/measure/measurement.h"

#include "core/base/limits.h"
#include "core/engine/autoplacement.h"

#include <algorithm>

namespace rigfit {
namespace {

Layout layoutOf(const Scenario& scenario)
{
    return layOut(scenario, *scenario.sized, resolvePlacement(scenario));
}

Speed uncalibrated(Scenario scenario)
{
    scenario.calibrations.reset();
    return speedOf(scenario, layoutOf(scenario), scenario.context);
}

bool isNear(double value, double wanted, double share)
{
    return std::abs(value - wanted) <= share * wanted;
}

/// The quant whose size is the file's, or else the file's mean width.
Quant quantOfFile(const Scenario& scenario, double fileBytes, Sizer& sizer)
{
    if (isNear(fileBytes, scenario.sized->file.real(), 0.03))
        return scenario.quant();
    for (const Quant& quant : quantsFor(scenario.model(), scenario.engine())) {
        if (isNear(fileBytes, sizer(scenario.sized->model, scenario.engine(), quant)->file.real(), 0.002))
            return quant;
    }
    return uniformQuant(std::round(800 * fileBytes / real(scenario.sized->parameters)) / 100);
}

Scenario scenarioOf(const BenchRow& row, Scenario scenario, Sizer& sizer)
{
    if (scenario.engine() != Engine::LlamaCpp)
        scenario = withEngine(scenario, Engine::LlamaCpp, sizer);
    if (row.fileBytes)
        scenario = withQuant(scenario, quantOfFile(scenario, *row.fileBytes, sizer), sizer);
    scenario.context = row.context;
    scenario.batch = 1;
    scenario.keyCache = row.keyCache;
    scenario.valueCache = row.valueCache;
    scenario.flashAttention = isQuantized(row.valueCache) || row.flashAttention.value_or(scenario.flashAttention);
    scenario.placement.gpuLayers = row.gpuLayers;
    scenario.placement.cpuMoeLayers = row.cpuMoeLayers;
    validate(scenario);
    return scenario;
}

} // namespace

bool Measurement::beatsCeiling() const
{
    return speed > uncalibrated(scenario).ceiling;
}

double Measurement::uncalibratedSpeed() const
{
    return uncalibrated(scenario).expected;
}

Measurement measurementOf(const Outcome& outcome, double speed)
{
    Measurement measurement{outcome.scenario, inRange("--measured", speed, limits::leastSpeed, limits::speed)};
    measurement.scenario.placement = resolvePlacement(outcome.scenario);
    measurement.scenario.calibrations.reset();
    return measurement;
}

std::vector<Measurement> measurementsOf(const Outcome& outcome, std::span<const BenchRow> rows, Sizer& sizer)
{
    // Wide enough for a file that also holds a prediction block or a second copy of the token table.
    const SizedModel& sized = *outcome.scenario.sized;
    const double planned = real(sized.parameters);
    const double table = sized.tiedOutput.isZero() ? 0 : real(sized.model->hiddenSize * sized.model->vocabulary);
    std::vector<Measurement> measurements;
    for (const BenchRow& row : rows) {
        if (row.parameters && !isNear(*row.parameters, planned, 0.04) &&
            !isNear(*row.parameters, planned + table, 0.01))
            continue;
        Measurement& measurement = measurements.emplace_back(measurementOf(outcome, row.speed));
        measurement.scenario = scenarioOf(row, measurement.scenario, sizer);
    }
    if (measurements.empty() && !rows.empty())
        throw Error(Fault::BenchOfOtherModel,
                    {std::round(*rows.front().parameters / 1e7) / 100, std::round(planned / 1e7) / 100});
    return measurements;
}

Calibrations calibrate(std::span<const Measurement> measurements)
{
    std::map<std::string, std::vector<double>> ratios;
    for (const Measurement& measurement : measurements) {
        if (!measurement.beatsCeiling()) {
            const std::string key = calibrationKey(measurement.scenario, layoutOf(measurement.scenario));
            ratios[key].push_back(measurement.speed / measurement.uncalibratedSpeed());
        }
    }
    Calibrations factors;
    for (auto& [key, values] : ratios) {
        std::ranges::sort(values);
        factors[key] = std::sqrt(values[(values.size() - 1) / 2] * values[values.size() / 2]);
    }
    return factors;
}

bool isOfRig(const Measurement& measurement, const Outcome& outcome)
{
    return calibrationKey(measurement.scenario, layoutOf(measurement.scenario)) ==
           calibrationKey(outcome.scenario, outcome.plan.layout);
}

bool isOfSetup(const Measurement& measurement, const Outcome& outcome)
{
    const Scenario& measured = measurement.scenario;
    const Scenario& planned = outcome.scenario;
    if (measured.model().name != planned.model().name || measured.sized->file != planned.sized->file ||
        measured.batch != planned.batch || measured.keyCache != planned.keyCache ||
        measured.valueCache != planned.valueCache || measured.flashAttention != planned.flashAttention)
        return false;
    const Layout layout = layoutOf(measured);
    return layout.gpuLayers == outcome.plan.layout.gpuLayers &&
           layout.cpuMoeLayers == outcome.plan.layout.cpuMoeLayers && isOfRig(measurement, outcome);
}

} // namespace rigfit
