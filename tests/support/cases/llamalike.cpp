#include "tests/support/familycases.h"

namespace rigfit::fixtures {

std::vector<FamilyCase> llamaLikeCases()
{
    using namespace tiny;
    return {
        {"exaone", "exaone", tinyConfigOf("exaone", R"("num_hidden_layers": null, "num_layers": 3)"),
         ends + 3 * llamaLayer, 3 * full},
        {"internlm2", "internlm2", tinyConfigOf("internlm2", R"("bias": false)"), ends + 4 * llamaLayer, 4 * full},
        {"minicpm", "minicpm", tinyConfigOf("minicpm"), tiedEnds + 4 * llamaLayer, 4 * full},
        {"ernie4_5", "ernie4_5", tinyConfigOf("ernie4_5", R"("head_dim": null)"),
         tiedEnds + 4 * (llamaLayer + attention), 8 * full},
        {"hunyuan_v1_dense", "hunyuan-dense", tinyConfigOf("hunyuan_v1_dense"), ends + 4 * (llamaLayer + headNorms),
         4 * full},
        {"seed_oss", "seed_oss", tinyConfigOf("seed_oss"), ends + 4 * (llamaLayer + qkvBiases), 4 * full},
        {"glm4", "glm4", tinyConfigOf("glm4", R"("attention_bias": false)"), ends + 4 * (llamaLayer + 2 * norm),
         4 * full},
        {"glm4v", "glm4", tinyConfigOf("glm4v", R"("head_dim": null)"), ends + 4 * (llamaLayer + 2 * norm + qkvBiases),
         4 * full},
        // Every norm and matrix has a bias, and there is no gate.
        {"starcoder2", "starcoder2", tinyConfigOf("starcoder2", R"("sliding_window": 128)"),
         tiedEnds + hidden +
             4 * (2 * (norm + hidden) + attention + qkvBiases + hidden + 2 * hidden * 512 + 512 + hidden),
         4 * full},
        {"apertus", "apertus", tinyConfigOf("apertus"),
         ends + 4 * (2 * norm + attention + headNorms + 2 * hidden * 512), 4 * full},
        {"cohere", "command-r", tinyConfigOf("cohere", R"("use_qk_norm": true)"),
         tiedEnds + 4 * (norm + attention + queries + keys + dense), 4 * full},
        {"nanbeige", "nanbeige", tinyConfigOf("nanbeige", R"("num_loops": 3)"), ends + 4 * llamaLayer, 12 * full},
        {"ouro", "ouro", tinyConfigOf("ouro", R"("total_ut_steps": 2)"),
         ends + hidden + 1 + 4 * (llamaLayer + 2 * norm), 8 * full, 0, false},
    };
}

} // namespace rigfit::fixtures
