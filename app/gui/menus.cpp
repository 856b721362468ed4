#include "app/gui/menus.h"

#include "app/common/wording/tr.h"
#include "app/gui/dialogs/guidewindow.h"
#include "app/gui/widgets/plaintext.h"
#include "app/gui/widgets/undokeys.h"

#include <QActionGroup>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

namespace rigfit {
namespace {

QList<QKeySequence> keys(const char* sequence)
{
    return {QKeySequence(qs(sequence))};
}

} // namespace

Menus::Menus(QMainWindow* window, Session& session, Preferences& preferences, DocumentController& documents,
             const Extras& extras)
    : QObject(window), m_window(window), m_session(session), m_preferences(preferences)
{
    addFileMenu(documents, extras);
    addEditMenu();
    addViewMenu();
    // In all three languages at once, so that it can be found from any of them.
    QMenu* languages = addMenu(nullptr, [] { return QStringLiteral("&Language · 语言 · Ngôn ngữ"); });
    for (const Language language : languageCodes.values()) {
        addChoice(
            languages, languageCodes[language], [language] { return languageName(language); },
            [this, language] { return m_preferences.language() == language; },
            [this, language] { m_preferences.setLanguage(language); });
    }
    QMenu* help = addMenu(nullptr, [] { return Tr::tr("&Help"); });
    add(help, "guide", [] { return Tr::tr("Guide"); }, keys("F1"), [window] { GuideWindow::showFor(window); });
    add(help, "about", [] { return Tr::tr("About RigFit"); }, {}, [this] { showAbout(); });
    new UndoKeys(window);
}

void Menus::addFileMenu(DocumentController& documents, const Extras& extras)
{
    QMenu* file = addMenu(nullptr, [] { return Tr::tr("&File"); });
    add(file, "new", [] { return Tr::tr("New plan"); }, keys("Ctrl+N"), [&documents] { documents.startNew(); });
    add(file, "open", [] { return Tr::tr("Open…"); }, keys("Ctrl+O"), [&documents] { documents.askAndOpen(); });
    QMenu* recent = addMenu(file, [] { return Tr::tr("Recent plans"); });
    recent->setObjectName("recent");
    connect(file, &QMenu::aboutToShow, this, [this, recent, &documents] {
        recent->clear();
        for (const QString& path : m_preferences.recentPlans())
            recent->addAction(plainCaption(QDir::toNativeSeparators(path)), this,
                              [&documents, path] { documents.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    add(file, "save", [] { return Tr::tr("Save plan"); }, keys("Ctrl+S"), [&documents] { documents.save(); });
    add(
        file, "saveAs", [] { return Tr::tr("Save plan as…"); }, keys("Ctrl+Shift+S"),
        [&documents] { documents.saveAs(); });
    file->addSeparator();
    file->addActions(extras.addingModels);
    file->addSeparator();
    add(file, "export", [] { return Tr::tr("Export a report or chart…"); }, keys("Ctrl+Shift+E"), extras.exportView);
    file->addSeparator();
    add(file, "quit", [] { return Tr::tr("Quit"); }, keys("Ctrl+Q"), [this] { m_window->close(); });
}

void Menus::addEditMenu()
{
    QMenu* edit = addMenu(nullptr, [] { return Tr::tr("&Edit"); });
    QAction* undo = add(edit, "undo", [] { return Tr::tr("Undo"); }, keys("Ctrl+Z"), [this] { m_session.undo(); });
    QAction* redo = add(
        edit, "redo", [] { return Tr::tr("Redo"); }, keys("Ctrl+Shift+Z") + keys("Ctrl+Y"),
        [this] { m_session.redo(); });
    edit->addSeparator();
    // A text field with the focus takes the key first.
    add(
        edit, "pasteCommand", [] { return Tr::tr("Paste a command"); }, keys("Ctrl+V"),
        [this] { m_session.useCommand(QGuiApplication::clipboard()->text().toStdString()); });
    QAction* pin = add(
        edit, "pinScenario", [] { return Tr::tr("Pin this scenario"); }, keys("Ctrl+P"), [this] { m_session.pin(); });
    const auto enable = [=, this] {
        undo->setEnabled(m_session.canUndo());
        redo->setEnabled(m_session.canRedo());
        pin->setEnabled(m_session.canPin());
    };
    enable();
    connect(&m_session, &Session::changed, this, enable);
}

void Menus::addViewMenu()
{
    QMenu* view = addMenu(nullptr, [] { return Tr::tr("&View"); });
    QMenu* themes = addMenu(view, [] { return Tr::tr("Theme"); });
    for (const Theme theme : themeNames.values()) {
        addChoice(
            themes, themeNames[theme], [theme] { return theme == Theme::Light ? Tr::tr("Light") : Tr::tr("Dark"); },
            [this, theme] { return m_preferences.theme() == theme; }, [this, theme] { m_preferences.setTheme(theme); });
    }
    QMenu* units = addMenu(view, [] { return Tr::tr("Units"); });
    for (const SizeUnit unit : sizeUnitNames.values()) {
        addChoice(
            units, sizeUnitNames[unit],
            [unit] {
                return unit == SizeUnit::GiB ? Tr::tr("GiB (2³⁰ bytes, as memory is sold)")
                                             : Tr::tr("GB (10⁹ bytes, as downloads are listed)");
            },
            [this, unit] { return m_preferences.format().unit == unit; },
            [this, unit] { m_preferences.setUnit(unit); });
    }
}

void Menus::showAbout()
{
    const QStringList paragraphs{
        QStringLiteral("RigFit " RIGFIT_VERSION),
        Tr::tr("Plans the memory and speed of LLMs on your own hardware."),
        Tr::tr("Free software under the GNU GPL, version 3, with no warranty."),
        Tr::tr("Device figures are from Wikipedia (CC BY-SA 4.0) and other public tables and logs."),
        Tr::tr("Speeds are fitted to measurements published by the llama.cpp community and others."),
        Tr::tr("The icons are Bootstrap Icons (MIT)."),
        Tr::tr("The Chinese and Vietnamese texts are model-translated.")};
    QMessageBox::about(m_window, Tr::tr("About RigFit"), paragraphs.join(QStringLiteral("\n\n")));
}

QMenu* Menus::addMenu(QMenu* parent, const Phrase& title)
{
    QMenu* menu = parent ? parent->addMenu(QString()) : m_window->menuBar()->addMenu(QString());
    m_preferences.follow(this, [=] { menu->setTitle(title()); });
    return menu;
}

QAction* Menus::add(QMenu* menu, const char* name, const Phrase& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& action)
{
    QAction* result = menu->addAction(QString(), this, action);
    result->setObjectName(name);
    result->setShortcuts(keys);
    m_preferences.follow(this, [=] { result->setText(text()); });
    return result;
}

void Menus::addChoice(QMenu* menu, const std::string& name, const Phrase& text, const std::function<bool()>& isChosen,
                      const std::function<void()>& choose)
{
    auto* group = menu->findChild<QActionGroup*>();
    QAction* action = add(menu, name.c_str(), text, {}, choose);
    action->setCheckable(true);
    action->setActionGroup(group ? group : new QActionGroup(menu));
    m_preferences.follow(this, [=] { action->setChecked(isChosen()); });
}

} // namespace rigfit
