#include "core/quant/mix.h"

#include <algorithm>

namespace rigfit {
namespace {

using enum BlockType;
using enum When;
constexpr Role v = Role::Value;
constexpr Role o = Role::AttentionOutput;
constexpr Role down = Role::Down;
constexpr MixRule widerOutputOfEightExperts{o, EightExperts, Q5_K};

Mix underThreeBits(std::string_view name, Count fileType, BlockType base, BlockType raised, BlockType attentionOutput)
{
    return {name,
            fileType,
            base,
            {{Role::LookupTable, Always, raised},
             {v, Grouped, Q4_K},
             {v, FourExperts, Q4_K},
             {v, Always, raised},
             {Role::Key, EightExperts, Q4_K},
             {down, Early, raised},
             widerOutputOfEightExperts,
             {o, Always, attentionOutput}},
            Q5_K,
            true};
}

std::vector<Mix> makeMixes()
{
    const std::vector<MixRule> iq4{{v, Grouped, Q5_K}, {down, Early, Q5_K}, widerOutputOfEightExperts};
    return {
        {"F32", 0, F32, {}, F32},
        {"F16", 1, F16, {}, F16},
        {"BF16", 32, Bf16, {}, Bf16},
        {"Q8_0", 7, Q8_0, {}, Q8_0},
        {"Q6_K", 18, Q6_K, {}},
        {"Q5_1", 9, Q5_1, {}},
        {"Q5_K_M", 17, Q5_K, {{v, Favoured, Q6_K}, {down, Favoured, Q6_K}}},
        {"Q5_K_S", 16, Q5_K, {}},
        {"Q5_0", 8, Q5_0, {}},
        {"Q4_1", 3, Q4_1, {}},
        {"Q4_K_M", 15, Q4_K, {{v, Favoured, Q6_K}, {down, Favoured, Q6_K}, widerOutputOfEightExperts}},
        {"Q4_K_S", 14, Q4_K, {{v, FirstFour, Q5_K}, {down, Early, Q5_K}, widerOutputOfEightExperts}},
        {"IQ4_NL", 25, Iq4Nl, iq4},
        {"Q4_0", 2, Q4_0, {}},
        {"MXFP4_MOE", 38, Mxfp4, {}, Q8_0},
        {"IQ4_XS", 30, Iq4Xs, iq4},
        {"Q3_K_L", 13, Q3_K, {{v, Always, Q5_K}, {down, Always, Q5_K}, {o, EightExperts, Q3_K}, {o, Always, Q5_K}}},
        {"Q3_K_M",
         12,
         Q3_K,
         {{v, FirstTwo, Q5_K},
          {v, Always, Q4_K},
          {down, FirstSixteenth, Q5_K},
          {down, Always, Q4_K},
          widerOutputOfEightExperts,
          {o, Always, Q4_K}}},
        {"IQ3_M",
         27,
         Iq3S,
         {{v, Always, Q4_K},
          {down, Early, Q4_K},
          {down, FavouredOfEightExperts, Q4_K},
          widerOutputOfEightExperts,
          {o, Always, Q4_K}}},
        {"IQ3_S", 26, Iq3S, {{v, Grouped, Q4_K}, widerOutputOfEightExperts}},
        {"Q3_K_S", 11, Q3_K, {widerOutputOfEightExperts}},
        {"IQ3_XS",
         22,
         Iq3S,
         {{v, Grouped, Q4_K},
          {Role::Query, Always, Iq3Xxs},
          {Role::Key, Always, Iq3Xxs},
          {Role::Gate, Middle, Iq3Xxs},
          {Role::Up, Middle, Iq3Xxs},
          widerOutputOfEightExperts}},
        {"IQ3_XXS",
         23,
         Iq3Xxs,
         {{Role::LookupTable, Always, Iq3S},
          {v, Grouped, Q4_K},
          {v, NoImatrix, Iq3S},
          {down, EarlyWithNoImatrix, Q4_K},
          {down, NoImatrix, Q3_K},
          {Role::Query, Always, Iq2S},
          {Role::Key, Always, Iq2S},
          widerOutputOfEightExperts,
          {o, Always, Iq3S}},
         Q5_K},
        {"Q2_K",
         10,
         Q2_K,
         {{v, Grouped, Q4_K}, {v, Always, Q3_K}, {down, Always, Q3_K}, widerOutputOfEightExperts, {o, Always, Q3_K}}},
        {"Q2_K_S", 21, Q2_K, {{v, Grouped, Q4_K}, {down, Early, Q4_K}}},
        underThreeBits("IQ2_M", 29, Iq2S, Iq3S, Iq3S),
        underThreeBits("IQ2_S", 28, Iq2Xs, Iq3S, Iq3S),
        underThreeBits("IQ2_XS", 20, Iq2Xs, Q2_K, Iq2Xs),
        underThreeBits("IQ2_XXS", 19, Iq2Xxs, Q2_K, Iq2Xxs),
        underThreeBits("IQ1_M", 31, Iq1M, Q2_K, Iq2Xxs),
        underThreeBits("IQ1_S", 24, Iq1S, Q2_K, Iq2Xxs),
    };
}

} // namespace

std::span<const Mix> mixes()
{
    static const std::vector<Mix> all = makeMixes();
    return all;
}

const Mix* mixNamed(std::string_view name)
{
    const auto mix = std::ranges::find(mixes(), name, &Mix::name);
    return mix == mixes().end() ? nullptr : &*mix;
}

const Mix* mixWithFileType(Count fileType)
{
    const auto mix = std::ranges::find(mixes(), fileType, &Mix::fileType);
    return mix == mixes().end() ? nullptr : &*mix;
}

} // namespace rigfit
