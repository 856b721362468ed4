#include "core/measure/startuplog.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/measure/pastedtext.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <span>

namespace rigfit {
namespace {

using Lines = std::span<const std::string_view>;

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
    return start.substr(start.find_last_of(" :") + 1);
}

/// Sizes by device.
class Buffers {
public:
    void add(std::string_view device, Bytes size) { m_sizes[device] += isGpu(device) ? size : Bytes(); }
    void set(std::string_view device, Bytes size) { m_sizes[device] = isGpu(device) ? size : Bytes(); }
    bool isEmpty() const { return m_sizes.empty(); }

    std::optional<Bytes> onGpus() const
    {
        if (isEmpty())
            return std::nullopt;
        return std::accumulate(m_sizes.begin(), m_sizes.end(), Bytes(),
                               [](Bytes sum, const auto& entry) { return sum + entry.second; });
    }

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
        if (contains(line, "loading draft model") || contains(line, "loading the draft model"))
            m_inDraft = true;
        else if (contains(line, "loading model '") || contains(line, "server is listening") ||
                 contains(line, "listening on"))
            m_inDraft = false;
        if (m_inDraft || contains(line, "alloc_compute_meta") || contains(line, "clip_"))
            return;
        if (const auto size = sizeAfter(line, "buffer size ="))
            readBuffer(line, *size);
        else if (const auto rounded = sizeAfter(line, " size=\""))
            readOllama(line, *rounded);
    }

    std::optional<Allocated> result() const
    {
        Allocated allocated{Engine::LlamaCpp, m_load.weights.onGpus(), m_load.kv.onGpus(), m_load.state.onGpus(),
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

Count workersIn(std::string_view line)
{
    for (const auto& [marker, added] : {std::pair("tensor_parallel_size=", 0), std::pair("'tensor_parallel_size': ", 0),
                                        std::pair("Worker_TP", 1), std::pair("VllmWorker rank=", 1)}) {
        if (const auto number = leadingNumber(after(line, marker).value_or(""));
            number && number->value < 1024 && number->value >= 0)
            return static_cast<Count>(number->value) + added;
    }
    return 1;
}

/// vLLM prints one worker's figures, and repeats some for the others.
std::optional<Allocated> readVllmLog(Lines lines)
{
    Allocated each{Engine::Vllm};
    Count workers = 1;
    for (const std::string_view line : lines) {
        if (contains(line, "LLM engine (v"))
            workers = 1;
        workers = std::max(workers, workersIn(line));
        const auto take = [&](std::optional<Bytes>& part, std::initializer_list<std::string_view> markers) {
            for (const std::string_view marker : markers) {
                if (const auto size = sizeAfter(line, marker))
                    part = size;
            }
        };
        take(each.weights, {"Model loading took", "Loading model weights took", "model weights take"});
        take(each.kv, {"Available KV cache memory:", "reserved for KV Cache is", "kv_cache_size="});
        take(each.compute, {"torch peak memory increase:", "activation peak memory takes", "GiB for weight,"});
    }
    if (!each.weights && !each.kv)
        return std::nullopt;
    for (std::optional<Bytes>* part : {&each.weights, &each.kv, &each.compute}) {
        if (*part)
            *part = **part * workers;
    }
    return each;
}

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
    const std::vector<std::string_view> lines = split(text, '\n');
    BufferLog buffers;
    for (const std::string_view line : lines)
        buffers.read(line);
    if (const auto allocated = buffers.result())
        return *allocated;
    if (const auto allocated = readVllmLog(lines))
        return *allocated;
    throw Error(Fault::LogWithoutMemory);
}

} // namespace rigfit
