#pragma once

#include "core/engine/setting.h"
#include "core/engine/sizedmodel.h"
#include "core/hardware/rig.h"

namespace rigfit {

/// Measured speed over expected speed, by calibrationKey.
using Calibrations = std::map<std::string, double>;

/// Everything that a plan depends on.
struct Scenario {
    SizedPtr sized;
    Rig rig;
    Tokens context{8192}; ///< of each sequence
    Count batch = 1;
    CacheTypes cache;
    Settings settings;

    std::optional<VisionTower> projector;
    SizedPtr draft;
    std::shared_ptr<const Calibrations> calibrations;

    const Model& model() const { return *sized->model; }
    const EngineModel& engine() const { return *sized->engine; }
    const Quant& quant() const { return sized->quant; }
    Tokens trainedContext() const { return sized->trainedContext(); }
    bool exceedsTraining() const;

    /// What was given for one of the engine's settings, if it takes effect here.
    const SettingValue* given(const Setting& setting) const;
    bool isGiven(const Setting& setting) const { return given(setting) != nullptr; }
    /// These fall back on its default, or else on 0.
    double number(const Setting& setting) const;
    Count count(const Setting& setting) const { return static_cast<Count>(number(setting)); }
    Tokens tokens(const Setting& setting) const { return Tokens(count(setting)); }
    Bytes size(const Setting& setting) const { return Bytes(count(setting)); }
    bool isOn(const Setting& setting) const { return count(setting) != 0; }

    bool operator==(const Scenario&) const = default;
};

// Inline, as a plan asks a hundred times, and most of each folds away for a known setting.
inline const SettingValue* Scenario::given(const Setting& setting) const
{
    const SettingValue* value = settings.find(setting);
    return value && setting.appliesTo(*this) && !(setting.overruledBy && isOn(*setting.overruledBy)) ? value : nullptr;
}

inline double Scenario::number(const Setting& setting) const
{
    const SettingValue* value = given(setting);
    if (!value)
        return setting.usualIn(*this).value_or(0);
    return setting.kind == SettingKind::Layers ? std::min(value->front(), real(slotCount(*sized))) : value->front();
}

/// The trained context, or the most that RigFit plans for where that is unknown or larger.
Tokens contextCap(const Scenario& scenario);

/// Throws if a number is out of range, or the engine has no such combination of settings.
void validate(const Scenario& scenario);

/// These keep the scenario loadable: what the new model, engine or rig cannot take goes back to its default.
Scenario withQuant(Scenario scenario, const Quant& quant, Sizer& sizer);
Scenario withQuantNamed(Scenario scenario, std::string_view name, Sizer& sizer);
Scenario withModel(Scenario scenario, const ModelPtr& model, Sizer& sizer);
Scenario withEngine(Scenario scenario, const EngineModel& engine, Sizer& sizer);
Scenario withGpus(Scenario scenario, std::vector<Gpu> gpus);

} // namespace rigfit
