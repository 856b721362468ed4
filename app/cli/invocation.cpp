#include "app/cli/invocation.h"

#include "app/common/tr.h"
#include "app/common/wording/problems.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace rigfit {

Invocation::Invocation(QStringList arguments)
    : store(LibraryStore::usualFolder(), catalogue, sizer), m_arguments(std::move(arguments))
{
    parser.addOption({{QStringLiteral("h"), QStringLiteral("help")}, Tr::tr("Show this help.")});
    addOption("json", "", Tr::tr("Print JSON, which is the same in every language."));
    addOption("language", "en|zh_CN|vi", Tr::tr("The language, for this run only."));
    addOption("units", "GiB|GB", Tr::tr("The unit of sizes."));
}

void Invocation::addOption(const char* name, const char* value, const QString& help)
{
    parser.addOption({qs(name), help, qs(value)});
}

void Invocation::takesScenario()
{
    parser.addPositionalArgument(QStringLiteral("PLAN"), Tr::tr("A saved plan, which the options then change."),
                                 QStringLiteral("[PLAN]"));
    addScenarioOptions(parser);
}

void Invocation::takesTableFormats()
{
    m_takesTables = true;
    addOption("format", "text|json|csv|markdown", Tr::tr("How to print the table."));
    addOption("csv", "", Tr::tr("The same as --format csv."));
}

void Invocation::parse(qsizetype mostArguments)
{
    if (!parser.parse(m_arguments))
        throw UsageError(parser.errorText());
    if (isSet("help"))
        parser.showHelp();
    if (parser.positionalArguments().size() > mostArguments)
        throw UsageError(
            Tr::tr("Unexpected word “%1”. Put quotes around a value that has spaces.").arg(argument(mostArguments)));
}

std::optional<std::string> Invocation::value(const char* name) const
{
    return isSet(name) ? std::optional(parser.value(qs(name)).toStdString()) : std::nullopt;
}

bool Invocation::isSet(const char* name) const
{
    return parser.isSet(qs(name));
}

Format Invocation::format() const
{
    return {sizeUnitNames.parse("--units", value("units").value_or("GiB"))};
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
        } catch (const Error& error) {
            warn(describe(error));
            m_library.emplace();
        }
    }
    return *m_library;
}

ScenarioOptions Invocation::options(qsizetype planArgument) const
{
    return {parser, argument(planArgument)};
}

Document Invocation::document(const ScenarioOptions& options)
{
    return options.read(catalogue, library(), sizer);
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
