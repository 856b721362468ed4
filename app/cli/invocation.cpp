#include "app/cli/invocation.h"

#include "app/common/tables/tabletext.h"
#include "app/common/wording/problems.h"
#include "app/common/wording/tr.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace rigfit {

Invocation::Invocation(QStringList arguments, const QString& description)
    : CommandLine(std::move(arguments), description), store(LibraryStore::usualFolder(), catalogue, sizer)
{
    addOption("json", "", Tr::tr("Print JSON, which is the same in every language."));
}

void Invocation::takesTableFormats()
{
    m_takesTables = true;
    addOption("format", "text|json|csv|markdown", Tr::tr("How to print the table."));
    addOption("csv", "", Tr::tr("The same as --format csv."));
}

Format Invocation::format() const
{
    return {unit().value_or(SizeUnit::GiB)};
}

Invocation::Output Invocation::outputFormat() const
{
    constexpr Names<Output, 4> names{{"text", "json", "csv", "markdown"}};
    if (isSet("json"))
        return Output::AsJson;
    if (!m_takesTables)
        return Output::Text;
    return isSet("csv") ? Output::Csv : names.parse("--format", value("format").value_or("text"));
}

bool Invocation::wantsJson() const
{
    return outputFormat() == Output::AsJson;
}

const Library& Invocation::library()
{
    if (!m_library) {
        try {
            m_library = store.load();
            if (!m_library->unread.isEmpty())
                warn(describe(m_library->unread));
        } catch (const Error& error) {
            warn(describe(error));
            m_library.emplace();
        }
    }
    return *m_library;
}

Document Invocation::document(ScenarioOptions& options)
{
    Document document = options.read(catalogue, library(), sizer);
    if (!document.unread.isEmpty() && !m_warnings.contains(describe(document.unread)))
        warn(describe(document.unread));
    for (const Note& note : options.commandNotes())
        warn(describe(note));
    return document;
}

void Invocation::print(const QString& line)
{
    // A name from a file must not reach the terminal as an escape sequence.
    static const QRegularExpression controls(QStringLiteral("(?!\\n)\\p{Cc}"));
    m_output += QString(line).replace(controls, QStringLiteral(" ")).toUtf8() + '\n';
}

void Invocation::print(const Json& json)
{
    m_output += QByteArray::fromStdString(printJson(json)) + '\n';
}

void Invocation::print(const Table& table)
{
    const Output output = outputFormat();
    if (output == Output::Csv)
        m_output += toCsv(table);
    else
        print((output == Output::Markdown ? toMarkdown(table) : toPlainText(table)).chopped(1));
}

void Invocation::warn(const QString& line)
{
    m_warnings << line;
}

} // namespace rigfit
