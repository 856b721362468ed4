#include "app/gui/controls/machinepicker.h"

#include "app/common/catalogue/example.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "app/gui/dialogs/entrydialogs.h"
#include "app/gui/style/spacing.h"
#include "app/gui/widgets/plainlabel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace rigfit {
namespace {

/// A number is added to a name that is taken, so that no machine is lost.
std::string unusedName(const std::string& wanted, const Library& library)
{
    std::string name = wanted;
    for (int number = 2; std::ranges::count(library.machines, name, &NamedRig::name) > 0; ++number)
        name = wanted + ' ' + std::to_string(number);
    return name;
}

} // namespace

MachinePicker::MachinePicker(Session& session, Preferences& preferences, Probes probes,
                             const QList<QAction*>& gpuActions)
    : Panel(session, preferences), m_probes(std::move(probes)),
      m_save(button(
          "saveMachine", [] { return Tr::tr("Save"); },
          [this] {
              if (m_last.empty())
                  saveAs();
              else
                  this->session().changeLibrary([&](Library& library) {
                      library.add({m_last, this->session().scenario().rig, m_owned->isChecked()});
                  });
          })),
      m_note(noteLabel("detection"))
{
    auto* menu = new QMenu(this);
    menuAction(
        menu, [] { return Tr::tr("Detect this computer"); }, [this] { detect(&MachinePicker::useDetected); })
        ->setObjectName("detect");
    menuAction(
        menu, [] { return Tr::tr("Save as a new machine…"); }, [this] { saveAs(); })
        ->setObjectName("saveMachineAs");
    m_owned = menuAction(
        menu, [] { return Tr::tr("I own this machine"); },
        [this] {
            this->session().changeLibrary([&](Library& library) {
                for (NamedRig& machine : library.machines)
                    machine.isOwned = machine.name == m_last ? m_owned->isChecked() : machine.isOwned;
            });
        });
    m_owned->setObjectName("ownMachine");
    m_owned->setCheckable(true);
    m_rename = menuAction(menu, [] { return Tr::tr("Rename this machine…"); }, [this] { rename(); });
    m_rename->setObjectName("renameMachine");
    m_remove = menuAction(menu, [] { return Tr::tr("Remove this machine…"); }, [this] { remove(); });
    m_remove->setObjectName("removeMachine");
    menu->addSeparator();
    menu->addActions(gpuActions);
    QToolButton* more =
        iconButton("machineMenu", "three-dots", [] { return Tr::tr("Detect, save or rename machines"); });
    more->setMenu(menu);

    m_machines->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout;
    row->addWidget(m_machines, 1);
    row->addWidget(m_save);
    row->addWidget(more);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(space::line);
    column->addLayout(row);
    column->addWidget(m_note);
    keepWorded([this] { m_machines->setAccessibleName(Tr::tr("Machine")); });

    m_machines->onChosen(this, [this, &session](const std::string& name) {
        const std::vector<NamedRig>& machines = session.library().machines;
        if (const auto chosen = std::ranges::find(machines, name, &NamedRig::name); chosen != machines.end()) {
            m_last = name;
            session.useRig(Rig(chosen->rig));
        }
    });
}

void MachinePicker::detectAtFirstLaunch()
{
    detect(&MachinePicker::keepDetected);
}

void MachinePicker::refresh()
{
    const Library& library = session().library();
    const Rig& rig = session().scenario().rig;
    const auto last = std::ranges::find(library.machines, m_last, &NamedRig::name);
    const std::string name = last != library.machines.end() && last->rig == rig ? m_last : library.nameOf(rig);
    // With other GPUs it is another machine, such as a rig that was picked.
    if (!name.empty() || last == library.machines.end() || last->rig.gpus != rig.gpus)
        m_last = name;

    std::vector<std::pair<std::string, QString>> choices;
    choices.reserve(library.machines.size() + 1);
    for (const NamedRig& machine : library.machines)
        choices.emplace_back(machine.name, qs(machine.name));
    if (name.empty())
        choices.emplace_back(name, m_last.empty() ? Tr::tr("Unsaved machine") : Tr::tr("%1, changed").arg(qs(m_last)));
    m_machines->setChoices(choices);
    m_machines->setValue(name);
    m_save->setVisible(name.empty());
    for (QAction* action : {m_owned, m_rename, m_remove})
        action->setEnabled(!name.empty());
    m_owned->setChecked(std::ranges::any_of(
        library.machines, [&](const NamedRig& machine) { return machine.name == m_last && machine.isOwned; }));

    if (rig != m_saidOf)
        m_said = {};
    showText(m_note, m_said ? m_said() : QString());
}

void MachinePicker::saveAs()
{
    const Rig rig = session().scenario().rig;
    if (const auto name = askForName(this, Tr::tr("Save this machine"), hardwareName(rig).toStdString())) {
        session().changeLibrary([&](Library& library) {
            m_last = unusedName(*name, library);
            library.add({m_last, rig});
        });
    }
}

void MachinePicker::rename()
{
    const std::string old = m_last;
    if (const auto name = askForName(this, Tr::tr("Rename the machine"), old); name && *name != old) {
        session().changeLibrary([&](Library& library) {
            m_last = unusedName(*name, library);
            for (NamedRig& machine : library.machines)
                machine.name = machine.name == old ? m_last : machine.name;
        });
    }
}

void MachinePicker::remove()
{
    const std::string name = m_last;
    if (!confirms(this, Tr::tr("Remove %1 from your machines?").arg(qs(name))))
        return;
    session().changeLibrary([&](Library& library) {
        std::erase_if(library.machines, [&](const NamedRig& machine) { return machine.name == name; });
    });
}

void MachinePicker::detect(void (MachinePicker::*use)(DetectedMachine))
{
    say([] { return Tr::tr("Detecting…"); });
    m_worker.start([devices = session().catalogue().devices(),
                    probes = m_probes](const Worker::Cancelled&) { return detectMachine(devices, probes); },
                   [this, use](DetectedMachine machine) { (this->*use)(std::move(machine)); },
                   [this](const Error& error) {
                       say({});
                       Q_EMIT session().refused(error);
                   });
}

void MachinePicker::useDetected(DetectedMachine machine)
{
    // The user is asked once for each kind of GPU that the catalogue lacks.
    for (const UnknownGpu& unknown : std::exchange(machine.unknownGpus, {})) {
        const std::vector<DevicePtr>& own = session().library().gpus;
        const auto known = std::ranges::find(own, unknown.name.toStdString(), &Device::name);
        if (const auto gpu = known == own.end() ? askForCustomGpu(this, format(), unknown) : gpuOf(*known)) {
            session().changeLibrary([&](Library& library) { library.add(gpu->device); });
            machine.gpus.push_back(*gpu);
        } else {
            machine.unknownGpus.push_back(unknown);
        }
    }
    session().useRig(machine.appliedTo(session().scenario().rig));
    say([machine] { return joinedSentences(machineNotes(machine)); });
}

void MachinePicker::keepDetected(DetectedMachine machine)
{
    Session& owner = session();
    const bool isExample = owner.path().isEmpty() && !owner.canUndo() &&
                           owner.document() == Document{newScenario(owner.catalogue(), owner.sizer())};
    if (machine.gpus.empty() && !machine.ram) {
        say(isExample ? [] { return Tr::tr("Nothing was detected, so this is an example. Pick your own GPU and RAM."); }
                      : Phrase());
        return;
    }

    machine.inUse.clear(); // what happens to run now says nothing of the machine
    const Rig rig = machine.appliedTo({});
    if (owner.library().machines.empty())
        owner.changeLibrary([&](Library& library) { library.add({Tr::tr("This computer").toStdString(), rig, true}); });
    if (!isExample) {
        say({});
        return;
    }
    owner.attempt([&] { owner.reset({newScenario(owner.catalogue(), owner.sizer(), rig)}); });
    say([machine] { return joinedSentences(QStringList{Tr::tr("Detected as below.")} + machineNotes(machine)); });
}

/// It stays until the rig changes.
void MachinePicker::say(const Phrase& note)
{
    m_said = note;
    m_saidOf = session().scenario().rig;
    refresh();
}

} // namespace rigfit
