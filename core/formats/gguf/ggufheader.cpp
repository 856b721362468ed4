#include "core/formats/gguf/ggufheader.h"

#include "core/base/limits.h"
#include "core/formats/bytereader.h"
#include "core/quant/blocktype.h"

#include <algorithm>
#include <bit>

// The layout is that of ggml's docs/gguf.md, versions 2 and 3.
namespace rigfit {
namespace {

enum class ValueType : std::uint8_t { U8, I8, U16, I16, U32, I32, F32, Bool, String, Array, U64, I64, F64 };

ValueType readType(ByteReader& reader, std::string_view key)
{
    const std::uint64_t type = reader.unsignedInteger(4);
    if (type > static_cast<std::uint64_t>(ValueType::F64))
        throw Error(Fault::HeaderDamaged, {std::string(key)});
    return static_cast<ValueType>(type);
}

Count widthOf(ValueType type)
{
    constexpr std::array<Count, 13> widths{1, 1, 2, 2, 4, 4, 4, 1, 0, 0, 8, 8, 8};
    return widths.at(static_cast<std::size_t>(type));
}

double readNumber(ByteReader& reader, ValueType type)
{
    const std::uint64_t bits = reader.unsignedInteger(widthOf(type));
    switch (type) {
    case ValueType::I8: return static_cast<std::int8_t>(bits);
    case ValueType::I16: return static_cast<std::int16_t>(bits);
    case ValueType::I32: return static_cast<std::int32_t>(bits);
    case ValueType::I64: return real(static_cast<std::int64_t>(bits));
    case ValueType::F32: return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    case ValueType::F64: return std::bit_cast<double>(bits);
    default: return static_cast<double>(bits);
    }
}

std::string_view readString(ByteReader& reader, Count most, std::string_view where)
{
    return reader.bytes(reader.length(most, where));
}

std::optional<GgufHeader::Entry> readEntry(ByteReader& reader, std::string_view key)
{
    const Count most = limits::fileHeader.count();
    const ValueType type = readType(reader, key);
    if (type == ValueType::String)
        return std::string(readString(reader, most, key).substr(0, 256));
    if (type != ValueType::Array)
        return readNumber(reader, type);

    const ValueType itemType = readType(reader, key);
    const Count items = reader.length(most, key);
    if (itemType == ValueType::Array) // llama.cpp refuses nested arrays too
        throw Error(Fault::HeaderDamaged, {std::string(key)});
    if (itemType == ValueType::String) {
        reader.skipStrings(items, most, key);
        return std::nullopt;
    }
    if (items > limits::layers) {
        reader.bytes(items * widthOf(itemType));
        return std::nullopt;
    }
    std::vector<double> values(items);
    std::ranges::generate(values, [&] { return readNumber(reader, itemType); });
    return values;
}

GgufTensor readTensor(ByteReader& reader)
{
    GgufTensor tensor{};
    tensor.name = readString(reader, limits::ggufNameLength, "tensor name");
    const std::uint64_t dimensions = reader.unsignedInteger(4);
    if (dimensions > 4)
        throw Error(Fault::HeaderDamaged, {tensor.name});
    tensor.shape = {1, 1, 1};
    Count elements = 1;
    for (std::size_t dimension = 0; dimension < dimensions; ++dimension) {
        const Count length = reader.length(limits::tensorElements / elements, tensor.name);
        if (length == 0)
            throw Error(Fault::HeaderDamaged, {tensor.name});
        elements *= length;
        tensor.shape.at(std::min<std::size_t>(dimension, 2)) *= length;
    }
    tensor.type = static_cast<std::uint32_t>(reader.unsignedInteger(4));
    tensor.offset = reader.length(Count{1} << 50, tensor.name);
    return tensor;
}

Count elementsOf(const GgufTensor& tensor)
{
    return tensor.shape[0] * tensor.shape[1] * tensor.shape[2];
}

/// A tensor of a type newer than RigFit reaches to where the next one starts. The last one is as dense as others of
/// its type, since the file may not be whole; failing those, it reaches to the end of the data.
void sizeTensors(GgufHeader& header, Bytes data)
{
    std::ranges::stable_sort(header.tensors, {}, &GgufTensor::offset);
    std::map<std::uint32_t, double> bitsOfType;
    for (auto tensor = header.tensors.begin(); tensor != header.tensors.end(); ++tensor) {
        if (const auto type = blockTypeWithId(tensor->type)) {
            tensor->size = bytesOf(*type, elementsOf(*tensor));
            continue;
        }
        header.hasUnknownTypes = true;
        if (const auto next = std::next(tensor); next != header.tensors.end()) {
            tensor->size = Bytes(next->offset - tensor->offset);
            bitsOfType[tensor->type] = 8 * tensor->size.real() / real(elementsOf(*tensor));
        } else if (bitsOfType.contains(tensor->type)) {
            tensor->size = bytesAtWidth(elementsOf(*tensor), bitsOfType[tensor->type]);
        } else {
            tensor->size = data - Bytes(tensor->offset);
            if (tensor->size < bytesAtWidth(elementsOf(*tensor), 1))
                throw Error(Fault::HeaderTruncated);
        }
        if (tensor->size <= Bytes() || tensor->size > bytesAtWidth(elementsOf(*tensor), 64) + mebibytes(1))
            throw Error(Fault::HeaderDamaged, {tensor->name});
    }
}

Count alignmentOf(const GgufHeader& header)
{
    const auto* value = entryOf<double>(header, "general.alignment");
    return value ? static_cast<Count>(inRange("general.alignment", *value, 1.0, 0x1p30)) : 32;
}

} // namespace

GgufHeader readGgufHeader(std::string_view start, Bytes fileSize)
{
    if (!isGguf(start))
        throw Error(std::string_view("GGUF").starts_with(start) ? Fault::HeaderTruncated : Fault::NotAModel);
    ByteReader reader(start);
    reader.bytes(4);
    if (const std::uint64_t version = reader.unsignedInteger(4); version < 2 || version > 3)
        throw Error(Fault::GgufVersion, {static_cast<Count>(version)});
    const std::uint64_t tensors = reader.unsignedInteger(8);
    if (tensors > limits::ggufTensors)
        throw Error(Fault::TooManyTensors, {limits::ggufTensors});
    const std::uint64_t keys = reader.unsignedInteger(8);
    if (keys > limits::ggufKeys)
        throw Error(Fault::TooManyKeys, {limits::ggufKeys});

    GgufHeader header;
    for (std::uint64_t index = 0; index < keys; ++index) {
        const std::string_view key = readString(reader, limits::ggufNameLength, "key");
        if (auto entry = readEntry(reader, key))
            header.metadata[std::string(key)] = std::move(*entry);
    }
    header.tensors.reserve(tensors);
    for (std::uint64_t index = 0; index < tensors; ++index)
        header.tensors.push_back(readTensor(reader));
    sizeTensors(header, fileSize - Bytes(roundUp(reader.position(), alignmentOf(header))));
    return header;
}

} // namespace rigfit
