#include "app/gui/launch.h"

#include "app/common/options/commandline.h"
#include "app/common/storage/files.h"
#include "app/common/system/console.h"
#include "app/common/system/folders.h"
#include "app/common/wording/appfault.h"
#include "app/common/wording/problems.h"
#include "app/common/wording/tr.h"
#include "app/gui/application.h"
#include "app/gui/export/views.h"
#include "app/gui/mainwindow.h"
#include "app/gui/openrequests.h"
#include "core/base/text.h"

#include <QApplication>
#include <QDir>
#include <QLoggingCategory>
#include <QPainter>
#include <QRegularExpression>
#include <QTimer>

namespace rigfit {
namespace {

void complain(const QString& complaint)
{
    writeTo(Stream::Errors, QStringLiteral("rigfit: %1\n").arg(complaint).toUtf8());
}

class Launcher : CommandLine {
public:
    Launcher(const QStringList& arguments, Preferences& preferences)
        : CommandLine(arguments, Tr::tr("Plans the memory and speed of LLMs on your own hardware.")),
          m_preferences(preferences)
    {
        addOption("version", "", Tr::tr("Show the version."));
        addOption("export", "FILE", Tr::tr("Write a .png, .svg, .pdf, .csv or .md file, and exit."));
        addOption(
            "view", "NAME",
            Tr::tr(
                "What to export: report, memory, speed, users, quants, quality, pinned, rigs, cost, models or window."));
        addOption("size", "WxH", Tr::tr("The size of each exported chart, or of the window, in pixels."));
        addOption("scale", "1|2|3", Tr::tr("The scale of an exported PNG."));
        addOption("page", "a4|slides", Tr::tr("The pages of an exported report."));
        addOption("sections", "LIST",
                  Tr::tr("What follows a report's summary: any of detail, quants, cost and sources, or none."));
        addOption("tab", "NAME", Tr::tr("The tab to show: plan, quants, compare, rigs, models, run or formulas."));
        addOption("theme", "light|dark", Tr::tr("The theme, for this run only."));
        takesScenario();
    }

    int run()
    {
        parse();
        if (isSet("version"))
            throw HelpRequest(QStringLiteral("rigfit " RIGFIT_VERSION "\n"));
        constexpr auto thisRun = Preferences::Keeping::ThisRunOnly;
        const auto file = value("export");
        if (file || value("theme"))
            m_preferences.setTheme(themeNames.parse("--theme", value("theme").value_or("light")), thisRun);
        if (const auto chosen = unit())
            m_preferences.setUnit(*chosen, thisRun);
        if (!file)
            return showWindow();
        m_session.reset(document());
        exportTo(qs(*file));
        warnOfWhatWasNotRead();
        return 0;
    }

private:
    Document document()
    {
        ScenarioOptions given = options();
        Document read = given.read(m_session.catalogue(), m_session.library(), m_session.sizer());
        m_commandNotes = given.commandNotes();
        return read;
    }

    Tab tab() const
    {
        const std::string name = value("tab").value_or("plan");
        return name == "working" ? Tab::Formulas : tabNames.parse("--tab", name);
    }

    ExportChoice choiceOf(View view) const
    {
        ExportChoice choice{view};
        if (const auto listed = value("sections")) {
            choice.parts.clear();
            for (const std::string_view name :
                 *listed == "none" ? std::vector<std::string_view>() : split(*listed, ','))
                choice.parts.insert(reportPartNames.parse("--sections", name));
        }
        return choice;
    }

    void warnOfWhatWasNotRead() const
    {
        for (const Note& note : m_commandNotes)
            complain(describe(note));
        if (const auto& fault = m_session.libraryFault())
            complain(describe(*fault));
        for (const UnreadEntries* unread : {&m_session.library().unread, &m_session.document().unread}) {
            if (!unread->isEmpty())
                complain(describe(*unread));
        }
    }

    void announceCommand()
    {
        if (!m_commandNotes.empty())
            Q_EMIT m_session.readCommand(m_commandNotes);
    }

    static Surroundings thisMachine()
    {
        return {.modelStores = [] { return usualStores(QProcessEnvironment::systemEnvironment(), QDir::homePath()); }};
    }

    QSize size(QSize usual) const
    {
        const auto text = value("size");
        if (!text)
            return usual;
        const auto match = QRegularExpression(QStringLiteral(R"(^(\d{1,6})[x×](\d{1,6})$)")).match(qs(*text));
        if (!match.hasMatch())
            throw Error(Fault::NotANumber, {"--size", *text, "960x540"});
        const auto side = [&](int group, Count least, Count most) {
            return static_cast<int>(inRange("--size", Count{match.captured(group).toInt()}, least, most));
        };
        return {side(1, smallestFigure.width(), largestFigure.width()),
                side(2, smallestFigure.height(), largestFigure.height())};
    }

    void exportTo(const QString& path)
    {
        constexpr Names<int, largestScale> scales{{"1", "2", "3"}};
        const View view = viewNames.parse("--view", value("view").value_or("report"));
        const ExportStyle usual;
        const int scale = value("scale") ? 1 + scales.parse("--scale", *value("scale")) : usual.scale;
        if (view != View::Window && view != View::Rigs && view != View::Models)
            options().refuseObstacle(m_session.scenario());
        if (view != View::Window) {
            exportView(path, choiceOf(view), m_session, m_preferences.format(),
                       {size(usual.size), scale, m_preferences.theme(),
                        paperNames.parse("--page", value("page").value_or("a4"))});
            return;
        }
        if (fileTypeOf(path) > FileType::Pdf)
            throw Error(AppFault::OptionsConflict, {"--view window", path.toStdString()});
        // Without a display, Qt warns of every window hint that it cannot pass on.
        QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
        MainWindow window(m_session, m_preferences, thisMachine());
        window.setAttribute(Qt::WA_DontShowOnScreen);
        announceCommand();
        window.resize(size({1280, 720}));
        window.showTab(tab());
        window.show();
        while (window.isSearching())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        for (int pass = 0; pass < 4; ++pass) // each settles one level of layouts
            QApplication::processEvents();
        QApplication::sendPostedEvents(); // for what a timer has just resized
        writeFile(path,
                  encode({window.size(), window.windowTitle(), [&](QPainter& painter) { window.render(&painter); }},
                         fileTypeOf(path), scale));
    }

    int showWindow()
    {
        // A file alone is opened like a dropped one, which may be a projector and whose faults the window shows.
        const bool changesScenario = hasScenarioOptions();
        const auto wanted = changesScenario ? std::optional(document().scenario) : std::nullopt;
        MainWindow window(m_session, m_preferences, thisMachine());
        window.documents().startWith(changesScenario ? options().planPath() : argument(0), changesScenario);
        if (wanted && (options().value("model") || options().value("command")))
            m_session.useAndKeep(*wanted);
        else if (wanted)
            m_session.use(*wanted);
        announceCommand();
        window.resize(size(window.size()));
        window.showTab(tab());
        window.show();
        std::optional<OpenRequests> requests; // it sees every event, so only where there are any
        if (thisSystem == System::Mac)
            requests.emplace(window.documents());
        QTimer::singleShot(0, &window, [&] { window.detectAtFirstLaunch(); });
        return QApplication::exec();
    }

    Preferences& m_preferences;
    std::vector<Note> m_commandNotes;
    Session m_session{dataFolder()};
};

} // namespace

bool needsNoWindow(const QStringList& arguments)
{
    static const QRegularExpression windowless(QStringLiteral("^(--export(=.*)?|--help|-h|--version)$"));
    return arguments.indexOf(windowless) >= 0;
}

int launch(const QStringList& arguments)
{
    prepareApplication();
    Preferences preferences(Preferences::usualPath());
    QString complaint;
    try {
        if (const auto language = languageIn(arguments))
            preferences.setLanguage(*language, Preferences::Keeping::ThisRunOnly);
        return Launcher(arguments, preferences).run();
    } catch (const HelpRequest& help) {
        return writeTo(Stream::Output, help.text.toUtf8()) ? 0 : 1;
    } catch (const Error& error) {
        complaint = describe(error);
    } catch (const UsageError& error) {
        complaint = error.text;
    }
    complain(complaint);
    return badInput;
}

} // namespace rigfit
