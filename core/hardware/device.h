#pragma once

#include "core/base/names.h"

#include <memory>
#include <optional>

namespace rigfit {

enum class Vendor : std::uint8_t { Nvidia, Amd, Intel, Apple, Huawei, MooreThreads, Other };
enum class DeviceClass : std::uint8_t { Desktop, Laptop, Workstation, DataCenter, Unified, Custom };
enum class Backend : std::uint8_t { Cuda, Rocm, Metal, Vulkan, Sycl };

constexpr Names<Vendor, 7> vendorNames{{"NVIDIA", "AMD", "Intel", "Apple", "Huawei", "Moore Threads", "other"}};
constexpr Names<DeviceClass, 6> deviceClassNames{
    {"desktop", "laptop", "workstation", "datacenter", "unified", "custom"}};
constexpr Names<Backend, 5> backendNames{{"CUDA", "ROCm", "Metal", "Vulkan", "SYCL"}};

/// Dense TFLOPS of the matrix units, or of the vector units where there are none.
struct MatrixRates {
    double f16 = 0;     ///< summed in 32 bits
    double f16Fast = 0; ///< summed in 16 bits, which is twice as fast on a GeForce
    std::optional<double> int8;
    std::optional<double> fp8;

    bool operator==(const MatrixRates&) const = default;
};

struct Device {
    std::string id;
    std::string name;
    Vendor vendor = Vendor::Other;
    DeviceClass deviceClass = DeviceClass::Custom;
    std::string architecture; ///< its maker's name for the generation, such as Turing; empty if unknown

    std::vector<Bytes> sizes;        ///< the memory on the box; a unified machine is sold in several, smallest first
    Bytes allocatable;               ///< of an idle card with no display
    double gpuShare = 0;             ///< of unified memory; 0 on Apple, where macOS decides
    double bandwidth = 0;            ///< GB/s
    bool stackedMemory = false;      ///< HBM, whose bandwidth one sequence cannot use in full
    bool oldKernels = false;         ///< Pascal and GCN, which the engines' fast paths leave out
    bool lacksRocm = false;          ///< an AMD GPU that ROCm's releases leave out, and that Vulkan drives instead
    bool genericOnly = false;        ///< no engine that is modelled is known to run on it
    std::optional<double> teraflops; ///< FP32
    std::optional<MatrixRates> matrix;
    bool fastLink = false; ///< usually sold on a board with NVLink or its like
    bool twoDies = false;  ///< Apple's Ultra chips, whose halves wait for each other
    bool isModule = false; ///< SXM or its like, which sits on a server's baseboard and in no slot
    std::optional<Count> watts;

    bool isUnified() const { return deviceClass == DeviceClass::Unified; }
    /// Sold as a whole computer, so that it needs no host and takes no second card.
    bool isWholeMachine() const { return isUnified() || deviceClass == DeviceClass::Laptop; }
    bool operator==(const Device&) const = default;
};

using DevicePtr = std::shared_ptr<const Device>;

/// A device with one of its memory sizes.
struct Gpu {
    DevicePtr device;
    Bytes size;

    /// What `--gpu` takes for it.
    std::string spec() const;
    bool operator==(const Gpu& other) const { return size == other.size && *device == *other.device; }
};

struct Ram {
    std::string id = "ddr5-5600-2ch"; ///< "custom" when only the bandwidth is known
    Bytes size = gibibytes(64);
    double bandwidth = 89.6; ///< GB/s

    bool operator==(const Ram&) const = default;
};

/// In its largest size.
Gpu gpuOf(DevicePtr device);
Gpu customGpu(std::string name, Bytes usable, double bandwidth, std::optional<double> teraflops = {});

/// "24GiB", or bytes where that is not whole.
std::string sizeSpec(Bytes size);

Backend usualBackend(Vendor vendor);
bool runsOn(Backend backend, Vendor vendor);

struct RamKind {
    std::string id;
    std::string name;
    Count channels;
    double bandwidth; ///< GB/s
};

} // namespace rigfit
