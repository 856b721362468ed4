// Writes the fuzzers' first inputs into the folder given.
#include "core/formats/modeljson.h"
#include "tests/support/fixtures.h"
#include "tests/support/gguffile.h"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <fstream>

int main(int argc, char* argv[])
try {
    using namespace rigfit;
    using namespace rigfit::fixtures;
    if (argc != 2)
        return 2;
    const std::filesystem::path corpus = argv[1];
    int written = 0;
    const auto write = [&](const char* reader, const std::string& content) {
        const auto folder = corpus / reader;
        std::filesystem::create_directories(folder);
        std::ofstream(folder / ("seed-" + std::to_string(++written)), std::ios::binary) << content;
    };
    for (const LayerCase& kind : layerCases()) {
        write("config", tinyConfig(kind.changes));
        write("text", printJson(modelToJson(*modelOf(tinyConfig(kind.changes))), -1));
    }
    write(
        "config",
        tinyConfig(
            R"("quantization_config": {"quant_method": "awq", "bits": 4, "group_size": 128, "ignore": ["model.layers.0.mlp"]},
                                  "vision_config": {"depth": 2, "hidden_size": 64, "patch_size": 14, "spatial_merge_size": 2})"));
    write("gguf", GgufFile::tiny().vocabulary(3).header());
    write("gguf", GgufFile::tiny("gemma4")
                      .number("gemma4.attention.sliding_window", 64)
                      .numbers("gemma4.attention.sliding_window_pattern", {1, 1, 1, 0})
                      .header());
    write("gguf", GgufFile::projector().header());
    write("text",
          "load_tensors: CUDA0 model buffer size = 4403.49 MiB\nllama_kv_cache: CUDA0 KV buffer size = 544.00 MiB\n");
    write("text", "Worker_TP1 Model loading took 7.51 GiB memory\nAvailable KV cache memory: 63.76 GiB\n");
    write("text",
          "| size | params | ngl | fa | test | t/s |\n| 4.58 GiB | 8.03 B | 99 | 1 | tg128 @ d4096 | 95.1 ± 0.2 |\n");
    write("text", R"([{"n_prompt": 0, "n_gen": 128, "n_depth": 0, "type_k": "f16", "avg_ts": 95.1}])");
    const std::string table = R"({"model.layers.0.mlp.up_proj.weight": {"dtype": "F16", "data_offsets": [0, 4096]}})";
    write("text", littleEndian(table.size(), 8) + table);
    for (
        const char* line : {
            "$ CUDA_VISIBLE_DEVICES=1,0 ./llama-server -m a.gguf -c 8192 -np 2 -ngl 3 \\\n -ts 3,1 -ctk q8_0 -fa on",
            R"line(llama-server -hf a/b:Q4_0 -ot "blk\.([0-2]|1\d{1,2})\.ffn_(up|down)?_exps.*=CPU" -ub 64 -cram 0)line",
            "$env:LLAMA_ARG_CTX_SIZE = '0'; & 'C:\\it''s\\llama-server.exe' `\n -sm tensor --spec-type draft-mtp",
            "set \"LLAMA_ARG_N_CPU_MOE=2\" && llama-server ^\n -m \"a\"^%\"b\" -dev CUDA0 -md b -ngld 1 -kvu > log",
            "docker run --gpus '\"device=0\"' vllm/vllm-openai --model a -tp 1 --max-model-len auto -q awq",
            R"(VLLM_PP_LAYER_PARTITION=3,1 vllm serve a -pp 2 -dp 1 --max-model-len=4k --kv-cache-dtype fp8 \
               --speculative-config '{"method":"mtp","num_speculative_tokens":2}' --hf-overrides '{"rope_theta":1}')",
            "OLLAMA_NUM_PARALLEL=2 OLLAMA_KV_CACHE_TYPE=q8_0 ollama serve\nollama run a:8b\n/set parameter num_gpu 2",
            "FROM a:8b\nTEMPLATE \"\"\"\nit's\n\"\"\"\nPARAMETER num_ctx 4096\nPARAMETER num_batch 256",
            "python -m mlx_lm.server --model a --decode-concurrency 2 --prefill-step-size 512 --kv-bits 8",
        })
        write("command", line);
    return 0;
} catch (const std::exception&) {
    return 1;
}
