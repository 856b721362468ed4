#pragma once

#include "core/base/json.h"

#include <optional>
#include <set>
#include <span>

namespace rigfit {

/// Typed, range-checked access to a JSON object, whose errors name the key. A null counts as absent.
/// It refers to the object, which must outlive it.
class Fields {
public:
    /// One key, or its spellings with the usual one first.
    class Keys {
    public:
        Keys(const char* key) : m_only(key) {}
        Keys(std::initializer_list<const char*> spellings) : m_spellings(spellings) {}
        std::span<const char* const> spellings() const
        {
            return m_spellings.empty() ? std::span(&m_only, 1) : std::span(m_spellings);
        }

    private:
        const char* m_only = nullptr; ///< most keys have one spelling, and need no list
        std::vector<const char*> m_spellings;
    };

    /// The values that were asked for, by their address in the object.
    using Consulted = std::set<const Json*>;

    explicit Fields(const Json& object, std::string path = {}, Consulted* consulted = nullptr);

    const Json& json() const { return *m_object; }
    bool has(const Keys& keys) const;

    /// A whole number from 1 to `most` that must be there.
    Count count(const Keys& keys, Count most) const;
    /// A whole number from 0 to `most`, or the fallback when it is absent.
    Count countOr(const Keys& keys, Count most, Count fallback) const;
    std::optional<Count> optionalCount(const Keys& keys, Count most) const;
    /// As countOr, for a key that holds either one number or a list with one for each layer.
    Count countForLayer(const Keys& keys, Count most, Count layer, Count fallback) const;

    double number(const char* key, double least, double most) const;
    std::optional<double> optionalNumber(const char* key, double least, double most) const;
    bool flag(const Keys& keys, bool fallback = false) const;
    std::string text(const Keys& keys, std::string_view fallback = {}) const;

    /// An absent list is empty.
    std::vector<Count> counts(const char* key, Count most) const;
    std::vector<double> numbers(const char* key, double least, double most) const;
    std::vector<std::string> texts(const char* key) const;
    std::vector<Fields> objects(const char* key) const;
    /// One item of a list that has one for each layer.
    std::string textForLayer(const char* key, Count layer) const;
    Fields objectForLayer(const char* key, Count layer) const;

    Fields object(const Keys& keys) const;
    std::optional<Fields> optionalObject(const Keys& keys) const;
    std::vector<std::string> keys() const;

    [[noreturn]] void throwInvalid(std::string_view key) const;

private:
    struct Found {
        const Json* value;
        const char* key;
    };

    Found find(const Keys& keys) const;
    Found require(const Keys& keys) const;
    const Json& list(const char* key) const;
    Found item(Found found, Count index) const;
    Count toCount(Found found, Count least, Count most) const;
    double toNumber(Found found, double least, double most) const;
    std::string toText(Found found) const;
    Fields toObject(Found found) const;

    const Json* m_object;
    std::string m_path;
    Consulted* m_consulted;
};

} // namespace rigfit
