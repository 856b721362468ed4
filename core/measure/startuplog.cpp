#include "core/measure/startuplog.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/measure/pastedtext.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace rigfit {
namespace {

/// The size that follows `marker`. These logs mean binary units even where they print GB.
std::optional<Bytes> sizeAfter(std::string_view line, std::string_view marker)
{
    const auto number = leadingNumber(after(line, marker).value_or(""));
    if (!number || number->rest.empty() || number->value < 0)
        return std::nullopt;
    const auto power = std::string_view("BKMGT").find(number->rest.front());
    const double bytes = number->value * std::pow(1024, power);
    return power == std::string_view::npos || bytes > limits::memory.real() ? std::nullopt
                                                                            : std::optional(Bytes::nearest(bytes));
}

bool isGpu(std::string_view device)
{
    return !device.empty() && !device.starts_with("CPU") && !device.ends_with("Host") && device != "BLAS" &&
           device != "AMX";
}

std::string_view wordBefore(std::string_view line, std::string_view marker)
{
    const std::string_view start = trimmed(line.substr(0, line.find(marker)));
    // The colon of RPC0[host:port] is part of the name.
    return start.substr(start.find_last_of(" :", start.ends_with(']') ? start.rfind('[') : std::string_view::npos) + 1);
}

template <typename Key>
Bytes sumOfSizes(const std::map<Key, Bytes>& sizes)
{
    return std::accumulate(sizes.begin(), sizes.end(), Bytes(),
                           [](Bytes sum, const auto& entry) { return sum + entry.second; });
}

/// Sizes by device.
class Buffers {
public:
    void add(std::string_view device, Bytes size) { m_sizes[device] += isGpu(device) ? size : Bytes(); }
    void set(std::string_view device, Bytes size) { m_sizes[device] = isGpu(device) ? size : Bytes(); }
    bool isEmpty() const { return m_sizes.empty(); }

    std::optional<Bytes> onGpus() const { return isEmpty() ? std::nullopt : std::optional(sumOfSizes(m_sizes)); }

private:
    std::map<std::string_view, Bytes> m_sizes;
};

struct Load {
    Buffers weights;
    Buffers kv;
    Buffers state;
    Buffers compute;
};

/// Reads llama.cpp's buffer lines, and Ollama's own. A log may hold several loads, and dry runs that allocate nothing.
class BufferLog {
public:
    void read(std::string_view line)
    {
        if (contains(line, "loading draft model") || contains(line, "loading the draft model") ||
            contains(line, "creating MTP"))
            m_inDraft = true;
        else if (contains(line, "loading model '") || contains(line, "server is listening") ||
                 contains(line, "listening on"))
            m_inDraft = false;
        if (m_inDraft || contains(line, "_compute_meta") || contains(line, "clip_"))
            return;
        if (const auto size = sizeAfter(line, "buffer size ="))
            readBuffer(line, *size);
        else if (const auto rounded = sizeAfter(line, " size=\""))
            readOllama(line, *rounded);
    }

    std::optional<Allocated> result() const
    {
        Allocated allocated{&Engine::LlamaCpp, m_load.weights.onGpus(), m_load.kv.onGpus(), m_load.state.onGpus(),
                            m_load.compute.onGpus()};
        if (!allocated.weights && !allocated.kv && !allocated.compute)
            return std::nullopt;
        // llama.cpp prints a line for any state that there is; Ollama's own engine counts it as cache.
        if (!m_ollama && allocated.kv && !allocated.state)
            allocated.state = Bytes();
        return allocated;
    }

private:
    void addWeights(std::string_view device, Bytes size)
    {
        if (!m_load.kv.isEmpty() || !m_load.compute.isEmpty())
            m_load = {};
        m_load.weights.add(device, size);
    }

    void readBuffer(std::string_view line, Bytes size)
    {
        m_ollama = false;
        const std::string_view kind = wordBefore(line, "buffer size");
        const std::string_view device = wordBefore(line, std::string(kind) + " buffer size");
        if (kind == "compute") {
            m_load.compute.set(device, size); // reserved again when the settings change
        } else if (kind == "KV" || kind == "RS") {
            if (!m_load.compute.isEmpty())
                m_load = {.weights = m_load.weights};
            (kind == "KV" ? m_load.kv : m_load.state).add(device, size);
        } else if (kind == "model" || contains(line, "load_tensors")) {
            addWeights(kind == "model" ? device : kind, size);
        }
    }

    void readOllama(std::string_view line, Bytes size)
    {
        const std::string_view rest = after(line, " device=").value_or("");
        const std::string_view device = rest.substr(0, rest.find(' '));
        if (device.empty())
            return;
        m_ollama = true;
        if (contains(line, "\"model weights\""))
            addWeights(device, size);
        else if (contains(line, "\"kv cache\""))
            m_load.kv.set(device, size);
        else if (contains(line, "\"compute graph\""))
            m_load.compute.set(device, size);
    }

    Load m_load;
    bool m_ollama = false;
    bool m_inDraft = false;
};

std::optional<Count> rankAfter(std::string_view line, std::string_view marker)
{
    const auto number = leadingNumber(after(line, marker).value_or(""));
    return number && number->value >= 0 && number->value < 1024 ? std::optional(static_cast<Count>(number->value))
                                                                : std::nullopt;
}

/// One of the ways in which vLLM multiplies its workers, as its settings or its workers' names give it.
struct Parallelism {
    std::string setting;
    std::string_view inWorkerName;
    Count size = 1;

    void read(std::string_view line)
    {
        size = std::max(size, rankAfter(line, inWorkerName).value_or(0) + 1);
        if (contains(line, setting))
            size = std::max(
                {size, rankAfter(line, setting + '=').value_or(1), rankAfter(line, setting + "': ").value_or(1)});
    }
};

/// vLLM prints one worker's figures, and repeats some for the others. Only the stages of a pipeline differ.
class VllmLog {
public:
    void read(std::string_view line)
    {
        if (contains(line, "LLM engine (v"))
            *this = {};
        for (Parallelism* way : {&m_tensor, &m_pipeline, &m_data})
            way->read(line);
        const Count rank = rankAfter(line, "VllmWorker rank=").value_or(0);
        m_ranks = std::max(m_ranks, rank + 1);
        const Count stage = rankAfter(line, m_pipeline.inWorkerName).value_or(rank / m_tensor.size);
        const auto take = [&](ByStage& part, std::initializer_list<std::string_view> markers) {
            for (const std::string_view marker : markers) {
                if (const auto size = sizeAfter(line, marker))
                    part[stage] = *size;
            }
        };
        take(m_weights, {"Model loading took", "Loading model weights took", "model weights take"});
        take(m_kv, {"Available KV cache memory:", "reserved for KV Cache is", "kv_cache_size="});
        take(m_compute, {"torch peak memory increase:", "activation peak memory takes", "GiB for weight,",
                         "GiB for weights,", "(weights + non-torch),"});
    }

    std::optional<Allocated> result() const
    {
        if (m_weights.empty() && m_kv.empty())
            return std::nullopt;
        return Allocated{.engine = &Engine::Vllm,
                         .weights = overWorkers(m_weights),
                         .kv = overWorkers(m_kv),
                         .compute = overWorkers(m_compute)};
    }

private:
    using ByStage = std::map<Count, Bytes>;

    /// A stage that printed nothing is taken to be like the others.
    std::optional<Bytes> overWorkers(const ByStage& part) const
    {
        if (part.empty())
            return std::nullopt;
        return sumOfSizes(part) * std::max(m_ranks, m_tensor.size * m_pipeline.size) * m_data.size / std::ssize(part);
    }

    Parallelism m_tensor{"tensor_parallel_size", "_TP"};
    Parallelism m_pipeline{"pipeline_parallel_size", "_PP"};
    Parallelism m_data{"data_parallel_size", "_DP"};
    Count m_ranks = 1;
    ByStage m_weights;
    ByStage m_kv;
    ByStage m_compute;
};

} // namespace

std::vector<LoggedSize> Allocated::sizes() const
{
    using enum LoggedPart;
    std::vector<LoggedSize> given;
    for (const auto& [part, bytes] :
         {std::pair(Weights, weights), std::pair(Cache, kv), std::pair(State, state), std::pair(Compute, compute)}) {
        if (bytes)
            given.push_back({part, *bytes});
    }
    return given;
}

Allocated readStartupLog(std::string_view log)
{
    const std::string text = withPlainSpacing(log);
    BufferLog buffers;
    VllmLog vllm;
    for (const std::string_view line : split(text, '\n')) {
        buffers.read(line);
        vllm.read(line);
    }
    if (const auto allocated = buffers.result())
        return *allocated;
    if (const auto allocated = vllm.result())
        return *allocated;
    throw Error(Fault::LogWithoutMemory);
}

} // namespace rigfit
