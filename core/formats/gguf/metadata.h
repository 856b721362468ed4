#pragma once

#include "core/base/problem.h"
#include "core/formats/gguf/ggufheader.h"

namespace rigfit {

/// Range-checked access to the keys under one prefix. Any of them may be a list with an item for each layer.
class Metadata {
public:
    Metadata(const GgufHeader& header, std::string prefix) : m_header(header), m_prefix(std::move(prefix)) {}

    bool has(const char* key) const { return find(key) != nullptr; }
    bool isList(const char* key) const { return std::get_if<std::vector<double>>(find(key)) != nullptr; }

    std::string text(const char* key) const
    {
        const auto* value = std::get_if<std::string>(find(key));
        return value ? *value : std::string();
    }

    Count countOr(const char* key, Count most, Count fallback, Count layer = 0) const
    {
        const GgufHeader::Entry* entry = find(key);
        return entry ? read(*entry, key, 0, most, layer) : fallback;
    }

    void require(const char* key) const
    {
        if (!has(key))
            throw Error(Fault::KeyMissing, {m_prefix + key});
    }

    Count count(const char* key, Count most, Count layer = 0) const
    {
        require(key);
        return read(*find(key), key, 1, most, layer);
    }

private:
    const GgufHeader::Entry* find(const char* key) const
    {
        const auto entry = m_header.metadata.find(m_key.assign(m_prefix).append(key));
        return entry == m_header.metadata.end() ? nullptr : &entry->second;
    }

    Count read(const GgufHeader::Entry& entry, const char* key, Count least, Count most, Count layer) const
    {
        const double* value = std::get_if<double>(&entry);
        if (const auto* list = std::get_if<std::vector<double>>(&entry)) {
            if (layer >= std::ssize(*list))
                throw Error(Fault::ListTooShort, {m_prefix + key, Count{std::ssize(*list)}});
            value = &(*list)[layer];
        }
        if (!value)
            throw Error(Fault::KeyInvalid, {m_prefix + key});
        if (std::isnan(*value) || *value < real(least) || *value > real(most))
            throw Error(Fault::OutOfRange, {m_prefix + key, least, most});
        return static_cast<Count>(*value);
    }

    const GgufHeader& m_header;
    std::string m_prefix;
    mutable std::string m_key; ///< kept for its memory, as each layer asks for twenty
};

} // namespace rigfit
