#include "core/engines/llamacpp/quantchoice.h"

#include "core/formats/family.h"

namespace rigfit::llamacpp {

std::string usualMix(const Model& model)
{
    if (model.container == Container::Gguf)
        return model.format;
    return model.mxfp4Experts ? "MXFP4_MOE" : "Q4_K_M";
}

QuantAdvice mixAdvice(const Model& model)
{
    QuantNames narrow{"Q3_K_M", "IQ3_M", "IQ3_XS", "IQ3_XXS", "IQ2_M", "IQ2_XS", "IQ2_XXS"};
    if (keepsMxfp4Experts(model))
        return {.start = {"MXFP4_MOE"}, .usual = {"F16", "MXFP4_MOE", "Q4_K_M"}};
    // A mix of four bits or more would be larger than the release, and no better.
    if (model.mxfp4Experts)
        return {.start = {"MXFP4_MOE"},
                .underFourBits = std::move(narrow),
                .usual = {"MXFP4_MOE", "Q3_K_M", "IQ3_XXS", "IQ2_M", "IQ2_XXS"}};
    return {.above = {{"Q6_K", "Q8_0"}, {"Q5_K_M"}},
            .start = {"Q4_K_M", "Q4_0"},
            .fourBits = {"Q4_K_S", "IQ4_XS"},
            .underFourBits = std::move(narrow),
            .usual = {"Q8_0", "Q6_K", "Q5_K_M", "Q4_K_M", "IQ4_XS", "Q3_K_M", "IQ3_XXS", "IQ2_M"}};
}

} // namespace rigfit::llamacpp
