#include "core/base/fields.h"

#include <nlohmann/json.hpp>

namespace rigfit {

Fields::Fields(const Json& object, std::string path, Consulted* consulted)
    : m_object(&object), m_path(std::move(path)), m_consulted(consulted)
{
}

bool Fields::has(const Keys& keys) const
{
    return find(keys).value != nullptr;
}

Count Fields::count(const Keys& keys, Count most) const
{
    return toCount(require(keys), 1, most);
}

Count Fields::countOr(const Keys& keys, Count most, Count fallback) const
{
    return optionalCount(keys, most).value_or(fallback);
}

std::optional<Count> Fields::optionalCount(const Keys& keys, Count most) const
{
    const Found found = find(keys);
    return found.value ? std::optional(toCount(found, 0, most)) : std::nullopt;
}

Count Fields::countForLayer(const Keys& keys, Count most, Count layer, Count fallback) const
{
    const Found found = find(keys);
    if (!found.value)
        return fallback;
    return toCount(found.value->is_array() ? item(found, layer) : found, 0, most);
}

double Fields::number(const char* key, double least, double most) const
{
    return toNumber(require(key), least, most);
}

std::optional<double> Fields::optionalNumber(const char* key, double least, double most) const
{
    const Found found = find(key);
    return found.value ? std::optional(toNumber(found, least, most)) : std::nullopt;
}

bool Fields::flag(const Keys& keys, bool fallback) const
{
    const Found found = find(keys);
    if (!found.value)
        return fallback;
    return found.value->is_boolean() ? found.value->get<bool>() : toCount(found, 0, 1) == 1;
}

std::string Fields::text(const Keys& keys, std::string_view fallback) const
{
    const Found found = find(keys);
    return found.value ? toText(found) : std::string(fallback);
}

std::vector<Count> Fields::counts(const char* key, Count most) const
{
    std::vector<Count> values;
    for (const Json& value : list(key))
        values.push_back(toCount({&value, key}, 0, most));
    return values;
}

std::vector<double> Fields::numbers(const char* key, double least, double most) const
{
    std::vector<double> values;
    for (const Json& value : list(key))
        values.push_back(toNumber({&value, key}, least, most));
    return values;
}

std::vector<std::string> Fields::texts(const char* key) const
{
    std::vector<std::string> values;
    for (const Json& value : list(key))
        values.push_back(toText({&value, key}));
    return values;
}

std::vector<Fields> Fields::objects(const char* key) const
{
    std::vector<Fields> values;
    for (const Json& value : list(key))
        values.push_back(toObject({&value, key}));
    return values;
}

std::string Fields::textForLayer(const char* key, Count layer) const
{
    return toText(item(require(key), layer));
}

Fields Fields::objectForLayer(const char* key, Count layer) const
{
    return toObject(item(require(key), layer));
}

Fields Fields::object(const Keys& keys) const
{
    return toObject(require(keys));
}

std::optional<Fields> Fields::optionalObject(const Keys& keys) const
{
    const Found found = find(keys);
    return found.value ? std::optional(toObject(found)) : std::nullopt;
}

std::vector<std::string> Fields::keys() const
{
    std::vector<std::string> names;
    for (const auto& entry : m_object->items())
        names.push_back(entry.key());
    return names;
}

void Fields::throwInvalid(std::string_view key) const
{
    throw Error(Fault::KeyInvalid, {m_path + std::string(key)});
}

Fields::Found Fields::find(const Keys& keys) const
{
    Found found{nullptr, keys.spellings().front()};
    for (const char* key : keys.spellings()) {
        const auto at = m_object->find(std::string_view(key));
        if (at == m_object->end() || at->is_null())
            continue;
        if (m_consulted) // a later spelling too, which the first overrules
            m_consulted->insert(&*at);
        if (!found.value)
            found = {&*at, key};
    }
    return found;
}

Fields::Found Fields::require(const Keys& keys) const
{
    const Found found = find(keys);
    if (!found.value)
        throw Error(Fault::KeyMissing, {m_path + found.key});
    return found;
}

const Json& Fields::list(const char* key) const
{
    static const Json empty = Json::array();
    const Found found = find(key);
    if (found.value && !found.value->is_array())
        throwInvalid(key);
    return found.value ? *found.value : empty;
}

Fields::Found Fields::item(Found found, Count index) const
{
    if (!found.value->is_array())
        throwInvalid(found.key);
    if (index >= std::ssize(*found.value))
        throw Error(Fault::ListTooShort, {m_path + found.key, Count{std::ssize(*found.value)}});
    return {&(*found.value)[index], found.key};
}

Count Fields::toCount(Found found, Count least, Count most) const
{
    if (!found.value->is_number())
        throwInvalid(found.key);
    const auto value = found.value->get<double>();
    if (value != std::floor(value) || value < real(least) || value > real(most))
        throw Error(Fault::OutOfRange, {m_path + found.key, least, most});
    return static_cast<Count>(value);
}

double Fields::toNumber(Found found, double least, double most) const
{
    if (!found.value->is_number())
        throwInvalid(found.key);
    return inRange((m_path + found.key).c_str(), found.value->get<double>(), least, most);
}

std::string Fields::toText(Found found) const
{
    if (!found.value->is_string())
        throwInvalid(found.key);
    return found.value->get<std::string>();
}

Fields Fields::toObject(Found found) const
{
    if (!found.value->is_object())
        throwInvalid(found.key);
    return Fields(*found.value, m_path + found.key + '.', m_consulted);
}

} // namespace rigfit
