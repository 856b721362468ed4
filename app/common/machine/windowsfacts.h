#pragma once

#include "core/base/units.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace rigfit {

/// A GPU as DXGI lists it.
struct GraphicsAdapter {
    QString name;
    std::uint32_t vendorId = 0;
    std::uint32_t deviceId = 0;
    Bytes dedicated;
    Bytes shared;
};

struct WindowsFacts {
    std::optional<Bytes> ram;
    std::vector<GraphicsAdapter> adapters;
    QStringList pciDevices; ///< such as PCI\VEN_10DE&DEV_2684&SUBSYS_…
};

/// Empty on any other system.
WindowsFacts windowsFacts();

} // namespace rigfit
