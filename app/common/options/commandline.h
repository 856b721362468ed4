#pragma once

#include "app/common/options/options.h"
#include "app/common/wording/format.h"

namespace rigfit {

/// The exit status for input that is refused.
constexpr int badInput = 2;

/// The command line was not understood. The text says why.
struct UsageError : std::exception {
    explicit UsageError(QString why) : text(std::move(why)) {}
    QString text;
};

/// Ends the run with this text and no error. Exiting on the spot would leave other threads running.
struct HelpRequest : std::exception {
    explicit HelpRequest(QString help) : text(std::move(help)) {}
    QString text;
};

/// What both programs' command lines have in common: --help, --language, --units and the scenario's options.
class CommandLine {
public:
    CommandLine(QStringList arguments, const QString& description);

    /// With no `value`, it is a switch.
    void addOption(const char* name, const char* value, const QString& help);
    void addArgument(const char* name, const QString& help);
    void takesScenario();
    /// Takes at most `mostArguments` words that are not options. Throws UsageError or HelpRequest.
    void parse(qsizetype mostArguments = 1);

    std::optional<std::string> value(const char* name) const;
    std::vector<std::string> values(const char* name) const;
    bool isSet(const char* name) const;
    QString argument(qsizetype index) const { return m_parser.positionalArguments().value(index); }
    std::optional<SizeUnit> unit() const;
    bool hasScenarioOptions() const { return !ScenarioOptions(m_parser, {}).isEmpty(); }
    ScenarioOptions options(qsizetype planArgument = 0) const { return {m_parser, argument(planArgument)}; }

private:
    QStringList m_arguments;
    QCommandLineParser m_parser;
};

} // namespace rigfit
