#include "core/plan/shellsplitting.h"

#include "core/base/text.h"
#include "core/plan/shellquoting.h"

#include <algorithm>
#include <utility>

namespace rigfit {
namespace {

using Marks = std::span<const std::string_view>;

// The plain mark comes first. The others are UTF-8.
constexpr auto doubleQuotes = std::to_array<std::string_view>({"\"", "\xE2\x80\x9C", "\xE2\x80\x9D", "\xE2\x80\x9E"});
constexpr auto longDashes = std::to_array<std::string_view>({"\xE2\x80\x93", "\xE2\x80\x94", "\xE2\x88\x92"});
/// With the no-break, zero-width and ideographic spaces, and the byte order mark.
constexpr auto blankMarks =
    std::to_array<std::string_view>({" ", "\t", "\r", "\xC2\xA0", "\xE2\x80\x8B", "\xE3\x80\x80", "\xEF\xBB\xBF"});

/// The length of the mark that the text starts with, or 0.
std::size_t markAt(std::string_view text, Marks marks)
{
    const auto mark = std::ranges::find_if(marks, [&](std::string_view one) { return text.starts_with(one); });
    return mark == marks.end() ? 0 : mark->size();
}

std::string_view withoutBlanks(std::string_view text)
{
    while (const std::size_t length = markAt(text, blankMarks))
        text.remove_prefix(length);
    return text;
}

bool startsWithLetter(std::string_view text)
{
    return !text.empty() && ((text[0] >= 'a' && text[0] <= 'z') || (text[0] >= 'A' && text[0] <= 'Z'));
}

/// Whether an escape character before `rest` continues the line, also where the line break was lost.
bool continuesLine(std::string_view rest)
{
    const std::string_view next = withoutBlanks(rest);
    return next.empty() || next.front() == '\n' ||
           (next.size() < rest.size() && (next.front() == '-' || next.front() == '#'));
}

bool startsWithWindowsPath(std::string_view text)
{
    return (startsWithLetter(text) && text.substr(1).starts_with(":\\")) || text.starts_with(".\\") ||
           (text.starts_with("\\\\") && startsWithLetter(text.substr(2)));
}

/// Looks through a text for what only one of the shells would have.
class ShellSigns {
public:
    explicit ShellSigns(std::string_view text)
    {
        for (std::size_t at = 0; at < text.size() && !m_sure; ++at) {
            const std::string_view rest = text.substr(at);
            const char before = at == 0 ? '\n' : text[at - 1];
            m_windows = m_windows || (contains(" \n\"=", {&before, 1}) && startsWithWindowsPath(rest));
            if (m_quote == 0)
                lookOutsideQuotes(before, rest);
            else
                lookInsideQuotes(before, rest);
        }
    }

    Shell shell() const
    {
        const Shell onWindows = m_singleQuoted ? Shell::PowerShell : Shell::Cmd;
        return m_sure.value_or(m_windows ? onWindows : Shell::Posix);
    }

private:
    void lookOutsideQuotes(char before, std::string_view rest)
    {
        const std::string start = lowerCased(rest.substr(0, 5));
        const bool startsWord = before == ' ' || before == '\n' || before == '=';
        const bool continues = startsWord && continuesLine(rest.substr(1));
        if (rest[0] == '\\' && (continues || before == '\''))
            m_sure = Shell::Posix;
        else if ((rest[0] == '`' && continues) || start == "$env:" || (before == '\n' && rest.starts_with("PS ")))
            m_sure = Shell::PowerShell;
        else if ((rest[0] == '^' && (continues || before == '"')) || (before == '\n' && start == "set \""))
            m_sure = Shell::Cmd;
        else if (rest[0] == '"' || (rest[0] == '\'' && startsWord))
            m_quote = rest[0];
        m_singleQuoted = m_singleQuoted || m_quote == '\'';
        // In a POSIX shell, nobody escapes a letter.
        m_windows = m_windows || (rest[0] == '\\' && startsWithLetter(rest.substr(1)));
    }

    void lookInsideQuotes(char before, std::string_view rest)
    {
        const std::size_t mark = markAt(rest, m_quote == '"' ? Marks(doubleQuotes).first(1) : Marks(singleQuotes));
        if (mark == 0 || (m_quote == '"' && before == '\\' && !m_windows))
            return;
        if (rest.substr(mark).starts_with(rest.substr(0, mark))) // doubled
            m_sure = m_quote == '"' && !m_singleQuoted ? Shell::Cmd : Shell::PowerShell;
        else if (mark == 1)
            m_quote = 0;
    }

    std::optional<Shell> m_sure;
    bool m_windows = false;
    bool m_singleQuoted = false;
    char m_quote = 0;
};

class Splitter {
public:
    Splitter(std::string_view text, Shell shell) : m_rest(text), m_shell(shell) {}

    std::vector<Statement> statements()
    {
        while (!m_rest.empty()) {
            if (!readSeparator() && !readEscape() && !readQuoted())
                readPlain();
        }
        endWord();
        return std::move(m_statements);
    }

private:
    char escapeCharacter() const { return std::string_view("\\`^").at(static_cast<std::size_t>(m_shell)); }

    bool skip(Marks marks)
    {
        const std::size_t length = markAt(m_rest, marks);
        m_rest.remove_prefix(length);
        return length > 0;
    }

    void take(std::size_t length)
    {
        m_word += m_rest.substr(0, length);
        m_rest.remove_prefix(std::min(length, m_rest.size()));
        m_inWord = true;
    }

    void endWord()
    {
        if (!std::exchange(m_inWord, false))
            return;
        // No statement starts with a flag, so that one goes on from the line before.
        if (m_statements.empty() || (m_endedStatement && !m_word.starts_with('-')))
            m_statements.emplace_back();
        m_endedStatement = false;
        m_statements.back().push_back(std::exchange(m_word, {}));
    }

    bool readSeparator()
    {
        if (skip(blankMarks)) {
            endWord();
            return true;
        }
        if (!m_inWord && m_rest.front() == '#') {
            m_rest.remove_prefix(std::min(m_rest.find('\n'), m_rest.size()));
            return true;
        }
        // A > ends a prompt, or starts a redirection.
        if (!contains(m_shell == Shell::Cmd ? "\n&|>" : "\n&|>;", m_rest.substr(0, 1)))
            return false;
        if (m_rest.front() == '>' && m_word == "2") {
            m_word.clear();
            m_inWord = false;
        }
        endWord();
        m_endedStatement = true;
        m_rest.remove_prefix(1);
        return true;
    }

    bool readEscape()
    {
        const bool isOwn = m_rest.front() == escapeCharacter();
        // People mix one shell's continuations with another's paths.
        const bool mayContinue = isOwn || (!m_inWord && contains("\\`^", m_rest.substr(0, 1)));
        if (mayContinue && continuesLine(m_rest.substr(1))) {
            const std::string_view next = withoutBlanks(m_rest.substr(1));
            m_rest.remove_prefix(1);
            if (next.starts_with('\n'))
                m_rest = next.substr(1);
            if (m_rest.starts_with('-'))
                endWord();
            return true;
        }
        if (isOwn) {
            m_rest.remove_prefix(1);
            take(1);
        }
        return isOwn;
    }

    bool readQuoted()
    {
        const bool isSingle = markAt(m_rest, singleQuotes) > 0;
        const bool isPlainMark = m_rest.front() == '\'' || m_rest.front() == '"';
        const bool startsValue = !m_inWord || m_word.ends_with('=');
        const bool isApostrophe =
            !startsValue && startsWithLetter(std::string_view(m_word).substr(m_word.empty() ? 0 : m_word.size() - 1));
        if ((!isPlainMark && !startsValue) || (isSingle && (isApostrophe || (m_shell == Shell::Cmd && !startsValue))))
            return false;
        const Marks kind = isSingle ? Marks(singleQuotes) : Marks(doubleQuotes);
        if (!skip(kind))
            return false;
        m_inWord = true;
        readUntil(isPlainMark && m_shell != Shell::PowerShell ? kind.first(1) : kind, isSingle);
        return true;
    }

    void readUntil(Marks closers, bool isSingle)
    {
        while (!m_rest.empty()) {
            if (!skip(closers)) {
                readQuotedCharacter(isSingle);
                continue;
            }
            const std::size_t doubled = m_shell == Shell::Posix ? 0 : markAt(m_rest, closers);
            if (doubled == 0)
                return;
            take(doubled);
        }
        throw Error(Fault::QuoteNotClosed);
    }

    void readQuotedCharacter(bool isSingle)
    {
        // JSON in a curly-quoted word has curly quotes too.
        if (isSingle && m_word.starts_with('{') && skip(doubleQuotes)) {
            m_word += '"';
            return;
        }
        if (!isSingle && m_shell == Shell::Cmd && m_rest.front() == '\\') {
            readBackslashes();
            return;
        }
        const bool escapes = !isSingle && m_shell != Shell::Cmd && m_rest.front() == escapeCharacter() &&
                             (m_shell == Shell::PowerShell || contains("$`\"\\\n", m_rest.substr(1, 1)));
        m_rest.remove_prefix(escapes ? 1 : 0);
        if (escapes && m_rest.starts_with('\n'))
            m_rest.remove_prefix(1);
        else
            take(1);
    }

    /// Windows programs halve the backslashes before a quote, and an odd one escapes it.
    void readBackslashes()
    {
        const std::size_t count = std::min(m_rest.find_first_not_of('\\'), m_rest.size());
        if (!m_rest.substr(count).starts_with('"')) {
            take(count);
            return;
        }
        m_word.append(count / 2, '\\');
        m_rest.remove_prefix(count);
        take(count % 2);
    }

    void readPlain()
    {
        if (!m_inWord && skip(longDashes)) {
            m_word = "--";
            m_inWord = true;
        } else if (m_rest.starts_with("$(")) {
            take(std::min(m_rest.find_first_of(")\n"), m_rest.size()));
        } else {
            take(1);
        }
    }

    std::string_view m_rest;
    Shell m_shell;
    std::vector<Statement> m_statements;
    std::string m_word;
    bool m_inWord = false; ///< which an empty pair of quotes also starts
    bool m_endedStatement = false;
};

} // namespace

Shell shellOf(std::string_view text)
{
    return ShellSigns(text).shell();
}

std::vector<Statement> splitStatements(std::string_view text, Shell shell)
{
    return Splitter(text, shell).statements();
}

} // namespace rigfit
