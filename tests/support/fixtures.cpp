#include "tests/support/fixtures.h"

#include "core/base/json.h"
#include "core/formats/config/configreader.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rigfit::fixtures {

std::string tinyConfig(std::string_view changes)
{
    Json config = Json::parse(R"({"model_type": "llama", "num_hidden_layers": 4, "hidden_size": 256,
        "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 64, "intermediate_size": 512,
        "vocab_size": 1000, "max_position_embeddings": 8192})");
    config.merge_patch(Json::parse('{' + std::string(changes) + '}'));
    return config.dump(1);
}

std::string llama8bConfig()
{
    return tinyConfig(
        R"("num_hidden_layers": 32, "hidden_size": 4096, "num_attention_heads": 32, "num_key_value_heads": 8,
        "head_dim": 128, "intermediate_size": 14336, "vocab_size": 128256, "max_position_embeddings": 131072,
        "rope_scaling": {"rope_type": "llama3"})");
}

ModelPtr llama8b()
{
    return modelOf(llama8bConfig());
}

ModelPtr llama70b()
{
    return modelOf(tinyConfig(R"("num_hidden_layers": 80, "hidden_size": 8192, "num_attention_heads": 64,
        "num_key_value_heads": 8, "head_dim": 128, "intermediate_size": 28672, "vocab_size": 128256,
        "max_position_embeddings": 131072, "rope_scaling": {"rope_type": "llama3"})"));
}

ModelPtr gptOss120b()
{
    return modelOf(tinyConfig(R"("model_type": "gpt_oss", "num_hidden_layers": 36, "hidden_size": 2880,
        "num_attention_heads": 64, "num_key_value_heads": 8, "intermediate_size": 2880, "vocab_size": 201088,
        "num_local_experts": 128, "num_experts_per_tok": 4, "max_position_embeddings": 131072,
        "quantization_config": {"quant_method": "mxfp4"})"));
}

ModelPtr qwen27b()
{
    return modelOf(tinyConfig(R"("model_type": "qwen3_5_text", "num_hidden_layers": 64, "hidden_size": 5120,
        "num_attention_heads": 24, "num_key_value_heads": 4, "head_dim": 256, "intermediate_size": 17408,
        "vocab_size": 248320, "max_position_embeddings": 262144, "linear_num_key_heads": 16, "linear_num_value_heads": 48,
        "linear_key_head_dim": 128, "linear_value_head_dim": 128, "linear_conv_kernel_dim": 4)"));
}

ModelPtr modelOf(const std::string& config)
{
    Model model = readConfig(config);
    model.name = "Test";
    return std::make_shared<const Model>(std::move(model));
}

std::span<const LayerCase> layerCases()
{
    constexpr Count full = Count{4096} * 512;
    constexpr Count window = Count{768} * 512; // 128 tokens and a micro-batch of 512, padded to 256
    constexpr Count latent = Count{4096} * (96 + 32) * 2;
    constexpr Count f32 = 4;
    static constexpr auto cases = std::to_array<LayerCase>({
        {"grouped-query attention", "", 4 * full, 0},
        {"KV heads default to heads", R"("num_key_value_heads": null)", 8 * full, 0},
        {"head size is not hidden / heads", R"("model_type": "qwen3", "head_dim": null)", 8 * full, 0},
        {"every second layer slides", R"("model_type": "gemma2", "sliding_window": 128)", 2 * full + 2 * window, 0},
        {"llama.cpp ignores Mistral's window", R"("model_type": "mistral", "sliding_window": 128)", 4 * full, 0},
        {"llama.cpp fixes Llama 4's chunk", R"("model_type": "llama4_text", "attention_chunk_size": 128,
            "intermediate_size_mlp": 512, "num_local_experts": 4, "num_experts_per_tok": 1)",
         4 * full, 0},
        {"later layers share a cache", R"("model_type": "gemma4_text", "sliding_window": 128, "global_head_dim": 128,
            "num_kv_shared_layers": 2, "layer_types": ["sliding_attention", "full_attention", "sliding_attention", "full_attention"])",
         window + 2 * full, 0},
        {"values narrower than keys",
         R"("model_type": "mimo_v2_flash", "v_head_dim": 32, "hybrid_layer_pattern": [0, 0, 0, 0])", 3 * full, 0},
        {"multi-query attention", R"("model_type": "falcon", "num_key_value_heads": null, "intermediate_size": null)",
         2 * full, 0},
        {"latent attention", R"("model_type": "deepseek_v2", "kv_lora_rank": 96, "qk_rope_head_dim": 32,
            "qk_nope_head_dim": 64, "v_head_dim": 64)",
         4 * latent, 0},
        {"sparse attention's indexer", R"("model_type": "deepseek_v32", "kv_lora_rank": 96, "qk_rope_head_dim": 32,
            "qk_nope_head_dim": 64, "v_head_dim": 64, "index_head_dim": 128, "index_n_heads": 2, "index_topk": 64)",
         8 * latent, 0},
        {"an unloaded block still has a cache",
         R"("model_type": "glm4_moe", "n_routed_experts": 4, "num_experts_per_tok": 2,
            "num_nextn_predict_layers": 1)",
         5 * full, 0},
        {"layers with no attention", R"("model_type": "nemotron-nas", "num_hidden_layers": 2,
            "num_key_value_heads": null, "intermediate_size": null, "block_configs": [
            {"attention": {"n_heads_in_group": 2}, "ffn": {"ffn_mult": 3}}, {"attention": {"no_op": true}, "ffn": {"ffn_mult": 3}}])",
         full, 0},
        {"Gated DeltaNet", R"("model_type": "qwen3_5_text", "linear_num_key_heads": 2, "linear_num_value_heads": 4,
            "linear_key_head_dim": 32, "linear_value_head_dim": 64, "linear_conv_kernel_dim": 4)",
         full, f32 * 3 * (3 * (256 + 128) + 32 * 256)},
        {"Mamba-2", R"("model_type": "nemotron_h", "hybrid_override_pattern": "M*M-", "mamba_num_heads": 8,
            "mamba_head_dim": 32, "n_groups": 2, "ssm_state_size": 16, "conv_kernel": 4)",
         full, f32 * 2 * (3 * (256 + 64) + 16 * 256)},
        {"Mamba-1", R"("model_type": "jamba", "attn_layer_period": 4, "attn_layer_offset": 1, "mamba_expand": 2,
            "mamba_d_state": 16, "mamba_d_conv": 4, "mamba_dt_rank": 16)",
         full, f32 * 3 * (3 * 512 + 16 * 512)},
        {"attention beside Mamba",
         R"("model_type": "falcon_h1", "mamba_d_ssm": 256, "mamba_n_heads": 4, "mamba_n_groups": 1,
            "mamba_d_state": 16, "mamba_d_conv": 4)",
         4 * full, f32 * 4 * (3 * (256 + 32) + 16 * 256)},
        {"Kimi Delta Attention", R"("model_type": "kimi_linear", "kv_lora_rank": 96, "qk_rope_head_dim": 32,
            "qk_nope_head_dim": 64, "v_head_dim": 64, "linear_attn_config": {"full_attn_layers": [4], "num_heads": 2,
            "head_dim": 32, "short_conv_kernel_size": 4})",
         latent, f32 * 3 * 2 * 32 * (9 + 32)},
        {"short convolution", R"("model_type": "lfm2", "full_attn_idxs": [2])", full, f32 * 3 * 2 * 256},
    });
    return cases;
}

Gpu card(Count usableGib, double bandwidth, DeviceClass deviceClass)
{
    const std::string name = "card-" + std::to_string(usableGib) + '-' + std::to_string(std::llround(bandwidth));
    return gpuOf(std::make_shared<const Device>(Device{.id = name,
                                                       .name = name,
                                                       .vendor = Vendor::Nvidia,
                                                       .deviceClass = deviceClass,
                                                       .sizes = {gibibytes(usableGib)},
                                                       .allocatable = gibibytes(usableGib),
                                                       .bandwidth = bandwidth,
                                                       .teraflops = 40}));
}

Gpu cardOf(Vendor vendor, const std::string& architecture, Count usableGib)
{
    Device device = *card(usableGib).device;
    device.vendor = vendor;
    device.id = device.name = device.architecture = architecture;
    device.oldKernels = architecture == "Pascal";
    return gpuOf(std::make_shared<const Device>(device));
}

Gpu mac(Count gib)
{
    return gpuOf(std::make_shared<const Device>(Device{.id = "mac",
                                                       .name = "Mac",
                                                       .vendor = Vendor::Apple,
                                                       .deviceClass = DeviceClass::Unified,
                                                       .sizes = {gibibytes(gib)},
                                                       .bandwidth = 400,
                                                       .teraflops = 14}));
}

Scenario scenarioOf(const ModelPtr& model, std::vector<Gpu> gpus, std::string_view quant, const EngineModel& engine)
{
    return {.sized = sizeModel(model, engine, quantNamed(quant, *model, engine)), .rig = {.gpus = std::move(gpus)}};
}

Outcome outcomeOf(const ModelPtr& model, const Gpu& gpu, Count context, std::string_view quant)
{
    Scenario scenario = scenarioOf(model, {gpu}, quant);
    scenario.context = Tokens(context);
    return Outcome(scenario);
}

const Program& programNamed(std::string_view name)
{
    for (const EngineModel* engine : engines()) {
        for (const Program& program : engine->traits().programs) {
            if (program.name == name)
                return program;
        }
    }
    throw std::invalid_argument(std::string(name));
}

double inGib(Bytes bytes)
{
    return bytes.real() / gibibytes(1).real();
}

std::optional<Error> errorOf(const std::function<void()>& action)
{
    try {
        action();
        return std::nullopt;
    } catch (const Error& error) {
        return error;
    }
}

bool failsWith(std::error_code fault, const std::function<void()>& action)
{
    const auto error = errorOf(action);
    return error && error->code() == fault;
}

bool isNear(double value, double wanted, double share)
{
    return std::abs(value - wanted) <= share * wanted;
}

} // namespace rigfit::fixtures
