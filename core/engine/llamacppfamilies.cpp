#include "core/engine/llamacppfamilies.h"

#include <algorithm>
#include <array>

namespace rigfit {
namespace {

// From src/llama-model.cpp and src/models/ of llama.cpp build 10470.
constexpr auto families = std::to_array<LlamaCppFamily>({
    {.name = "chatglm"},
    {.name = "cohere2", .windowPeriod = 4},
    {.name = "deci", .cachesEveryBlock = true},
    {.name = "deepseek2"},
    {.name = "deepseek32"},
    {.name = "ernie4_5-moe"},
    {.name = "falcon", .ownRecipes = true},
    {.name = "falcon-h1"},
    {.name = "gemma2", .windowPeriod = 2},
    {.name = "gemma3", .windowPeriod = 6},
    {.name = "gemma3n"},
    {.name = "gemma4"},
    {.name = "glm-dsa"},
    {.name = "glm4moe", .cachesEveryBlock = true},
    {.name = "gpt-oss", .windowPeriod = 2},
    {.name = "granite"},
    {.name = "granitehybrid"},
    {.name = "hunyuan-moe"},
    {.name = "jamba"},
    {.name = "kimi-linear", .oddHeadSize = true},
    {.name = "lfm2"},
    {.name = "lfm2moe"},
    {.name = "llama", .ignoresWindow = true},
    {.name = "llama4", .windowPeriod = 4, .fixedWindow = Tokens(8192)},
    {.name = "mimo2"},
    {.name = "minimax-m2"},
    {.name = "mistral3", .ignoresWindow = true},
    {.name = "muse-glimmer"},
    {.name = "nemotron_h"},
    {.name = "nemotron_h_moe"},
    {.name = "olmo2", .windowPeriod = 4},
    {.name = "phi3", .ignoresWindow = true},
    {.name = "qwen2", .ignoresWindow = true},
    {.name = "qwen2moe"},
    {.name = "qwen2vl", .ignoresWindow = true},
    {.name = "qwen3", .ignoresWindow = true},
    {.name = "qwen35"},
    {.name = "qwen35moe"},
    {.name = "qwen3moe"},
    {.name = "qwen3next"},
    {.name = "qwen3vl", .ignoresWindow = true},
    {.name = "qwen3vlmoe"},
    {.name = "smollm3"},
});

constexpr LlamaCppFamily unknown{};

} // namespace

const LlamaCppFamily& llamaCppFamily(std::string_view architecture)
{
    const auto index = std::ranges::find(families, architecture, &LlamaCppFamily::name) - families.begin();
    return index == std::ssize(families) ? unknown : families.at(index);
}

} // namespace rigfit
