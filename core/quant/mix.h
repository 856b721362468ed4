#pragma once

#include "core/model/model.h"
#include "core/quant/blocktype.h"

#include <span>
#include <string_view>

namespace rigfit {

/// Which tensors of a role a rule picks. i is the tensor's place among the n of its role.
enum class When : std::uint8_t {
    Always,
    FirstTwo,
    FirstFour,
    FirstSixteenth,
    Early,    ///< i < n/8
    Middle,   ///< n/8 <= i < 7n/8
    Favoured, ///< the first and last eighth, and every third between
    Grouped,  ///< four or more query heads share a KV head
    FourExperts,
    EightExperts,
    FavouredOfEightExperts,
    NoImatrix, ///< every tensor that would need an importance matrix has fallen back to another type
    EarlyWithNoImatrix,
};

struct MixRule {
    Role role;
    When when;
    BlockType type;
};

/// One of llama.cpp's recipes (src/llama-quant.cpp), without an importance matrix unless it needs one.
struct Mix {
    std::string_view name;
    Count fileType; ///< general.file_type in a GGUF file
    BlockType base;
    std::vector<MixRule> rules; ///< the first that applies wins
    BlockType output = BlockType::Q6_K;
    bool underThreeBits = false; ///< IQ1 and IQ2, which skip the rules for large and many-expert models
};

/// Widest first.
std::span<const Mix> mixes();
const Mix* mixNamed(std::string_view name);
const Mix* mixWithFileType(Count fileType);

} // namespace rigfit
