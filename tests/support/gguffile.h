#pragma once

#include "core/model/model.h"
#include "core/quant/blocktype.h"

#include <string_view>

namespace rigfit::fixtures {

/// Writes the header of a GGUF file.
class GgufFile {
public:
    /// The tiny config's model, with `architecture` for its name and every matrix in q8_0.
    static GgufFile tiny(const std::string& architecture = "llama", Count firstLayer = 0, Count endLayer = 4);
    /// Its first or second half.
    static GgufFile tinyShard(Count index);
    static GgufFile projector();

    GgufFile& number(std::string_view key, Count value);
    GgufFile& text(std::string_view key, std::string_view value);
    GgufFile& numbers(std::string_view key, const std::vector<Count>& values);
    GgufFile& vocabulary(Count words);
    GgufFile& tensor(std::string_view name, Shape shape, BlockType type);
    GgufFile& tensor(std::string_view name, Shape shape, std::uint32_t type, Bytes size);
    /// Those outside the layers come with layer 0.
    GgufFile& tensorsOf(const Model& model, BlockType ofMatrices, Count firstLayer = 0,
                        Count endLayer = std::numeric_limits<Count>::max());

    std::string header() const;
    Bytes tensorBytes() const { return m_tensorBytes; }
    Bytes fileSize() const;

private:
    void key(std::string_view name, Count type);

    std::string m_metadata;
    std::string m_table;
    Count m_keys = 0;
    Count m_tensors = 0;
    Count m_offset = 0;
    Bytes m_tensorBytes;
};

std::string littleEndian(std::uint64_t value, int width);

} // namespace rigfit::fixtures
