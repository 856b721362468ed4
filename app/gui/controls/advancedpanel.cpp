#include "app/gui/controls/advancedpanel.h"

#include "app/common/storage/modelfile.h"
#include "app/common/wording/appfault.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/settingwords.h"
#include "app/common/wording/tr.h"
#include "app/common/wording/typedinput.h"
#include "app/gui/controls/modelpicker.h"
#include "app/gui/controls/scenariopanel.h"
#include "app/gui/dialogs/filedialogs.h"
#include "app/gui/widgets/choicebox.h"
#include "app/gui/widgets/numberfield.h"
#include "core/base/limits.h"
#include "core/engine/copyquants.h"
#include "core/engine/request.h"

namespace rigfit {
namespace {

bool withGpu(const Scenario& scenario)
{
    return !scenario.rig.gpus.empty();
}

bool withOneMemory(const Scenario& scenario)
{
    return scenario.rig.hasOneMemory();
}

bool onMac(const Scenario& scenario)
{
    return withGpu(scenario) && scenario.rig.gpus.front().device->vendor == Vendor::Apple;
}

enum class ProjectorSource : std::uint8_t { None, Estimate, File };

} // namespace

AdvancedPanel::AdvancedPanel(Session& session, Preferences& preferences) : SettingsForm(session, preferences)
{
    setObjectName("advanced");
    for (const SettingWords& words : settingWords()) {
        const std::string_view key = words.key;
        if (!isRequestLength(words) && key != demand::minSpeed.key &&
            key != demand::maxFirstToken.key) // in plain sight
            addSetting(words);
    }
    addValueCache();
    addRig();
    addProjector();
    addDraft();
}

void AdvancedPanel::addInUseOnOthers()
{
    auto* field = new NumberField("in-use-on-others");
    const auto typedSizes = [this, field] {
        const std::string name = field->accessibleName().toStdString();
        std::vector<Bytes> sizes;
        for (const QString& item : field->text().trimmed().split(u'/', Qt::SkipEmptyParts)) {
            const auto amount = typedNumber(item);
            if (!amount)
                throw Error(Fault::NotANumber, {name, field->text().toStdString(), "2 / 0"});
            sizes.push_back(format().fromUnit(inRange(name.c_str(), *amount, 0.0, format().inUnit(limits::memory))));
        }
        if (const Count others = std::ssize(session().scenario().rig.gpus) - 1; std::ssize(sizes) > others)
            throw Error(AppFault::MoreValuesThanGpus, {name, Count{std::ssize(sizes)}, others});
        return sizes;
    };
    connect(field, &NumberField::committed, this,
            [this, typedSizes] { session().edit([&](Scenario& s) { s.rig.inUseOnOthers = typedSizes(); }); });
    add(
        "in-use", [this] { return Tr::tr("In use, other GPUs (%1)").arg(format().unitName()); }, field,
        [](const Scenario& s) { return s.rig.gpus.size() > 1; },
        [this, field](const Scenario& s) {
            QStringList amounts;
            for (std::size_t gpu = 1; gpu < s.rig.gpus.size(); ++gpu)
                amounts << format().amount(s.rig.usedByOthers(gpu));
            field->setPlaceholderText(amounts.join(QStringLiteral(" / ")));
            field->setText(s.rig.inUseOnOthers.empty() ? QString() : field->placeholderText());
        });
}

void AdvancedPanel::addRig()
{
    addSwitch(
        "macos", [] { return Tr::tr("Older macOS (before 26)"); }, onMac,
        [](const Scenario& s) { return s.rig.olderMacOs; }, [](Scenario& s, bool on) { s.rig.olderMacOs = on; });
    addSize(
        "gpu-limit", [this] { return Tr::tr("GPU limit (%1)").arg(format().unitName()); }, withOneMemory,
        [](Scenario& s) -> std::optional<Bytes>& { return s.rig.gpuLimit; },
        [this](const Scenario& s) { return format().amount(s.rig.allocatable(0)); });
    addSize(
        "in-use", [this] { return Tr::tr("In use (%1)").arg(format().unitName()); }, withGpu,
        [](Scenario& s) -> std::optional<Bytes>& { return s.rig.inUse; },
        [this](const Scenario& s) { return format().amount(s.rig.usedByOthers(0)); });
    addInUseOnOthers();

    auto* backend = new ChoiceBox<std::optional<Backend>>("backend");
    backend->onChosen(
        this, [this](std::optional<Backend> chosen) { session().edit([&](Scenario& s) { s.rig.backend = chosen; }); });
    add(
        "backend", [] { return Tr::tr("Backend"); }, backend, withGpu,
        [backend](const Scenario& s) {
            std::vector<std::pair<std::optional<Backend>, QString>> choices{{std::nullopt, Tr::tr("The vendor's own")}};
            for (const Backend one : backendNames.values()) {
                if (runsOn(one, s.rig.gpus.front().device->vendor) || one == s.rig.backend)
                    choices.emplace_back(one, qs(backendNames[one]));
            }
            backend->setChoices(choices);
            backend->setValue(s.rig.backend);
        });
}

void AdvancedPanel::addValueCache()
{
    auto* values = new ChoiceBox<CacheType>("cache-type-v");
    values->onChosen(this, [this](CacheType type) { session().edit([&](Scenario& s) { s.cache.values = type; }); });
    add(
        "cache-type-v", [] { return Tr::tr("V cache type"); }, values,
        [](const Scenario& s) { return s.engine().traits().takesUnequalCaches; },
        [values](const Scenario& s) {
            values->setChoices(cacheChoices(s.engine()));
            values->setValue(s.cache.values);
        });
}

void AdvancedPanel::addProjector()
{
    using enum ProjectorSource;
    auto* projector = new ChoiceBox<ProjectorSource>("mmproj");
    projector->onChosen(this, [this](ProjectorSource source) {
        const QString path = source == File
                                 ? askWhatToOpen(this, Tr::tr("Vision projector"), QStringLiteral("GGUF (*.gguf)"))
                                 : QString();
        session().edit([&](Scenario& s) {
            if (source != File)
                s.projector = source == Estimate ? s.model().vision : std::nullopt;
            else if (!path.isEmpty())
                s.projector = loadProjector(path);
        });
        refresh();
    });
    add(
        "mmproj", [] { return Tr::tr("Vision projector"); }, projector,
        [](const Scenario& s) { return s.engine().traits().takesProjector || s.projector; },
        [projector](const Scenario& s) {
            std::vector<std::pair<ProjectorSource, QString>> choices{
                {None, Tr::tr("None")}, {Estimate, Tr::tr("From the config")}, {File, Tr::tr("From a file…")}};
            std::erase_if(choices, [&](const auto& choice) { return choice.first == Estimate && !s.model().vision; });
            projector->setChoices(choices);
            const ProjectorSource source = s.projector == s.model().vision ? Estimate : File;
            projector->setValue(s.projector ? source : None);
        });
}

void AdvancedPanel::addDraft()
{
    auto* draft = new Picker("draft-model");
    const auto listModels = [this, draft] {
        draft->setItems([this] {
            std::vector<Picker::Item> items = modelItems(session());
            items.insert(items.begin(), {QStringLiteral("none"), Tr::tr("None")});
            return items;
        });
    };
    keepWorded(listModels);
    connect(&session(), &Session::libraryChanged, this, listModels);
    connect(draft, &Picker::unmatched, &session(), &Session::refused);
    connect(draft, &Picker::picked, this, [this](const QString& key) {
        const ModelPtr model = session().findModel(key.toStdString());
        session().edit([&](Scenario& s) {
            s.draft = model ? session().sizer()(model, s.engine(), loadableQuant(*model, s.engine())) : nullptr;
        });
    });
    add(
        "draft-model", [] { return Tr::tr("Draft model"); }, draft,
        [](const Scenario& s) { return s.engine().traits().takesDraft || s.draft; },
        [draft](const Scenario& s) {
            draft->setCurrent(s.draft ? qs(s.draft->model->listedId()) : QStringLiteral("none"),
                              s.draft ? qs(s.draft->model->name) : Tr::tr("None"));
        });

    auto* quant = new ChoiceBox<Quant>("draft-quant");
    quant->onChosen(this, [this](const Quant& chosen) {
        session().edit([&](Scenario& s) { s.draft = session().sizer()(s.draft->model, s.engine(), chosen); });
    });
    add(
        "draft-quant", [] { return Tr::tr("Draft's quant"); }, quant,
        [](const Scenario& s) { return s.draft != nullptr; },
        [quant](const Scenario& s) {
            std::vector<Quant> quants = quantsFor(*s.draft->model, s.engine());
            std::ranges::copy(copyQuantsFor(*s.draft->model, s.engine()), std::back_inserter(quants));
            if (std::ranges::count(quants, s.draft->quant) == 0)
                quants.push_back(s.draft->quant);
            quant->setChoices(choicesOf<Quant>(quants, quantName));
            quant->setValue(s.draft->quant);
        });
}

} // namespace rigfit
