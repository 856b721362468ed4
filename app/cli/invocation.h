#pragma once

#include "app/common/format.h"
#include "app/common/options.h"
#include "app/common/table.h"

namespace rigfit {

/// The command line was not understood. The text says why.
struct UsageError : std::exception {
    explicit UsageError(QString why) : text(std::move(why)) {}
    QString text;
};

/// One run of one command: its options, what it may read, and what it has to print. Nothing is printed until the
/// command has succeeded.
class Invocation {
public:
    explicit Invocation(QStringList arguments);

    QCommandLineParser parser;
    Catalogue catalogue;
    Sizer sizer;
    LibraryStore store;

    void addOption(const char* name, const char* value, const QString& help);
    void takesScenario();
    void takesTableFormats();
    /// Takes at most `mostArguments` words that are not options. Shows the help, and exits, if it was asked for.
    void parse(qsizetype mostArguments = 1);

    std::optional<std::string> value(const char* name) const;
    bool isSet(const char* name) const;
    QString argument(qsizetype index) const { return parser.positionalArguments().value(index); }
    Format format() const;
    bool wantsJson() const;

    /// An unreadable library costs a warning, not the answer.
    const Library& library();
    ScenarioOptions options(qsizetype planArgument = 0) const;
    Document document(const ScenarioOptions& options);

    void print(const QString& line = {});
    void print(const Json& json);
    /// In the format asked for.
    void print(const Table& table);
    void warn(const QString& line);

    const QByteArray& output() const { return m_output; }
    const QStringList& warnings() const { return m_warnings; }

private:
    enum class Output : std::uint8_t { Text, AsJson, Csv, Markdown };
    Output outputFormat() const;

    QStringList m_arguments;
    bool m_takesTables = false;
    std::optional<Library> m_library;
    QByteArray m_output;
    QStringList m_warnings;
};

} // namespace rigfit
