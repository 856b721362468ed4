#pragma once

#include "app/common/system/system.h"
#include "core/plan/shellquoting.h"

#include <QString>

namespace rigfit {

constexpr Shell usersShell()
{
    return thisSystem == System::Windows ? Shell::PowerShell : Shell::Posix;
}

/// The command line and, as comments that are harmless if pasted with it, what belongs in Ollama's Modelfile. Or
/// the load settings, one a line, whose names stay in English as the program's own documentation has them.
inline QString commandText(const Command& command, QString line)
{
    for (const auto& [name, value] : command.loadSettings)
        line += QString::fromStdString(std::string(line.isEmpty() ? "" : "\n").append(name).append(": ").append(value));
    for (const std::string& setting : command.modelfile)
        line += QStringLiteral("\n# Modelfile: ") + QString::fromStdString(setting);
    for (const std::string& next : command.nextLines)
        line += QStringLiteral("\n# Then: ") + QString::fromStdString(next);
    return line;
}

} // namespace rigfit
