#include "app/gui/state/session.h"

#include "app/common/catalogue/example.h"
#include "app/common/options/commandplan.h"
#include "app/common/storage/modelidentity.h"
#include "app/common/wording/problems.h"
#include "core/engines/registry.h"
#include "core/plan/speedups.h"

#include <QFileInfo>

namespace rigfit {

Session::Session(const QString& dataFolder)
    : m_store(dataFolder, m_catalogue, m_sizer), m_document{newScenario(m_catalogue, m_sizer)}, m_saved(m_document),
      m_outcome(m_document.scenario)
{
    reloadLibrary();
}

std::vector<DevicePtr> Session::devices() const
{
    std::vector<DevicePtr> all = m_catalogue.devices();
    std::ranges::copy(m_library.gpus, std::back_inserter(all));
    return all;
}

ModelPtr Session::findModel(std::string_view id) const
{
    const ModelPtr builtIn = m_catalogue.findModel(id);
    return builtIn ? builtIn : m_library.findModel(id);
}

std::vector<Pin> Session::pins() const
{
    std::vector<Pin> all = m_document.pinned;
    for (Pin& pin : all)
        pin.scenario = calibrated(pin.scenario);
    return all;
}

std::vector<Measurement> Session::measurementsOnCurve() const
{
    std::vector<Measurement> onCurve;
    for (const auto* measurements : {&m_published.ofModel(scenario().model().id), &m_library.measurements})
        std::ranges::copy_if(*measurements, std::back_inserter(onCurve),
                             [&](const Measurement& one) { return isOfSetup(one, m_outcome); });
    return onCurve;
}

bool Session::edit(const std::function<void(Scenario&)>& change, Gesture gesture)
{
    const bool done = attempt([&] {
        Document document = m_document;
        change(document.scenario);
        if (const Rig& rig = document.scenario.rig; rig.gpus != m_document.scenario.rig.gpus)
            document.scenario = withEngineFor(rig, document.scenario, m_sizer);
        document.scenario.calibrations.reset();
        commit(std::move(document), gesture);
    });
    if (!done)
        Q_EMIT changed(); // puts the control that asked back to the plan's value
    return done;
}

bool Session::use(const Scenario& scenario)
{
    return edit([&](Scenario& edited) { edited = scenario; });
}

bool Session::useModel(const ModelPtr& model)
{
    // The layers that were in RAM were the old model's. Without them the new one would seem too big.
    const bool offloads = m_outcome.plan.layout.offloads();
    return edit([&](Scenario& edited) {
        edited = withModel(edited, model, m_sizer);
        edited = offloads ? placingItself(edited) : edited;
    });
}

bool Session::useQuant(const Quant& quant)
{
    return edit([&](Scenario& edited) { edited = withQuant(edited, quant, m_sizer); });
}

bool Session::useGpus(const std::vector<Gpu>& gpus)
{
    return edit([&](Scenario& edited) { edited = withGpus(edited, gpus); });
}

bool Session::useRig(const Rig& rig)
{
    return edit([&](Scenario& edited) { edited = withRig(edited, rig, m_sizer); });
}

bool Session::isPinned() const
{
    return std::ranges::count(m_document.pinned, m_document.scenario, &Pin::scenario) > 0;
}

bool Session::canPin() const
{
    return std::ssize(m_document.pinned) < mostPinned && !isPinned();
}

void Session::pin()
{
    if (!canPin())
        return;
    Document document = m_document;
    document.pinned.push_back({document.scenario});
    commit(std::move(document), Gesture::Single);
}

void Session::unpin(std::size_t index)
{
    Document document = m_document;
    document.pinned.erase(document.pinned.begin() + static_cast<std::ptrdiff_t>(index));
    commit(std::move(document), Gesture::Single);
}

void Session::renamePin(std::size_t index, const std::string& name)
{
    Document document = m_document;
    document.pinned.at(index).name = name;
    commit(std::move(document), Gesture::Single);
}

void Session::undo()
{
    show(m_history.undo(m_document));
}

void Session::redo()
{
    show(m_history.redo(m_document));
}

void Session::reset(Document document, const PlanOrigin& origin)
{
    document = withOwnModels(std::move(document), m_library.models, m_sizer);
    document.scenario.calibrations.reset();
    for (Pin& pin : document.pinned)
        pin.scenario.calibrations.reset();
    m_history = {};
    m_saved = origin.isModified ? std::nullopt : std::optional(document);
    m_path = origin.path;
    m_digest = origin.digest;
    show(std::move(document));
    reportUnread(m_document.unread);
}

void Session::open(const QString& path)
{
    // The digest first, so that a change between the two is asked about and not missed.
    const PlanOrigin origin{QFileInfo(path).absoluteFilePath(), digestOf(path)};
    reset(loadPlan(path, m_catalogue, m_sizer), origin);
}

void Session::markSaved(const QString& path)
{
    m_saved = m_document;
    m_path = path;
    m_digest = digestOf(path);
    Q_EMIT changed();
}

bool Session::changeLibrary(const std::function<void(Library&)>& change)
{
    return attempt([&] { adopt(m_store.update(change)); });
}

void Session::reloadLibrary()
{
    if (QFileInfo(m_store.path()).lastModified() == m_libraryTime)
        return;
    try {
        adopt(m_store.load());
    } catch (const Error& error) {
        m_libraryFault = error;
    }
}

bool Session::import(const std::function<Model()>& load)
{
    return attempt([&] {
        const ModelPtr model = asEntryOf(m_library.models, identified(load()));
        plan(withModel(m_document.scenario, model, m_sizer)); // a model that cannot be planned is not kept
        useModel(model);
        changeLibrary([&](Library& library) { library.add(model); });
    });
}

void Session::useAndKeep(Scenario scenario)
{
    if (!m_catalogue.findModel(scenario.model().id)) {
        const ModelPtr entry = asEntryOf(m_library.models, scenario.sized->model);
        if (entry != findModel(entry->id))
            changeLibrary([&](Library& library) { library.add(entry); });
        scenario.sized = m_sizer(entry, scenario.engine(), scenario.quant());
    }
    use(scenario);
}

void Session::useCommand(std::string_view text)
{
    attempt([&] {
        CommandPlan command(text, m_catalogue, m_library, m_sizer);
        const Outcome outcome(command.planned(m_document.scenario)); // a model that cannot be planned is not kept
        if (outcome.scenario.model().id == scenario().model().id)
            use(outcome.scenario);
        else
            useAndKeep(outcome.scenario);
        Q_EMIT readCommand(command.notes());
    });
}

void Session::renameModel(const ModelPtr& model, const std::string& name)
{
    Model renamed = *model;
    renamed.name = name;
    const auto replacement = std::make_shared<const Model>(std::move(renamed));
    if (changeLibrary([&](Library& library) { library.add(replacement); }) && scenario().model().id == replacement->id)
        edit([&](Scenario& edited) { edited.sized = m_sizer(replacement, edited.engine(), edited.quant()); });
}

bool Session::attempt(const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const Error& error) {
        Q_EMIT refused(error);
        return false;
    }
}

Scenario Session::calibrated(Scenario scenario) const
{
    scenario.calibrations = m_calibrations;
    return scenario;
}

void Session::commit(Document document, Gesture gesture)
{
    if (document == m_document) {
        Q_EMIT changed(); // a control may hold another spelling of the same value
        return;
    }
    Outcome outcome(calibrated(document.scenario));
    m_history.record(m_document, gesture);
    m_document = std::move(document);
    m_outcome = std::move(outcome);
    Q_EMIT changed();
}

void Session::show(Document document)
{
    m_outcome = Outcome(calibrated(document.scenario));
    m_document = std::move(document);
    Q_EMIT changed();
}

void Session::adopt(Library library)
{
    // Keeping the models that are unchanged keeps their sizes, and the plan's pointer to one.
    for (ModelPtr& model : library.models) {
        if (const ModelPtr known = m_library.findModel(model->id); known && *known == *model)
            model = known;
    }
    if (library.unread != m_library.unread)
        reportUnread(library.unread);
    m_library = std::move(library);
    m_libraryFault.reset();
    m_libraryTime = QFileInfo(m_store.path()).lastModified();
    m_calibrations = std::make_shared<const Calibrations>(calibrate(m_library.measurements));
    m_outcome = Outcome(calibrated(m_document.scenario));
    Q_EMIT libraryChanged();
    Q_EMIT changed();
}

void Session::reportUnread(const UnreadEntries& unread)
{
    if (!unread.isEmpty())
        Q_EMIT noticed([unread] { return describe(unread); });
}

} // namespace rigfit
