#include "app/cli/commands.h"
#include "app/cli/lazyapplication.h"
#include "app/common/system/console.h"
#include "app/common/system/process.h"
#include "app/common/wording/language.h"
#include "app/common/wording/problems.h"
#include "app/common/wording/tr.h"

#include <QScopeGuard>

#include <algorithm>
#include <cstdlib>

using namespace rigfit;

namespace {

struct Subcommand {
    const char* name;
    void (*run)(Invocation&);
    QString help;
};

std::vector<Subcommand> subcommands()
{
    return {
        {"estimate", commands::estimate, Tr::tr("Does it fit, with how much context, and how fast?")},
        {"compare", commands::compare, Tr::tr("Every quant side by side.")},
        {"rigs", commands::rigs, Tr::tr("Which rigs run this model?")},
        {"models", commands::models, Tr::tr("Which models run on this rig?")},
        {"cost", commands::cost, Tr::tr("Buy, rent or use an API?")},
        {"command", commands::command, Tr::tr("The command line that runs this plan.")},
        {"read-log", commands::readLog, Tr::tr("What an engine's start-up log says it allocated.")},
        {"calibrate", commands::calibrate, Tr::tr("Check the expected speed against your own measurements.")},
        {"detect", commands::detect, Tr::tr("The options that describe this machine.")},
        {"list", commands::list, Tr::tr("The models, GPUs, kinds of RAM or quants.")},
        {"catalogue-entry", commands::catalogueEntry, Tr::tr("A model's entry for the built-in catalogue.")},
    };
}

void complain(const QString& line)
{
    writeTo(Stream::Errors, QStringLiteral("rigfit-cli: %1\n").arg(line).toUtf8());
}

QString overview()
{
    QString text = Tr::tr("Usage: rigfit-cli COMMAND [options]") + QStringLiteral("\n\n");
    for (const Subcommand& command : subcommands())
        text += QStringLiteral("  %1%2\n").arg(qs(command.name).leftJustified(18), command.help);
    return text + u'\n' + Tr::tr("rigfit-cli COMMAND --help lists a command's options.") + u'\n';
}

int run(QStringList arguments)
{
    const QString name = arguments.value(1);
    if (name == u"--version")
        return writeTo(Stream::Output, QByteArrayLiteral("RigFit " RIGFIT_VERSION "\n")) ? 0 : 1;
    if (name == u"--help" || name == u"-h" || name == u"help")
        return writeTo(Stream::Output, overview().toUtf8()) ? 0 : 1;
    if (name.isEmpty() || name.startsWith(u'-')) {
        writeTo(Stream::Errors, overview().toUtf8());
        return badInput;
    }
    std::vector<std::string> known;
    for (const Subcommand& command : subcommands()) {
        known.emplace_back(command.name);
        if (name != qs(command.name))
            continue;
        arguments.removeAt(1);
        Invocation invocation(arguments, name + QStringLiteral(": ") + command.help);
        {
            // A warning, such as that the library is damaged, may be the cause of an error.
            const auto warn = qScopeGuard([&] { std::ranges::for_each(invocation.warnings(), complain); });
            command.run(invocation);
        }
        // All is written, and freeing the catalogue piece by piece would take a tenth of the run.
        std::_Exit(writeTo(Stream::Output, invocation.output()) ? 0 : 1);
    }
    throwUnknownName("COMMAND", name.toStdString(), known);
}

} // namespace

int main(int argc, char* argv[])
{
    prepareProcess();
    LazyApplication application(argc, argv);
    Translator translator;
    try {
        const QStringList arguments = application.arguments();
        const Language language = languageIn(arguments).value_or(systemLanguage());
        if (language != Language::English)
            application.start();
        translator.use(language);
        return run(arguments);
    } catch (const HelpRequest& help) {
        return writeTo(Stream::Output, help.text.toUtf8()) ? 0 : 1;
    } catch (const Error& error) {
        complain(describe(error));
    } catch (const UsageError& error) {
        complain(error.text);
    }
    return badInput;
}
