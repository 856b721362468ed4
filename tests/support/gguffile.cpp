#include "tests/support/gguffile.h"

#include "tests/support/fixtures.h"

namespace rigfit::fixtures {
namespace {

constexpr Count numberType = 4;
constexpr Count stringType = 8;
constexpr Count arrayType = 9;

std::string counted(std::string_view text)
{
    return littleEndian(text.size(), 8) + std::string(text);
}

} // namespace

std::string littleEndian(std::uint64_t value, int width)
{
    std::string bytes;
    for (int byte = 0; byte < width; ++byte)
        bytes += static_cast<char>(value >> (8 * byte));
    return bytes;
}

GgufFile GgufFile::tiny(const std::string& architecture, Count firstLayer, Count endLayer)
{
    GgufFile file;
    if (firstLayer == 0) {
        file.text("general.architecture", architecture).text("general.name", "Tiny").number("general.file_type", 7);
        for (const auto& [key, value] :
             {std::pair(".block_count", 4), std::pair(".embedding_length", 256), std::pair(".context_length", 8192),
              std::pair(".attention.head_count", 4), std::pair(".attention.head_count_kv", 2)})
            file.number(architecture + key, value);
    }
    return file.tensorsOf(*modelOf(tinyConfig()), BlockType::Q8_0, firstLayer, endLayer);
}

GgufFile& GgufFile::tensorsOf(const Model& model, BlockType ofMatrices, Count firstLayer, Count endLayer)
{
    forEachTensor(model, [&](const Tensor& one, Count layer) {
        if (std::max<Count>(layer, 0) >= firstLayer && layer < endLayer) {
            const std::string prefix = layer < 0 ? "" : "blk." + std::to_string(layer) + '.';
            tensor(prefix + one.name(), one.shape(), one.isQuantizable() ? ofMatrices : BlockType::F32);
        }
    });
    return *this;
}

GgufFile GgufFile::tinyShard(Count index)
{
    return tiny("llama", 2 * index, 2 * index + 2).number("split.no", index).number("split.count", 2);
}

GgufFile GgufFile::projector()
{
    GgufFile file;
    file.text("general.architecture", "clip")
        .number("clip.vision.embedding_length", 1152)
        .number("clip.vision.feed_forward_length", 4304);
    file.number("clip.vision.attention.head_count", 16)
        .number("clip.vision.image_size", 896)
        .number("clip.vision.patch_size", 14);
    return file.tensor("v.blk.0.attn_q.weight", {1152, 1152, 1}, BlockType::F16);
}

GgufFile& GgufFile::number(std::string_view key, Count value)
{
    this->key(key, numberType);
    m_metadata += littleEndian(value, 4);
    return *this;
}

GgufFile& GgufFile::text(std::string_view key, std::string_view value)
{
    this->key(key, stringType);
    m_metadata += counted(value);
    return *this;
}

GgufFile& GgufFile::numbers(std::string_view key, const std::vector<Count>& values)
{
    this->key(key, arrayType);
    m_metadata += littleEndian(numberType, 4) + littleEndian(values.size(), 8);
    for (const Count value : values)
        m_metadata += littleEndian(value, 4);
    return *this;
}

GgufFile& GgufFile::vocabulary(Count words)
{
    key("tokenizer.ggml.tokens", arrayType);
    m_metadata += littleEndian(stringType, 4) + littleEndian(words, 8);
    for (Count word = 0; word < words; ++word)
        m_metadata += counted("word" + std::to_string(word));
    return *this;
}

GgufFile& GgufFile::tensor(std::string_view name, Shape shape, BlockType type)
{
    return tensor(name, shape, static_cast<std::uint32_t>(type), bytesOf(type, shape[0] * shape[1] * shape[2]));
}

GgufFile& GgufFile::tensor(std::string_view name, Shape shape, std::uint32_t type, Bytes size)
{
    m_table += counted(name) + littleEndian(shape.size(), 4);
    for (const Count length : shape)
        m_table += littleEndian(length, 8);
    m_table += littleEndian(type, 4) + littleEndian(m_offset, 8);
    m_offset += roundUp(size.count(), 32);
    m_tensorBytes += size;
    ++m_tensors;
    return *this;
}

std::string GgufFile::header() const
{
    return "GGUF" + littleEndian(3, 4) + littleEndian(m_tensors, 8) + littleEndian(m_keys, 8) + m_metadata + m_table;
}

Bytes GgufFile::fileSize() const
{
    return Bytes(roundUp(std::ssize(header()), 32) + m_offset);
}

void GgufFile::key(std::string_view name, Count type)
{
    m_metadata += counted(name) + littleEndian(type, 4);
    ++m_keys;
}

} // namespace rigfit::fixtures
