#include "app/gui/documentcontroller.h"

#include "app/common/catalogue/example.h"
#include "app/common/storage/modelfile.h"
#include "app/common/wording/tr.h"
#include "app/gui/dialogs/filedialogs.h"

#include <QAbstractButton>
#include <QFileInfo>
#include <QMessageBox>

namespace rigfit {

DocumentController::DocumentController(QWidget* window, Session& session, Preferences& preferences)
    : m_window(window), m_session(session), m_preferences(preferences), m_autosave(session)
{
}

void DocumentController::restoreLastPlan()
{
    m_autosave.resumeAny();
    for (const QString& path : m_autosave.setAside())
        m_preferences.addRecentPlan(path);
}

void DocumentController::startWith(const QString& path, bool changesScenario)
{
    // A scenario from the command line must not take the place of unsaved changes to a plan's file.
    if (path.isEmpty() && !changesScenario)
        restoreLastPlan();
    else if (path.isEmpty() || !isPlanFile(path))
        m_autosave.resume({});
    else if (changesScenario)
        m_autosave.start();
    else if (m_autosave.resume(path))
        return;
    if (!path.isEmpty())
        open(path);
}

void DocumentController::startNew()
{
    if (mayReplace())
        m_session.reset({newScenario(m_session.catalogue(), m_session.sizer(), m_session.scenario().rig)});
}

void DocumentController::askAndOpen()
{
    const QString path = askWhatToOpen(m_window, Tr::tr("Open a plan or a model"),
                                       Tr::tr("Plans and models") + QStringLiteral(" (*.rigfit *.json *.gguf)"));
    if (!path.isEmpty())
        open(path);
}

void DocumentController::open(const QString& path)
{
    m_session.attempt([&] {
        if (isPlanFile(path)) {
            // Read before asking, so that a bad file costs no question, and again after, as the answer may change it.
            loadPlan(path, m_session.catalogue(), m_session.sizer());
            if (mayReplace()) {
                m_session.open(path);
                m_preferences.addRecentPlan(m_session.path());
            }
            return;
        }
        try {
            Model model = loadModel(path);
            m_session.import([&] { return std::move(model); });
        } catch (const Error& error) {
            if (error.code() != Fault::IsProjector)
                throw;
            m_session.edit([&](Scenario& scenario) { scenario.projector = loadProjector(path); });
        }
    });
}

bool DocumentController::save()
{
    const QString path = m_session.path();
    if (path.isEmpty())
        return saveAs();
    if (const QByteArray digest = digestOf(path); digest.isEmpty() || digest == m_session.origin().digest)
        return saveTo(path);
    if (!reportingErrors(m_window, [&] { refuseUnlessReplaceable(path, m_session.catalogue()); }))
        return false;
    QMessageBox question(
        QMessageBox::Warning, QStringLiteral("RigFit"),
        Tr::tr("%1 has changed on disk since this window opened or saved it. Replacing it loses those changes.")
            .arg(QFileInfo(path).fileName()),
        QMessageBox::Save | QMessageBox::Yes | QMessageBox::Cancel, m_window);
    question.setTextFormat(Qt::PlainText);
    question.button(QMessageBox::Save)->setText(Tr::tr("Save as…"));
    question.button(QMessageBox::Yes)->setText(Tr::tr("Replace"));
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return (answer == QMessageBox::Save && saveAs()) || (answer == QMessageBox::Yes && saveTo(path));
}

bool DocumentController::saveAs()
{
    const QString path = askWhereToSavePlan(
        m_window, m_session.path().isEmpty() ? QStringLiteral("plan") : QFileInfo(m_session.path()).completeBaseName());
    return !path.isEmpty() && saveTo(path);
}

bool DocumentController::prepareToClose()
{
    // An untitled plan with no pins is scratch work, for which coming back next time is enough.
    const bool isScratch = m_session.path().isEmpty() && m_session.document().pinned.empty();
    const bool isKept = m_autosave.flush();
    if (!m_session.isModified() || (isScratch && isKept))
        return true;
    if (!askToSave())
        return false;
    m_autosave.flush(Autosave::Changes::Discard);
    return true;
}

bool DocumentController::saveTo(const QString& path)
{
    return reportingErrors(m_window, [&] {
        savePlan(path, m_session.document(), m_session.catalogue());
        m_session.markSaved(path);
        m_preferences.addRecentPlan(path);
    });
}

bool DocumentController::mayReplace()
{
    const bool pinsOnlyHere = m_session.path().isEmpty() && !m_session.document().pinned.empty();
    return !(m_session.isModified() || pinsOnlyHere) || askToSave();
}

bool DocumentController::askToSave()
{
    const auto answer =
        QMessageBox::question(m_window, QStringLiteral("RigFit"), Tr::tr("This plan has unsaved changes. Save them?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace rigfit
