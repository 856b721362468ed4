#include "app/common/options/commandline.h"

#include "app/common/options/optiontable.h"
#include "app/common/wording/tr.h"

namespace rigfit {

CommandLine::CommandLine(QStringList arguments, const QString& description) : m_arguments(std::move(arguments))
{
    m_parser.setApplicationDescription(description);
    m_parser.addOption({{QStringLiteral("h"), QStringLiteral("help")}, Tr::tr("Show this help.")});
    addOption("language", "en|zh_CN|vi", Tr::tr("The language, for this run only."));
    addOption("units", "GiB|GB", Tr::tr("The unit of sizes."));
}

void CommandLine::addOption(const char* name, const char* value, const QString& help)
{
    m_parser.addOption({qs(name), help, qs(value)});
}

void CommandLine::addArgument(const char* name, const QString& help)
{
    m_parser.addPositionalArgument(qs(name), help);
}

void CommandLine::takesScenario()
{
    m_parser.addPositionalArgument(QStringLiteral("PLAN"),
                                   Tr::tr("A saved plan or a model's file, which the options then change."),
                                   QStringLiteral("[PLAN]"));
    for (const OptionSpec& option : scenarioOptionTable())
        addOption(option.name, option.value, option.help);
}

void CommandLine::parse(qsizetype mostArguments)
{
    if (!m_parser.parse(m_arguments))
        throw UsageError(m_parser.errorText());
    if (isSet("help")) // Qt has this for the program's name where no application has started
        throw HelpRequest(m_parser.helpText().replace(QStringLiteral("<executable_name>"), m_arguments.front()));
    if (m_parser.positionalArguments().size() > mostArguments)
        throw UsageError(
            Tr::tr("Unexpected word “%1”. Put quotes around a value that has spaces.").arg(argument(mostArguments)));
}

std::optional<std::string> CommandLine::value(const char* name) const
{
    return isSet(name) ? std::optional(m_parser.value(qs(name)).toStdString()) : std::nullopt;
}

std::vector<std::string> CommandLine::values(const char* name) const
{
    std::vector<std::string> all;
    for (const QString& text : m_parser.values(QString::fromLatin1(name)))
        all.push_back(text.toStdString());
    return all;
}

bool CommandLine::isSet(const char* name) const
{
    return m_parser.isSet(qs(name));
}

std::optional<SizeUnit> CommandLine::unit() const
{
    const auto name = value("units");
    return name ? std::optional(sizeUnitNames.parse("--units", *name)) : std::nullopt;
}

} // namespace rigfit
