#include "app/common/machine/windowsfacts.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <cfgmgr32.h>
#include <dxgi.h>
#include <wrl/client.h>
#endif

namespace rigfit {

#ifdef Q_OS_WIN
namespace {

std::vector<GraphicsAdapter> graphicsAdapters()
{
    using Microsoft::WRL::ComPtr;
    std::vector<GraphicsAdapter> adapters;
    ComPtr<IDXGIFactory1> factory;
    if (FAILED(CreateDXGIFactory1(IID_PPV_ARGS(factory.GetAddressOf()))))
        return adapters;
    ComPtr<IDXGIAdapter1> adapter;
    for (UINT index = 0; SUCCEEDED(factory->EnumAdapters1(index, adapter.ReleaseAndGetAddressOf())); ++index) {
        DXGI_ADAPTER_DESC1 about{};
        if (SUCCEEDED(adapter->GetDesc1(&about)) && (about.Flags & DXGI_ADAPTER_FLAG_SOFTWARE) == 0)
            adapters.push_back({QString::fromWCharArray(about.Description), about.VendorId, about.DeviceId,
                                Bytes(static_cast<Count>(about.DedicatedVideoMemory)),
                                Bytes(static_cast<Count>(about.SharedSystemMemory))});
    }
    return adapters;
}

QStringList presentPciDevices()
{
    constexpr ULONG filter = CM_GETIDLIST_FILTER_ENUMERATOR | CM_GETIDLIST_FILTER_PRESENT;
    ULONG length = 0;
    if (CM_Get_Device_ID_List_SizeW(&length, L"PCI", filter) != CR_SUCCESS)
        return {};
    std::wstring ids(length, L'\0');
    if (CM_Get_Device_ID_ListW(L"PCI", ids.data(), length, filter) != CR_SUCCESS)
        return {};
    return QString::fromStdWString(ids).split(QChar::Null, Qt::SkipEmptyParts);
}

} // namespace
#endif

WindowsFacts windowsFacts()
{
#ifdef Q_OS_WIN
    WindowsFacts facts{.adapters = graphicsAdapters(), .pciDevices = presentPciDevices()};
    if (MEMORYSTATUSEX memory{.dwLength = sizeof memory}; GlobalMemoryStatusEx(&memory) != 0)
        facts.ram = Bytes(static_cast<Count>(memory.ullTotalPhys));
    return facts;
#else
    return {};
#endif
}

} // namespace rigfit
