#include "core/plan/shellquoting.h"

#include "core/base/text.h"

#include <algorithm>

namespace rigfit {
namespace {

bool isPlain(std::string_view word, Shell shell)
{
    // PowerShell makes a list of 3,1 and cuts -a.b in two.
    const std::string_view marks = shell == Shell::Posix ? "_-./,:" : "_-./";
    const auto isSafe = [&](char letter) {
        return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
               (letter >= 'A' && letter <= 'Z') || contains(marks, {&letter, 1});
    };
    return !word.empty() && std::ranges::all_of(word, isSafe);
}

/// Backslashes go outside the quotes too, as fish reads them inside.
std::string quotedForPosix(std::string_view word)
{
    std::string quoted = "'";
    for (const char letter : word)
        quoted += letter == '\'' || letter == '\\' ? std::string("'\\") + letter + '\'' : std::string(1, letter);
    return quoted + '\'';
}

/// PowerShell takes U+2018 to U+201B for single quotes as well.
std::string quotedForPowerShell(std::string_view word)
{
    std::string quoted = "'";
    for (const char letter : word) {
        quoted += letter;
        for (const std::string_view mark : singleQuotes) {
            if (quoted.ends_with(mark)) {
                quoted += mark;
                break;
            }
        }
    }
    return quoted + '\'';
}

/// cmd expands % and ! even between quotes. Programs read backslashes before a quote as escapes.
std::string quotedForCmd(std::string_view word)
{
    std::string quoted = "\"";
    const auto closeQuote = [&] {
        quoted.append(quoted.size() - 1 - quoted.find_last_not_of('\\'), '\\');
        quoted += '"';
    };
    for (const char letter : word) {
        if (letter == '"' || letter == '%' || letter == '!') {
            closeQuote();
            quoted += letter == '"' ? std::string("\"") : std::string("^") + letter + '"';
        } else {
            quoted += letter;
        }
    }
    closeQuote();
    return quoted;
}

std::string quoted(std::string word, Shell shell)
{
    std::ranges::replace_if(word, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
    if (isPlain(word, shell))
        return word;
    if (shell == Shell::Posix)
        return quotedForPosix(word);
    return shell == Shell::PowerShell ? quotedForPowerShell(word) : quotedForCmd(word);
}

} // namespace

std::string commandLine(const Command& command, Shell shell)
{
    std::string line;
    for (const auto& [name, value] : command.environment) {
        switch (shell) {
        case Shell::Posix: line.append(name).append("=").append(value).append(" "); break;
        case Shell::PowerShell: line.append("$env:").append(name).append("='").append(value).append("'; "); break;
        case Shell::Cmd: line.append("set \"").append(name).append("=").append(value).append("\" && "); break;
        }
    }
    for (const std::string& word : command.words)
        line += quoted(word, shell) + ' ';
    if (!line.empty())
        line.pop_back();
    return line;
}

} // namespace rigfit
