#pragma once

#include "app/common/machine/detector.h"
#include "app/gui/state/worker.h"
#include "app/gui/widgets/choicebox.h"
#include "app/gui/widgets/panel.h"

class QLabel;

namespace rigfit {

/// Chooses among the user's named machines, and saves, renames, removes and detects them. The plan's rig is never
/// written over one unasked, since a rig is often only tried.
class MachinePicker : public Panel {
public:
    /// `gpuActions` join its menu.
    MachinePicker(Session& session, Preferences& preferences, Probes probes, const QList<QAction*>& gpuActions);

    /// Adds this computer to the machines with no question asked, and plans on it if the plan is still the example.
    void detectAtFirstLaunch();
    bool isDetecting() const { return m_worker.isBusy(); }

private:
    void refresh() override;
    void saveAs();
    void rename();
    void remove();
    void detect(void (MachinePicker::*use)(DetectedMachine));
    void useDetected(DetectedMachine machine);
    void keepDetected(DetectedMachine machine);
    void say(const Phrase& note);

    Probes m_probes;
    ChoiceBox<std::string>* m_machines = new ChoiceBox<std::string>("machine");
    QPushButton* m_save;
    QLabel* m_note;
    QAction* m_owned = nullptr;
    QAction* m_rename = nullptr;
    QAction* m_remove = nullptr;
    std::string m_last; ///< the machine that the rig is, or was changed from
    Phrase m_said;
    Rig m_saidOf;
    Worker m_worker;
};

} // namespace rigfit
