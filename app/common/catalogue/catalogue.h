#pragma once

#include "app/common/catalogue/modelentry.h"
#include "core/advice/quality.h"
#include "core/engine/sizedmodel.h"
#include "core/hardware/market.h"

#include <mutex>

namespace rigfit {

/// The built-in models, devices and quality figures. Each is read when first asked for. Threads may share one.
class Catalogue {
public:
    /// Current ones first. Pre-quantized copies are not among them.
    std::span<const ModelEntry> modelEntries() const;
    /// Those, and then the copies.
    std::span<const ModelEntry> allEntries() const;
    /// Nothing if there is no such id. The same id always gives the same pointer. A copy's id gives the copy.
    ModelPtr findModel(std::string_view id) const;
    /// Those of modelEntries().
    std::vector<ModelPtr> models() const;
    /// A pre-quantized copy as a quant of its parent. Any other model stays as it is.
    SizedPtr asFormatOfParent(const SizedPtr& sized, Sizer& sizer) const;

    const std::vector<DevicePtr>& devices() const;
    /// `rtx-4090`, `m4-max-40c:64GiB`, `custom:16GiB:1008`, or a name as people write it.
    Gpu gpuNamed(std::string_view spec) const;

    const std::vector<RamKind>& ramKinds() const;
    /// `ddr5-5600-2ch:64GiB` or `custom:64GiB:50`.
    Ram ramNamed(std::string_view spec) const;

    const Market& market() const;

    /// The model's own, and the one that ranks quants where those are silent.
    std::span<const QualityTable> qualityTables(const Model& model) const;
    /// The one that speaks for these outcomes, if any does.
    const QualityTable* qualityTableOf(std::span<const Outcome> outcomes) const;

private:
    /// A copy has its parent's facts, which need not be read again if it is at hand.
    ModelPtr findModel(std::string_view id, const Model* parent) const;
    DevicePtr findDevice(const std::string& id) const;
    DevicePtr deviceOnLine(std::string_view line) const;

    mutable std::once_flag m_devicesRead;
    mutable std::vector<DevicePtr> m_devices;
    mutable std::mutex m_devicesMutex;
    mutable std::map<std::string, DevicePtr> m_devicesById; ///< so that an id always gives the same pointer

    mutable std::recursive_mutex m_mutex;
    mutable std::vector<ModelEntry> m_entries;
    mutable std::map<std::string, ModelPtr> m_models;
    mutable std::vector<RamKind> m_ramKinds;
    mutable Market m_market;
    mutable std::map<std::string, std::vector<QualityTable>> m_quality;
};

/// A file of resources/, which lasts as long as the program. Empty if there is none.
std::string_view resourceText(const std::string& name);
/// The names of the files in a folder of the resources, less their extension.
std::vector<std::string> resourceIds(const std::string& folder);

} // namespace rigfit
