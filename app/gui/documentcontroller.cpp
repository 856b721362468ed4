#include "app/gui/documentcontroller.h"

#include "app/common/example.h"
#include "app/common/modelfile.h"
#include "app/common/tr.h"
#include "app/gui/dialogs/filedialogs.h"

#include <QDir>
#include <QMessageBox>

namespace rigfit {

DocumentController::DocumentController(QWidget* window, Session& session, Preferences& preferences)
    : m_window(window), m_session(session), m_preferences(preferences)
{
}

void DocumentController::restoreLastPlan()
{
    if (QFileInfo::exists(m_session.lastPlanPath()))
        m_session.attempt(
            [&] { m_session.reset(loadPlan(m_session.lastPlanPath(), m_session.catalogue(), m_session.sizer())); });
}

void DocumentController::startNew()
{
    if (mayReplace())
        m_session.reset({exampleScenario(m_session.catalogue(), m_session.sizer())});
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
            const auto read = [&] { return loadPlan(path, m_session.catalogue(), m_session.sizer()); };
            read();
            if (mayReplace()) {
                m_session.reset(read(), QFileInfo(path).absoluteFilePath());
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
    return m_session.path().isEmpty() ? saveAs() : saveTo(m_session.path());
}

bool DocumentController::saveAs()
{
    const QString path = askWhereToSavePlan(
        m_window, m_session.path().isEmpty() ? QStringLiteral("plan") : QFileInfo(m_session.path()).completeBaseName());
    return !path.isEmpty() && saveTo(path);
}

bool DocumentController::prepareToClose()
{
    const bool untitled = m_session.path().isEmpty();
    if (m_session.isModified() && (!untitled || !m_session.document().pinned.empty()) && !askToSave())
        return false;
    QDir().mkpath(QFileInfo(m_session.lastPlanPath()).path());
    const bool kept =
        m_session.attempt([&] { savePlan(m_session.lastPlanPath(), m_session.document(), m_session.catalogue()); });
    return kept || !untitled || !m_session.isModified() || !m_session.document().pinned.empty() || askToSave();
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
