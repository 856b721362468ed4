#pragma once

#include "core/base/fields.h"

#include <QString>

#include <functional>

namespace rigfit {

/// The entries of a stored file that cannot be read. They are kept as they are, for a later release or for the user to
/// mend, and cost the file nothing else.
class UnreadEntries {
public:
    struct Entry {
        std::string place; ///< a JSON pointer, which ends in "-" for an item of a list
        std::string json;
        Error cause; ///< names the file and the entry

        bool operator==(const Entry& other) const { return place == other.place && json == other.json; }
    };

    UnreadEntries() = default;
    explicit UnreadEntries(const QString& file) : m_file(file.toStdString()) {}

    /// Hands `read` each item of the list `key`, as the one field of an object, and keeps those that it refuses.
    void readItems(const Fields& root, const char* key, const std::function<void(const Fields&, const char*)>& read);
    /// Runs `read`, and if that throws keeps the value that `keys` lead to.
    void readValue(const Fields& root, const std::vector<std::string>& keys, const std::function<void()>& read);
    /// Puts each back: an item at the end of its list, and a value unless the user has since given another.
    void restoreInto(Json& root) const;

    const std::vector<Entry>& entries() const { return m_entries; }
    bool isEmpty() const { return m_entries.empty(); }
    bool operator==(const UnreadEntries& other) const { return m_entries == other.m_entries; }

private:
    void keepIfRefused(const std::string& place, const std::string& label, const Json& value,
                       const std::function<void()>& read);

    std::string m_file;
    std::vector<Entry> m_entries;
};

/// How many there are, and what is wrong with the first. There must be one.
QString describe(const UnreadEntries& unread);

} // namespace rigfit
