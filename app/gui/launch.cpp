#include "app/gui/launch.h"

#include "app/common/files.h"
#include "app/common/options.h"
#include "app/common/tr.h"
#include "app/common/wording/problems.h"
#include "app/gui/export/views.h"
#include "app/gui/mainwindow.h"

#include <QApplication>
#include <QDir>
#include <QLoggingCategory>
#include <QPainter>
#include <QRegularExpression>
#include <QTextStream>

namespace rigfit {
namespace {

constexpr int badInput = 2;

class Launcher {
public:
    explicit Launcher(Preferences& preferences) : m_preferences(preferences)
    {
        const auto add = [&](const char* name, const char* value, const QString& help) {
            m_parser.addOption({qs(name), help, qs(value)});
        };
        m_parser.setApplicationDescription(Tr::tr("Plans the memory and speed of LLMs on your own hardware."));
        m_parser.addOption({{QStringLiteral("h"), QStringLiteral("help")}, Tr::tr("Show this help.")});
        m_parser.addPositionalArgument(QStringLiteral("PLAN"), Tr::tr("A saved plan, which the options then change."),
                                       QStringLiteral("[PLAN]"));
        add("version", "", Tr::tr("Show the version."));
        add("export", "FILE", Tr::tr("Write a .png, .svg, .pdf, .csv or .md file, and exit."));
        add("view", "NAME", Tr::tr("What to export: report, memory, speed, quants, quality, pinned, rigs or window."));
        add("size", "WxH", Tr::tr("The size of each exported chart, or of the window, in pixels."));
        add("scale", "1|2|3", Tr::tr("The scale of an exported PNG."));
        add("tab", "NAME", Tr::tr("The tab to show: plan, quants, rigs, models, run or working."));
        add("language", "en|zh_CN|vi", Tr::tr("The language, for this run only."));
        add("theme", "light|dark", Tr::tr("The theme, for this run only."));
        add("units", "GiB|GB", Tr::tr("The unit of sizes."));
        addScenarioOptions(m_parser);
    }

    /// Returns what is wrong with the arguments, if anything.
    QString parse(const QStringList& arguments)
    {
        if (!m_parser.parse(arguments))
            return m_parser.errorText();
        if (value("help"))
            m_parser.showHelp();
        if (value("version"))
            m_parser.showVersion();
        const QStringList words = m_parser.positionalArguments();
        return words.size() > 1
                   ? Tr::tr("Unexpected word “%1”. Put quotes around a value that has spaces.").arg(words[1])
                   : QString();
    }

    int run()
    {
        constexpr auto thisRun = Preferences::Keeping::ThisRunOnly;
        const auto file = value("export");
        if (file || value("theme"))
            m_preferences.setTheme(themeNames.parse("--theme", value("theme").value_or("light")), thisRun);
        if (const auto unit = value("units"))
            m_preferences.setUnit(sizeUnitNames.parse("--units", *unit), thisRun);
        if (!file)
            return showWindow();
        m_session.reset(options().read(m_session.catalogue(), m_session.library(), m_session.sizer()));
        exportTo(qs(*file));
        return 0;
    }

private:
    std::optional<std::string> value(const char* name) const
    {
        const bool isSwitch = name == std::string_view("help") || name == std::string_view("version");
        if (!m_parser.isSet(qs(name)))
            return std::nullopt;
        return isSwitch ? std::string() : m_parser.value(qs(name)).toStdString();
    }

    QString planPath() const { return m_parser.positionalArguments().value(0); }
    ScenarioOptions options() const { return {m_parser, planPath()}; }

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
        if (view != View::Window) {
            exportView(path, view, m_session, m_preferences.format(), {size(usual.size), scale, m_preferences.theme()});
            return;
        }
        if (fileTypeOf(path) > FileType::Pdf)
            throw Error(Fault::OptionsConflict, {"--view window", path.toStdString()});
        // Without a display, Qt warns of every window hint that it cannot pass on.
        QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
        MainWindow window(m_session, m_preferences, thisMachine());
        window.setAttribute(Qt::WA_DontShowOnScreen);
        window.resize(size({1280, 720}));
        window.showTab(tabNames.parse("--tab", value("tab").value_or("plan")));
        window.show();
        while (window.isSearching())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        for (int pass = 0; pass < 4; ++pass) // each settles one level of layouts
            QApplication::processEvents();
        writeFile(path,
                  encode({window.size(), window.windowTitle(), [&](QPainter& painter) { window.render(&painter); }},
                         fileTypeOf(path), scale));
    }

    int showWindow()
    {
        const bool hasOptions = !ScenarioOptions(m_parser, {}).isEmpty();
        const auto wanted =
            hasOptions ? std::optional(options().read(m_session.catalogue(), m_session.library(), m_session.sizer()))
                       : std::nullopt;
        MainWindow window(m_session, m_preferences, thisMachine());
        // The last plan's pins stay, as closing this window will replace it.
        if (planPath().isEmpty())
            window.documents().restoreLastPlan();
        else
            window.documents().open(planPath());
        if (wanted) {
            const ModelPtr& model = wanted->scenario.sized->model;
            if (value("model") && !m_session.catalogue().findModel(model->id) &&
                !m_session.library().findModel(model->id))
                m_session.changeLibrary([&](Library& library) { library.add(model); });
            m_session.use(wanted->scenario);
        }
        window.resize(size(window.size()));
        window.showTab(tabNames.parse("--tab", value("tab").value_or("plan")));
        window.show();
        return QApplication::exec();
    }

    Preferences& m_preferences;
    QCommandLineParser m_parser;
    Session m_session{LibraryStore::usualFolder()};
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
        Launcher launcher(preferences);
        complaint = launcher.parse(arguments);
        if (complaint.isEmpty())
            return launcher.run();
    } catch (const Error& error) {
        complaint = describe(error);
    }
    QTextStream(stderr) << "rigfit: " << complaint << '\n';
    return badInput;
}

} // namespace rigfit
