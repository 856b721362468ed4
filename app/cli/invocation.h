#pragma once

#include "app/common/options/commandline.h"
#include "app/common/storage/librarystore.h"
#include "app/common/tables/table.h"
#include "core/base/jsonwriter.h"

namespace rigfit {

/// One run of one command: its options, what it may read, and what it has to print. Nothing is printed until the
/// command has succeeded.
class Invocation : public CommandLine {
public:
    Invocation(QStringList arguments, const QString& description);

    Catalogue catalogue;
    Sizer sizer;
    LibraryStore store;

    void takesTableFormats();
    void takesPrices();
    Format format() const;
    bool wantsJson() const;
    bool wantsText() const { return outputFormat() == Output::Text; }
    Audience audience() const;

    /// An unreadable library costs a warning, not the answer.
    const Library& library();
    /// The library's, as the options change them.
    Prices prices();
    Document document(ScenarioOptions& options);
    Document document(ScenarioOptions&& options) { return document(options); }

    void print(const QString& line = {});
    void print(const Json& json);
    /// An object in JSON.
    void printObject(const std::function<void(JsonWriter&)>& writeMembers);
    /// A list of objects in JSON. `writeMembers` is called from several threads.
    void printRows(std::size_t count, const std::function<void(JsonWriter&, std::size_t)>& writeMembers);
    /// In the format asked for.
    void print(const Table& table);
    void warn(const QString& line);

    const QByteArray& output() const { return m_output; }
    const QStringList& warnings() const { return m_warnings; }

private:
    enum class Output : std::uint8_t { Text, AsJson, Csv, Markdown };
    Output outputFormat() const;

    bool m_takesTables = false;
    std::optional<Library> m_library;
    QByteArray m_output;
    QStringList m_warnings;
};

} // namespace rigfit
