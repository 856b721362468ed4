#include "core/quant/published.h"

#include "core/base/names.h"
#include "core/base/text.h"

#include <algorithm>
#include <numeric>

namespace rigfit {

namespace {

constexpr auto unslothRecipes = std::to_array<DynamicRecipe>({
    {"UD-TQ1_0", "IQ1_S", 1.28},     {"UD-IQ1_S", "IQ1_S", 1.07},     {"UD-IQ1_M", "IQ1_M", 1.05},
    {"UD-IQ2_XXS", "IQ2_XXS", 1.12}, {"UD-IQ2_M", "IQ2_M", 1.02},     {"UD-Q2_K_XL", "Q2_K", 1.03},
    {"UD-IQ3_XXS", "IQ3_XXS", 1.02}, {"UD-IQ3_S", "IQ3_S", 1.0},      {"UD-Q3_K_S", "Q3_K_S", 1.01},
    {"UD-Q3_K_M", "Q3_K_M", 1.0},    {"UD-Q3_K_XL", "Q3_K_M", 1.01},  {"UD-IQ4_XS", "IQ4_XS", 1.0},
    {"UD-IQ4_NL", "IQ4_NL", 1.0},    {"UD-IQ4_NL_XL", "IQ4_NL", 1.0}, {"UD-Q4_K_S", "Q4_K_S", 1.06},
    {"UD-Q4_K_M", "Q4_K_M", 1.03},   {"UD-Q4_K_L", "Q4_K_M", 1.0},    {"UD-Q4_K_XL", "Q4_K_M", 1.02},
    {"UD-Q5_K_S", "Q5_K_S", 1.05},   {"UD-Q5_K_M", "Q5_K_M", 1.09},   {"UD-Q5_K_XL", "Q5_K_M", 1.05},
    {"UD-Q6_K_S", "Q6_K", 1.0},      {"UD-Q6_K", "Q6_K", 1.03},       {"UD-Q6_K_XL", "Q6_K", 1.12},
    {"UD-Q8_K_XL", "Q8_0", 1.18},
});

/// Other spellings, and mixes whose token table and output matrix are at 8 bits.
constexpr auto variantsOfMixes = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"FP16", "F16"},
    {"MXFP4", "MXFP4_MOE"},
    {"Q2_K_L", "Q2_K"},
    {"Q3_K_XL", "Q3_K_L"},
    {"Q4_K_L", "Q4_K_M"},
    {"Q5_K_L", "Q5_K_M"},
    {"Q6_K_L", "Q6_K"},
});

/// Moves up to `wanted` bytes into or out of the tensors, each in proportion to its room. Returns what is left to move.
template <typename RoomOf>
Bytes moveBytes(Bytes wanted, std::vector<Bytes>& sizes, RoomOf roomOf)
{
    Bytes room;
    for (std::size_t index = 0; index < sizes.size(); ++index)
        room += roomOf(index);
    if (room.isZero())
        return wanted;
    const Bytes moved = std::clamp(wanted, Bytes() - room, room);
    Bytes passed;
    Bytes given;
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        passed += roomOf(index);
        const Bytes due = moved.scaled(passed.real() / room.real());
        sizes[index] += due - given;
        given = due;
    }
    return wanted - moved;
}

} // namespace

std::span<const DynamicRecipe> dynamicRecipes()
{
    return unslothRecipes;
}

const DynamicRecipe* dynamicRecipeNamed(std::string_view name)
{
    const std::span all(unslothRecipes);
    const auto recipe = std::ranges::find_if(all, [&](const DynamicRecipe& one) { return isSameName(one.name, name); });
    return recipe == all.end() ? nullptr : &*recipe;
}

const Mix* plainMixOf(std::string_view quant)
{
    if (const Mix* mix = mixNamed(quant))
        return mix;
    if (const DynamicRecipe* recipe = dynamicRecipeNamed(quant))
        return mixNamed(recipe->plainMix);
    std::string_view plain = trimmed(quant);
    if (constexpr std::string_view withImatrix = "i1-"; isSameName(plain.substr(0, withImatrix.size()), withImatrix))
        plain.remove_prefix(withImatrix.size());
    for (const auto& [variant, mix] : variantsOfMixes) {
        if (isSameName(variant, plain))
            return mixNamed(mix);
    }
    const auto mix = std::ranges::find_if(mixes(), [&](const Mix& one) { return isSameName(one.name, plain); });
    return mix == mixes().end() ? nullptr : &*mix;
}

bool isAddress(std::string_view text)
{
    const auto isWord = [](std::string_view word) {
        return !word.empty() && !word.starts_with('-') && !word.starts_with('.') &&
               lowerCased(word).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789._-") == std::string::npos;
    };
    const auto halves = split(text, ':');
    if (halves.size() != 2)
        return false;
    const auto path = split(halves.front(), '/');
    return !path.empty() && path.size() <= 2 && std::ranges::all_of(path, isWord) && isWord(halves.back());
}

void spreadOver(const Model& model, Bytes total, std::vector<Bytes>& sizes)
{
    std::vector<const Tensor*> tensors;
    tensors.reserve(sizes.size());
    forEachTensor(model, [&](const Tensor& tensor, Count) { tensors.push_back(&tensor); });
    const auto isFree = [&](std::size_t index) {
        return tensors[index]->isQuantizable() && !(tensors[index]->isRoutedExpert() && model.mxfp4Experts);
    };
    // A mix keeps the output matrix wide already, so beside experts it waits with them.
    const auto waits = [&](std::size_t index) {
        return tensors[index]->isRoutedExpert() || (model.experts > 0 && tensors[index]->role() == Role::Output);
    };

    Bytes left = total - std::accumulate(sizes.begin(), sizes.end(), Bytes());
    if (left < Bytes())
        left = moveBytes(left, sizes, [&](std::size_t index) {
            return isFree(index) && tensors[index]->isRoutedExpert() ? sizes[index] / 2 : Bytes();
        });
    for (const double bits : {8.5, 16.0}) { // Q8_0, then unquantized
        for (const bool late : {false, true}) {
            if (left <= Bytes())
                break;
            left = moveBytes(left, sizes, [&](std::size_t index) {
                const Bytes widest = bytesAtWidth(tensors[index]->elements(), bits);
                return isFree(index) && waits(index) == late ? std::max(widest - sizes[index], Bytes()) : Bytes();
            });
        }
    }
    // Rounding in the list, or parts of the file that RigFit does not know.
    while (!left.isZero()) {
        const Bytes before = left;
        left = moveBytes(left, sizes, [&](std::size_t index) { return sizes[index]; });
        if (left == before)
            break;
    }
}

} // namespace rigfit
