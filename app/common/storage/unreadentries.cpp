#include "app/common/storage/unreadentries.h"

#include "app/common/wording/problems.h"
#include "app/common/wording/tr.h"

#include <nlohmann/json.hpp>

namespace rigfit {

void UnreadEntries::readItems(const Fields& root, const char* key,
                              const std::function<void(const Fields&, const char*)>& read)
{
    if (!root.has(key))
        return;
    const Json& items = root.json().at(key);
    if (!items.is_array())
        root.throwInvalid(key);
    const std::string list = std::string("/") + key + '/';
    for (std::size_t index = 0; index < items.size(); ++index) {
        const Json holder = Json::object({{key, items[index]}});
        keepIfRefused(list + '-', list + std::to_string(index), items[index], [&] { read(Fields(holder), key); });
    }
}

void UnreadEntries::readValue(const Fields& root, const std::vector<std::string>& keys,
                              const std::function<void()>& read)
{
    Json::json_pointer place;
    for (const std::string& key : keys)
        place /= key;
    if (root.json().contains(place))
        keepIfRefused(place.to_string(), place.to_string(), root.json().at(place), read);
}

void UnreadEntries::restoreInto(Json& root) const
{
    for (const Entry& entry : m_entries) {
        if (const Json::json_pointer place(entry.place); !root.contains(place))
            root[place] = Json::parse(entry.json);
    }
}

void UnreadEntries::keepIfRefused(const std::string& place, const std::string& label, const Json& value,
                                  const std::function<void()>& read)
{
    try {
        read();
    } catch (const Error& error) {
        m_entries.push_back({place, printJson(value, -1), Error(error.code(), error.values(), m_file + '#' + label)});
    }
}

QString describe(const UnreadEntries& unread)
{
    const auto count = static_cast<int>(unread.entries().size());
    return Tr::tr("%n stored item(s) cannot be read, and will be kept unchanged. The rest was loaded.", nullptr,
                  count) +
           u'\n' + describe(unread.entries().front().cause);
}

} // namespace rigfit
