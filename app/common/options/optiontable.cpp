#include "app/common/options/optiontable.h"

#include "app/common/wording/tr.h"

#include <algorithm>

namespace rigfit {

std::vector<OptionSpec> scenarioOptionTable()
{
    return {
        {"model", "ID|PATH", Tr::tr("A catalogue model, a config.json or its folder, or a GGUF file.")},
        {"parameters", "N", Tr::tr("All parameters of a typed-in model, such as 8B.")},
        {"active-parameters", "N", Tr::tr("Those that it reads for one token, if it has experts.")},
        {"layers", "N", Tr::tr("Layers of a typed-in model.")},
        {"kv-heads", "N", Tr::tr("KV heads of a typed-in model.")},
        {"head-dim", "N", Tr::tr("Head size of a typed-in model.")},
        {"quant", "NAME", Tr::tr("How the weights are stored, such as Q4_K_M, FP8 or 4.4bpw.")},
        {"gpu", "ID[:SIZE]", Tr::tr("A device, custom:16GiB:448, or none. Repeat it for several.")},
        {"context", "N", Tr::tr("Tokens in each sequence, such as 32768 or 32K.")},
        {"batch", "N", Tr::tr("Sequences that run at the same time, each with its own full context.")},
        {"engine", "llama.cpp|vllm|generic", Tr::tr("Whose allocation to model. Ollama and LM Studio run llama.cpp.")},
        {"cache-type-k", "TYPE", Tr::tr("The type of the cached keys.")},
        {"cache-type-v", "TYPE", Tr::tr("The type of the cached values. A quantized one needs flash attention.")},
        {"flash-attn", "on|off", Tr::tr("Without flash attention the compute buffer grows quickly with the context.")},
        {"ubatch", "N", Tr::tr("Prompt tokens processed at once. More is faster and takes more memory.")},
        {"kv-unified", "", Tr::tr("One cache shared by all sequences.")},
        {"swa-full", "", Tr::tr("Give sliding-window layers a cache of the full context.")},
        {"gpu-layers", "N|all|auto",
         Tr::tr("Layers on the GPUs. The rest run from RAM. Automatic finds the fastest that fits.")},
        {"n-cpu-moe", "N", Tr::tr("Keep the experts of this many layers in RAM.")},
        {"tensor-split", "3,1", Tr::tr("Each GPU's share of the layers. By default it follows usable memory.")},
        {"ram", "ID:SIZE", Tr::tr("The kind and size of system RAM, or custom:64GiB:50.")},
        {"backend", "NAME", Tr::tr("CUDA, ROCm, Metal, Vulkan or SYCL. By default, the vendor's own.")},
        {"tensor-parallel", "N", Tr::tr("GPUs that share each layer under vLLM. It must divide the heads.")},
        {"gpu-memory-utilization", "X", Tr::tr("The share of each GPU that vLLM takes.")},
        {"max-num-seqs", "N", Tr::tr("The most sequences that vLLM runs at once.")},
        {"headroom", "PERCENT", Tr::tr("The share of usable memory to keep free.")},
        {"in-use", "SIZE[,SIZE...]",
         Tr::tr("Memory that the desktop and other programs hold, on the first GPU or on each.")},
        {"min-speed", "TOK_S", Tr::tr("The least speed for each user. Nothing slower is recommended (10 by default).")},

        {"overhead", "SIZE", Tr::tr("Overhead on each GPU, in place of the estimate.")},
        {"macos", "recent|older", Tr::tr("Older macOS gives the GPU a smaller share of the memory.")},
        {"gpu-limit", "SIZE", Tr::tr("The unified memory that the GPU may use, if you have changed the limit.")},
        {"mmproj", "PATH|auto", Tr::tr("A vision projector: its file, or an estimate from the model's config.")},
        {"draft-model", "ID|PATH", Tr::tr("A small model for speculative decoding.")},
        {"draft-quant", "NAME", Tr::tr("The draft model's quant.")},
        {"pinned", "N", Tr::tr("Start from this pinned scenario of the plan, counting from 1.")},
    };
}

QString optionHelp(std::string_view name)
{
    const std::vector<OptionSpec> table = scenarioOptionTable();
    return std::ranges::find(table, name, &OptionSpec::name)->help;
}

} // namespace rigfit
