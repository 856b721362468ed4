#include "core/measure/measurement.h"

#include "core/base/limits.h"
#include "core/engine/commonsettings.h"
#include "core/engine/request.h"
#include "core/engines/llamacpp/placement.h"
#include "core/engines/llamacpp/settings.h"
#include "core/measure/benchsetup.h"

#include <algorithm>
#include <tuple>

namespace rigfit {
namespace {

Layout layoutOf(const Scenario& scenario)
{
    return scenario.engine().place(scenario);
}

Speed uncalibrated(Scenario scenario, Tokens depth)
{
    scenario.calibrations.reset();
    const Layout layout = layoutOf(scenario);
    return speedOf(scenario, layout, depth, scenario.engine().allocate(scenario, layout, depth).running);
}

/// In tok/s, with no calibration.
Estimate usualSpeedOf(const Measurement& measurement)
{
    if (!measurement.prompt) {
        const Speed speed = uncalibrated(measurement.scenario, measurement.activeDepth());
        return {speed.expected, speed.low, speed.high};
    }
    Scenario scenario = measurement.scenario;
    scenario.calibrations.reset();
    const PromptTime time = promptTimeOf(scenario, layoutOf(scenario), measurement.activeDepth(), *measurement.prompt);
    return {time.speed(), time.tokens.real() / time.seconds.high, time.tokens.real() / time.seconds.low};
}

/// Without what has no bearing on a measured speed, so that measuring again under another request replaces it.
Scenario asMeasured(Scenario scenario)
{
    scenario.calibrations.reset();
    for (const Setting* setting : demand::settings) {
        if (setting != &demand::task || !common::speculates(scenario))
            scenario.settings.reset(*setting);
    }
    return scenario;
}

bool speculateAlike(const Scenario& one, const Scenario& other)
{
    if (!common::speculates(one) || !common::speculates(other))
        return common::speculates(one) == common::speculates(other);
    const auto wayOf = [](const Scenario& scenario) {
        return std::tuple(scenario.draft ? scenario.draft->file : Bytes(), scenario.isOn(common::mtp),
                          scenario.count(common::draftTokens), taskOf(scenario));
    };
    return wayOf(one) == wayOf(other);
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
    scenario = withEngine(scenario, Engine::LlamaCpp, sizer);
    if (row.fileBytes)
        scenario = withQuant(scenario, quantOfFile(scenario, *row.fileBytes, sizer), sizer);
    scenario.context = row.context;
    scenario.batch = 1;
    scenario.cache = {row.keyCache, row.valueCache};
    const bool flash =
        isQuantized(row.valueCache) || row.flashAttention.value_or(scenario.isOn(llamacpp::flashAttention));
    scenario.settings.set(llamacpp::flashAttention, flash ? 1 : 0);
    scenario.settings.set(llamacpp::microBatch, row.microBatch.real());
    scenario.settings.set(llamacpp::splitMode, row.splitsByTensor ? 1 : 0);
    llamacpp::setPlacement(scenario.settings, {row.gpuLayers, row.cpuMoeLayers, splitOver(row, scenario.rig)});
    // llama-bench loads neither.
    scenario = common::withoutSpeculation(std::move(scenario));
    scenario.projector.reset();
    validate(scenario);
    return asMeasured(std::move(scenario));
}

} // namespace

Tokens Measurement::activeDepth() const
{
    constexpr Tokens shortChat(256);
    if (depth)
        return *depth;
    return speed > uncalibrated(scenario, scenario.context).expected ? std::min(shortChat, scenario.context)
                                                                     : scenario.context;
}

Tokens Measurement::microBatch() const
{
    return scenario.engine().execution(scenario).microBatch;
}

bool Measurement::beatsCeiling() const
{
    return !prompt && speed > uncalibrated(scenario, activeDepth()).ceiling;
}

double Measurement::uncalibratedSpeed() const
{
    return usualSpeedOf(*this).expected;
}

std::optional<Objection> Measurement::objection() const
{
    // Further than this beyond either end of the likely range, a run of another setup is the likelier cause.
    constexpr double widestMiss = 1.5;
    // Below this, llama.cpp uses the kernels of decoding, and leaves weights in RAM to the CPU.
    constexpr Tokens fewestAtOnce(32);
    if (mismatch)
        return mismatch;
    if (plan(scenario).verdict() == Verdict::TooBig)
        return Objection{Doubt::CannotRun};
    if (common::speculates(scenario))
        return Objection{Doubt::WithDraft};
    if (prompt && std::min(*prompt, microBatch()) < fewestAtOnce)
        return Objection{Doubt::FewTokensAtOnce};
    const Estimate usual = usualSpeedOf(*this);
    if (!depth && activeDepth() < scenario.context && speed < usual.expected)
        return Objection{Doubt::DepthUnknown};
    if (beatsCeiling())
        return Objection{Doubt::AboveCeiling};
    if (speed < usual.low / widestMiss || speed > usual.high * widestMiss)
        return Objection{Doubt::FarFromExpected};
    return std::nullopt;
}

Measurement measurementOf(const Outcome& outcome, double speed, std::optional<Tokens> depth)
{
    Measurement measurement{outcome.scenario, inRange(Input{"measured"}, speed, limits::leastSpeed, limits::speed)};
    if (depth)
        measurement.depth = inRange(Input{"depth"}, *depth, Tokens(1), outcome.scenario.context);
    if (outcome.scenario.engine().placesItself(outcome.scenario))
        measurement.scenario = spelledOut(outcome);
    measurement.scenario = asMeasured(measurement.scenario);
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
        measurements.push_back({.scenario = scenarioOf(row, outcome.scenario, sizer),
                                .speed = row.speed,
                                .depth = row.context - row.prompt.value_or(Tokens()),
                                .mismatch = mismatchOf(row, outcome.scenario.rig),
                                .prompt = row.prompt});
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
        if (!measurement.objection()) {
            const auto keyOf = measurement.prompt ? promptCalibrationKey : calibrationKey;
            const std::string key = keyOf(measurement.scenario, layoutOf(measurement.scenario));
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
    const Rig& rig = outcome.scenario.rig;
    return calibrationKey(measurement.scenario, {}) == calibrationKey(outcome.scenario, {}) &&
           (!rig.gpus.empty() || measurement.scenario.rig.ram.bandwidth == rig.ram.bandwidth);
}

bool isOfSetup(const Measurement& measurement, const Outcome& outcome)
{
    const Scenario& measured = measurement.scenario;
    const Scenario& planned = outcome.scenario;
    if (measurement.prompt || measurement.mismatch || !speculateAlike(measured, planned) ||
        measured.model().name != planned.model().name || measured.sized->file != planned.sized->file ||
        measured.batch != planned.batch || measured.cache != planned.cache ||
        measured.engine().execution(measured).flashAttention != planned.engine().execution(planned).flashAttention)
        return false;
    const Layout layout = layoutOf(measured);
    return layout.gpuLayers == outcome.plan.layout.gpuLayers &&
           layout.cpuMoeLayers == outcome.plan.layout.cpuMoeLayers &&
           calibrationKey(measured, layout) == calibrationKey(planned, outcome.plan.layout);
}

} // namespace rigfit
