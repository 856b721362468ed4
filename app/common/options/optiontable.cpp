#include "app/common/options/optiontable.h"

#include "app/common/wording/settingwords.h"
#include "app/common/wording/tr.h"
#include "core/engines/registry.h"

#include <algorithm>

namespace rigfit {

namespace {

QString asTyped(std::string_view name)
{
    return qs(name).toLower().replace(u' ', u'-');
}

const char* engineChoices()
{
    static const QByteArray choices = [] {
        QStringList names;
        for (const EngineModel* engine : engines())
            names << asTyped(engine->name());
        return names.join(u'|').toUtf8();
    }();
    return choices.constData();
}

} // namespace

QStringList programNames()
{
    QStringList names;
    for (const EngineModel* engine : engines()) {
        for (const Program& program : engine->traits().programs)
            names << asTyped(program.name);
    }
    names.removeDuplicates();
    return names;
}

std::vector<OptionSpec> scenarioOptionTable()
{
    std::vector<OptionSpec> table{
        {"model", "ID|PATH", Tr::tr("A catalogue model, a config.json or its folder, or a GGUF file.")},
        {"parameters", "N", Tr::tr("All parameters of a typed-in model, such as 8B.")},
        {"active-parameters", "N", Tr::tr("The parameters read for each token, if the model has experts.")},
        {"layers", "N", Tr::tr("Layers of a typed-in model.")},
        {"kv-heads", "N", Tr::tr("KV heads of a typed-in model.")},
        {"head-dim", "N", Tr::tr("Head size of a typed-in model.")},
        {"quant", "NAME", Tr::tr("How the weights are stored, such as Q4_K_M, FP8 or 4.4bpw.")},
        {"gpu", "ID[:SIZE]", Tr::tr("A device, custom:16GiB:448, or none. Repeat it for several.")},
        {"context", "N", Tr::tr("Tokens in each sequence, such as 32768 or 32K.")},
        {"batch", "N", Tr::tr("Sequences that run at the same time, each with its own full context.")},
        {"engine", engineChoices(),
         Tr::tr("Whose allocation to model. LM Studio runs GGUF files with llama.cpp, and MLX models with MLX.")},
        {"cache-type-k", "TYPE", Tr::tr("The type of the cached keys.")},
        {"cache-type-v", "TYPE", Tr::tr("The type of the cached values. A quantized one needs flash attention.")},
        {"ram", "ID:SIZE", Tr::tr("The kind and size of system RAM, or custom:64GiB:50.")},
        {"backend", "NAME", Tr::tr("CUDA, ROCm, Metal, Vulkan or SYCL. By default, the vendor's own.")},
        {"in-use", "SIZE[,SIZE...]",
         Tr::tr("Memory that the desktop and other programs hold, on the first GPU or on each.")},
        {"macos", "recent|older", Tr::tr("Older macOS gives the GPU a smaller share of the memory.")},
        {"gpu-limit", "SIZE", Tr::tr("The unified memory that the GPU may use, if you have changed the limit.")},
        {"mmproj", "PATH|auto", Tr::tr("A vision projector: its file, or an estimate from the model's config.")},
        {"draft-model", "ID|PATH", Tr::tr("A small model for speculative decoding.")},
        {"draft-quant", "NAME", Tr::tr("The draft model's quant.")},
        {"command", "LINE",
         Tr::tr(
             "A llama-server, vllm serve, ollama run or mlx_lm.server line, which is read and never run. Other options overrule it.")},
        {"pinned", "N", Tr::tr("Start from this pinned scenario of the plan, counting from 1.")},
    };
    for (const SettingWords& words : settingWords()) {
        if (words.help)
            table.push_back({words.option, words.value, words.help()});
    }
    return table;
}

QString optionHelp(std::string_view name)
{
    const std::vector<OptionSpec> table = scenarioOptionTable();
    return std::ranges::find(table, name, &OptionSpec::name)->help;
}

} // namespace rigfit
