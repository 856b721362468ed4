#include "app/common/wording/settingwords.h"

#include "app/common/wording/format.h"
#include "app/common/wording/tr.h"
#include "core/engine/request.h"
#include "core/engines/registry.h"

#include <algorithm>

namespace rigfit {

std::span<const SettingWords> settingWords()
{
    static constexpr auto table = std::to_array<SettingWords>({
        {"prompt_tokens", "prompt", "N", [] { return Tr::tr("Prompt (tokens)"); },
         [] { return Tr::tr("New tokens that a request reads (2048 by default). What lies before them is cached."); }},
        {"answer_tokens", "answer", "N", [] { return Tr::tr("Answer (tokens)"); },
         [] { return Tr::tr("Tokens that a request writes (512 by default). It ends at the context length."); }},
        {"arrivals", "arrivals", "staggered|together", [] { return Tr::tr("Requests arrive"); },
         [] { return Tr::tr("People's requests are staggered. Those of a batch job or a load test start together."); }},
        {"task", "task", "code|mixed|prose", [] { return Tr::tr("Answer type"); },
         [] { return Tr::tr("What the model writes. Speculation gains most on code and least on prose."); }},
        {.key = "automatic_placement",
         .option = "gpu-layers",
         .value = "",
         .label = [] { return Tr::tr("Automatic placement"); },
         .word = "auto"},
        {.key = "gpu_layers",
         .option = "gpu-layers",
         .value = "N|all|auto",
         .label = [] { return Tr::tr("Layers on GPU"); },
         .help =
             [] { return Tr::tr("Layers on the GPUs. The rest run from RAM. Automatic finds the fastest that fits."); },
         .word = "all"},
        {"n_cpu_moe", "n-cpu-moe", "N", [] { return Tr::tr("Expert layers in RAM"); },
         [] { return Tr::tr("Keep the experts of this many layers in RAM."); }},
        {"split_mode", "split-mode", "layer|tensor", [] { return Tr::tr("Split mode"); },
         [] {
             return Tr::tr(
                 "By layer, the GPUs take turns. By tensor they work at once, which is faster for a dense model.");
         }},
        {"tensor_split", "tensor-split", "3,1", [] { return Tr::tr("Tensor split"); },
         [] { return Tr::tr("Each GPU's share of the layers. By default it follows usable memory."); }},
        {"sched_spread", "sched-spread", "", [] { return Tr::tr("Spread over all GPUs"); },
         [] { return Tr::tr("Make Ollama use every GPU, even for a model that fits on one."); }},
        {"tensor_parallel", "tensor-parallel", "N", [] { return Tr::tr("Tensor parallel"); },
         [] { return Tr::tr("GPUs that share each layer under vLLM. It must divide the heads."); }},
        {"pipeline_parallel", "pipeline-parallel", "N", [] { return Tr::tr("Pipeline stages"); },
         [] { return Tr::tr("Groups of GPUs that each take some of the layers under vLLM. Any number works."); }},
        {"layer_partition", "layer-partition", "16,32", [] { return Tr::tr("Layers of each stage"); },
         [] { return Tr::tr("By default they follow the memory of each stage."); }},
        {"replicas", "replicas", "N", [] { return Tr::tr("Replicas"); },
         [] { return Tr::tr("Copies of the model under vLLM, which share the batch."); }},
        {"nvlink", "nvlink", "on|off", [] { return Tr::tr("NVLink"); },
         [] {
             return Tr::tr(
                 "Whether the GPUs that share a layer have a fast link, and not PCIe alone. By default, data-centre boards do.");
         }},
        {"gpu_memory_utilization", "gpu-memory-utilization", "X", [] { return Tr::tr("GPU utilization"); },
         [] { return Tr::tr("The share of each GPU that vLLM takes."); }},
        {"max_num_seqs", "max-num-seqs", "N", [] { return Tr::tr("Max. sequences"); },
         [] { return Tr::tr("The most sequences that vLLM runs at once."); }},
        {"ubatch", "ubatch", "N", [] { return Tr::tr("Micro-batch"); },
         [] { return Tr::tr("Prompt tokens processed at once. More is faster and takes more memory."); }},
        {"flash_attention", "flash-attn", "on|off", [] { return Tr::tr("Flash attention"); },
         [] { return Tr::tr("Without flash attention the compute buffer grows quickly with the context."); },
         [] { return Tr::tr("no flash attention"); }},
        {"kv_unified", "kv-unified", "", [] { return Tr::tr("Unified KV cache"); },
         [] { return Tr::tr("One cache shared by all sequences."); }},
        {"swa_full", "swa-full", "", [] { return Tr::tr("Full cache for window layers"); },
         [] { return Tr::tr("Give sliding-window layers a cache of the full context."); }},
        {"mtp", "mtp", "", [] { return Tr::tr("Multi-token prediction (MTP)"); },
         [] { return Tr::tr("Speculate with the model's own next-token blocks."); }},
        {"draft_tokens", "draft-tokens", "N", [] { return Tr::tr("Drafted tokens"); },
         [] { return Tr::tr("Tokens that MTP or a draft model writes ahead in each step."); }},
        {"overhead_bytes", "overhead", "SIZE", [] { return Tr::tr("Overhead"); },
         [] { return Tr::tr("Overhead on each GPU, in place of the estimate."); }},
        {"headroom_percent", "headroom", "PERCENT", [] { return Tr::tr("Headroom (%)"); },
         [] { return Tr::tr("The share of usable memory to keep free."); }, [] { return Tr::tr("%1% headroom"); }},
        {"min_speed", "min-speed", "TOK_S", [] { return Tr::tr("Min. speed (tok/s)"); },
         [] { return Tr::tr("The least speed for each user. Nothing slower is recommended (10 by default)."); }},
        {"max_first_token", "max-first-token", "SECONDS", [] { return Tr::tr("Longest wait (s)"); },
         [] { return Tr::tr("The longest wait for the first token that users accept (10 by default)."); }},
    });
    return table;
}

const SettingWords& wordsOf(const Setting& setting)
{
    return *std::ranges::find(settingWords(), std::string_view(setting.key), &SettingWords::key);
}

bool isRequestLength(const SettingWords& words)
{
    const std::string_view key = words.key;
    return key == demand::prompt.key || key == demand::answer.key;
}

std::string optionOf(std::string_view key)
{
    const auto words = std::ranges::find(settingWords(), key, &SettingWords::key);
    std::string option = "--" + std::string(words == settingWords().end() ? key : words->option);
    std::ranges::replace(option, '_', '-');
    return option;
}

QString choiceName(std::string_view spelling)
{
    using Named = std::pair<std::string_view, SettingWords::Text>;
    static constexpr auto table = std::to_array<Named>({
        {"staggered", [] { return Tr::tr("staggered"); }},
        {"together", [] { return Tr::tr("together"); }},
        {"code", [] { return Tr::tr("code"); }},
        {"mixed", [] { return Tr::tr("mixed"); }},
        {"prose", [] { return Tr::tr("prose"); }},
        {"layer", [] { return Tr::tr("layer"); }},
        {"tensor", [] { return Tr::tr("tensor"); }},
    });
    const std::span all(table);
    const auto named = std::ranges::find(all, spelling, &Named::first);
    return named == all.end() ? qs(spelling) : named->second();
}

QString valueText(const Setting& setting, const SettingValue& value, const Format& format)
{
    const auto count = static_cast<Count>(value.front());
    switch (setting.kind) {
    case SettingKind::Switch: return count != 0 ? Tr::tr("on") : Tr::tr("off");
    case SettingKind::Whole:
    case SettingKind::Layers: return Format::count(count);
    case SettingKind::TokenCount: return Format::tokens(Tokens(count));
    case SettingKind::Size: return format.size(Bytes(count));
    case SettingKind::Shares: return Format::shares(value);
    case SettingKind::Choice: return choiceName(setting.choices[count]);
    case SettingKind::Number: break;
    }
    return Format::plain(value.front());
}

QString settingPhrase(const SettingWords& words, const Scenario& scenario, const Format& format)
{
    const Setting& setting = settingFor(scenario.engine(), words.key);
    const SettingValue* value = scenario.settings.find(setting);
    // Layers are described by where they ended up.
    if (!value || setting.kind == SettingKind::Layers)
        return {};
    if (setting.kind == SettingKind::Switch && !setting.usual) // either value may be the unusual one
        return Tr::tr("%1: %2").arg(words.label(), valueText(setting, *value, format));
    if (setting.kind == SettingKind::Switch && (words.phrase || value->front() != 0))
        return words.phrase ? words.phrase() : words.label();
    const QString text = valueText(setting, *value, format);
    return words.phrase ? words.phrase().arg(text) : Tr::tr("%1: %2").arg(words.label(), text);
}

} // namespace rigfit
