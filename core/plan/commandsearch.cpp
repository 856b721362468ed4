#include "core/plan/commandsearch.h"

#include "core/base/limits.h"
#include "core/engines/registry.h"
#include "core/plan/shellsplitting.h"

#include <algorithm>

namespace rigfit {
namespace {

/// Takes out what no shell should see: Markdown's fences, and a Modelfile's lines, which go to `modelfile`.
std::string shellTextOf(std::string_view text, std::vector<std::string>& modelfile)
{
    std::string shellText;
    bool inLongText = false;
    for (const std::string_view whole : split(text, '\n')) {
        const std::string_view line = trimmed(after(whole, "# Modelfile: ").value_or(whole));
        const std::string_view keyword = line.substr(0, line.find_first_of(" \t"));
        const auto typedInChat = after(line, "/set parameter ");
        if (inLongText || isListed(keyword, "TEMPLATE SYSTEM LICENSE MESSAGE")) {
            for (auto rest = after(line, R"(""")"); rest; rest = after(*rest, R"(""")"))
                inLongText = !inLongText;
        } else if (typedInChat || lowerCased(keyword) == "parameter") {
            modelfile.push_back("PARAMETER " + std::string(typedInChat.value_or(line.substr(keyword.size()))));
        } else if (isListed(keyword, "FROM ADAPTER DRAFT")) {
            modelfile.emplace_back(line);
        } else if (line.size() > 2 && line.starts_with('`') && line.ends_with('`')) {
            const std::size_t start = std::min(line.find_first_not_of('`'), line.size() - 1);
            shellText.append(line.substr(start, line.find_last_not_of('`') + 1 - start)) += '\n';
        } else if (!line.starts_with("```")) {
            shellText.append(whole) += '\n';
        }
    }
    return shellText;
}

void addVariable(std::string_view name, std::string_view value, Command& command)
{
    if (lowerCased(name).starts_with("$env:"))
        name.remove_prefix(std::string_view("$env:").size());
    if (!name.empty() && name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789") == std::string_view::npos)
        command.environment.emplace_back(name, trimmed(value));
}

/// NAME=VALUE wherever it stands, which covers export, set, env and docker's -e, and the forms that have no such word.
void addVariables(std::span<const std::string> words, Command& command)
{
    for (std::size_t at = 0; at < words.size(); ++at) {
        std::string_view word = words[at];
        const std::span<const std::string> next = words.subspan(at + 1);
        if (isListed(word, "--env=* Environment=* --gpus=*"))
            word = *after(word, "=");
        if (isListed(word, "device=* \"device=*"))
            addVariable("CUDA_VISIBLE_DEVICES", split(*after(word, "="), '"').front(), command);
        else if (next.size() > 1 && next[0] == "=")
            addVariable(word, next[1], command);
        else if (next.size() > 1 && isListed(word, "setx setenv"))
            addVariable(next[0], next[1], command);
        else if (const auto value = after(word, "="))
            addVariable(word.substr(0, word.find('=')), *value, command);
    }
}

std::string programNameOf(std::string_view word)
{
    std::string name = lowerCased(word.substr(word.find_last_of("/\\$") + 1));
    if (name.ends_with(".exe"))
        name.resize(name.rfind('.'));
    return name;
}

template <typename Wanted>
std::optional<FoundCommand> readerWhere(const Wanted& isWanted)
{
    for (const EngineModel* engine : engines()) {
        for (const Program& program : engine->traits().programs) {
            if (program.reader && isWanted(*program.reader))
                return FoundCommand{engine, program.reader, {}};
        }
    }
    return std::nullopt;
}

/// Adds the variables before the program, or those of the whole statement if it starts none.
std::optional<FoundCommand> programIn(const Statement& words, Command& shared)
{
    if (isListed(lowerCased(words.front()), "rem ::* echo cd git cmake pip pip3"))
        return std::nullopt;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (word != words.begin() && isListed(word[-1], "--name --hostname --network --volume -v -w -n"))
            continue;
        const std::string name = programNameOf(*word);
        if (auto found = readerWhere([&](const CommandReader& reader) { return isListed(name, reader.programs); })) {
            addVariables({words.begin(), word}, shared);
            found->command.words.assign(word, words.end());
            return found;
        }
    }
    addVariables(words, shared);
    return std::nullopt;
}

bool namesModel(const FoundCommand& found)
{
    Flags flags(found.command, found.reader->kinds);
    return !found.reader->files(flags).model.name.empty();
}

std::optional<FoundCommand> commandIn(std::string_view text)
{
    Command shared;
    const std::string shellText = shellTextOf(text, shared.modelfile);
    std::optional<FoundCommand> best;
    for (const Statement& statement : splitStatements(shellText, shellOf(shellText))) {
        auto found = programIn(statement, shared);
        const bool isTheOne = found && namesModel(*found);
        if (isTheOne || (found && !best))
            best = std::move(found);
        if (isTheOne)
            break;
    }
    if (!best && !shared.modelfile.empty())
        best = readerWhere([](const CommandReader& reader) { return reader.readsModelfile; });
    if (best) {
        best->command.environment = std::move(shared.environment);
        if (best->reader->readsModelfile)
            best->command.modelfile = std::move(shared.modelfile);
    }
    return best;
}

} // namespace

FoundCommand findCommand(std::string_view text)
{
    if (std::ssize(text) > limits::command.count())
        throw Error(Fault::CommandTooLong, {limits::command.count()});
    auto found = commandIn(text);
    if (const auto start = trimmed(text); !found && start.starts_with('#')) // root's prompt, and no comment
        found = commandIn(start.substr(1));
    if (!found)
        throw Error(Fault::NotACommand);
    return std::move(*found);
}

} // namespace rigfit
