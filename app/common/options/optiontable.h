#pragma once

#include <QString>
#include <QStringList>

#include <vector>

namespace rigfit {

struct OptionSpec {
    const char* name;
    const char* value; ///< empty for a switch
    QString help;
};

/// The options that describe a scenario. The window shows the same texts as tooltips.
std::vector<OptionSpec> scenarioOptionTable();
QString optionHelp(std::string_view name);

/// What --for takes.
QStringList programNames();

} // namespace rigfit
