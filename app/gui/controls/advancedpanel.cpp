#include "app/gui/controls/advancedpanel.h"

#include "app/common/storage/modelfile.h"
#include "app/common/wording/appfault.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/optionvalues.h"
#include "app/common/wording/tr.h"
#include "app/common/wording/typedinput.h"
#include "app/gui/controls/modelpicker.h"
#include "app/gui/controls/scenariopanel.h"
#include "app/gui/controls/settingrules.h"
#include "app/gui/dialogs/filedialogs.h"
#include "app/gui/widgets/choicebox.h"
#include "app/gui/widgets/numberfield.h"
#include "core/base/limits.h"
#include "core/engine/autoplacement.h"
#include "core/plan/fixes.h"

#include <QRegularExpression>

namespace rigfit {
namespace {

using namespace settingRules;

std::optional<Count> rounded(std::optional<double> value)
{
    return value ? std::optional<Count>(std::llround(*value)) : std::nullopt;
}

std::optional<double> asNumber(std::optional<Count> value)
{
    return value ? std::optional(real(*value)) : std::nullopt;
}

std::vector<double> sharesIn(const QLineEdit* field)
{
    static const QRegularExpression separators(QStringLiteral("[,;/ ，]+"));
    const QStringList shares = field->text().split(separators, Qt::SkipEmptyParts);
    return shares.isEmpty() ? std::vector<double>() : sharesFrom(shares.join(u',').toStdString());
}

enum class ProjectorSource : std::uint8_t { None, Estimate, File };

} // namespace

AdvancedPanel::AdvancedPanel(Session& session, Preferences& preferences) : SettingsForm(session, preferences)
{
    setObjectName("advanced");
    addPlacement();
    addVllm();
    addMemory();
    addLlamaCpp();
    addCompanions();
}

void AdvancedPanel::addPlacement()
{
    // A number typed while placement is automatic takes over from what was found.
    const auto byHand = [this](Scenario& scenario) -> Placement& {
        scenario.placement = resolvePlacement(session().scenario());
        return scenario.placement;
    };
    addSwitch(
        "gpu-layers", [] { return Tr::tr("Automatic placement"); }, canOffload,
        [](Scenario& s) -> bool& { return s.placement.automatic; });
    addNumber({"gpu-layers", [] { return Tr::tr("Layers on GPU"); }, canOffload, 0, limits::layers + 1,
               [](const Scenario& s) { return asNumber(s.placement.automatic ? std::nullopt : s.placement.gpuLayers); },
               [=](Scenario& s, std::optional<double> value) { byHand(s).gpuLayers = rounded(value); },
               [this](const Scenario& s) {
                   return Tr::tr("%1 of %2").arg(session().outcome().plan.layout.gpuLayers).arg(slotCount(*s.sized));
               }});
    addNumber(
        {"n-cpu-moe", [] { return Tr::tr("Expert layers in RAM"); }, canMoveExperts, 0, limits::layers + 1,
         [](const Scenario& s) {
             return s.placement.automatic || s.placement.cpuMoeLayers == 0 ? std::nullopt
                                                                           : asNumber(s.placement.cpuMoeLayers);
         },
         [=](Scenario& s, std::optional<double> value) { byHand(s).cpuMoeLayers = rounded(value).value_or(0); },
         [this](const Scenario& s) {
             return Tr::tr("%1 of %2").arg(session().outcome().plan.layout.cpuMoeLayers).arg(s.sized->layers.size());
         }});

    auto* split = new NumberField("tensor-split");
    connect(split, &NumberField::committed, this,
            [this, split] { session().edit([&](Scenario& s) { s.placement.split = sharesIn(split); }); });
    add(
        "tensor-split", [] { return Tr::tr("Tensor split"); }, split, canSplit,
        [this, split](const Scenario& s) {
            split->setText(Format::shares(s.placement.split));
            split->setPlaceholderText(Format::shares(session().outcome().plan.layout.slotsByGpu()));
        });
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

void AdvancedPanel::addMemory()
{
    addNumber({"ram", [] { return Tr::tr("RAM (GiB)"); }, withRam, 1, Format().inUnit(limits::memory),
               [](const Scenario& s) { return Format().inUnit(s.rig.ram.size); },
               [](Scenario& s, std::optional<double> value) {
                   s.rig.ram.size = value ? Format().fromUnit(*value) : Ram().size;
               }});
    auto* kind = new ChoiceBox<std::string>("ram-kind");
    kind->onChosen(this, [this](const std::string& id) {
        session().edit([&](Scenario& s) {
            s.rig.ram = {id, s.rig.ram.size,
                         id == "custom" ? s.rig.ram.bandwidth : session().catalogue().ramNamed(id).bandwidth};
        });
    });
    add(
        "ram", [] { return Tr::tr("Kind of RAM"); }, kind, withRam,
        [this, kind](const Scenario& s) {
            std::vector<std::pair<std::string, QString>> choices;
            for (const RamKind& known : session().catalogue().ramKinds())
                choices.emplace_back(known.id, ramKindName(known));
            choices.emplace_back("custom", Tr::tr("Other"));
            kind->setChoices(choices);
            kind->setValue(s.rig.ram.id);
        });
    addNumber(
        {"ram", [] { return Tr::tr("RAM speed (GB/s)"); },
         [](const Scenario& s) { return withRam(s) && s.rig.ram.id == "custom"; }, limits::leastBandwidth,
         limits::bandwidth, [](const Scenario& s) { return s.rig.ram.bandwidth; },
         [](Scenario& s, std::optional<double> value) { s.rig.ram.bandwidth = value.value_or(Ram().bandwidth); }});

    addSwitch(
        "macos", [] { return Tr::tr("Older macOS (before 26)"); }, onMac,
        [](Scenario& s) -> bool& { return s.rig.olderMacOs; });
    addSize(
        "gpu-limit", [this] { return Tr::tr("GPU limit (%1)").arg(format().unitName()); }, withOneMemory,
        [](Scenario& s) -> std::optional<Bytes>& { return s.rig.gpuLimit; },
        [this](const Scenario& s) { return format().amount(s.rig.allocatable(0)); });
    addSize(
        "in-use", [this] { return Tr::tr("In use (%1)").arg(format().unitName()); }, withGpu,
        [](Scenario& s) -> std::optional<Bytes>& { return s.rig.inUse; },
        [this](const Scenario& s) { return format().amount(s.rig.usedByOthers(0)); });
    addInUseOnOthers();
    addSize(
        "overhead", [this] { return Tr::tr("Overhead (%1)").arg(format().unitName()); }, always,
        [](Scenario& s) -> std::optional<Bytes>& { return s.overhead; },
        [](const Scenario&) { return Tr::tr("estimated"); });
    addNumber({"headroom", [] { return Tr::tr("Headroom (%)"); }, notOnVllm, 0, limits::headroomPercent,
               [](const Scenario& s) { return s.headroomPercent; },
               [](Scenario& s, std::optional<double> value) {
                   s.headroomPercent = value.value_or(Scenario().headroomPercent);
               }});

    addNumber({"min-speed", [] { return Tr::tr("Usable from (tok/s)"); }, always, 0, limits::speed,
               [](const Scenario& s) { return s.leastSpeed; },
               [](Scenario& s, std::optional<double> value) { s.leastSpeed = value; },
               [](const Scenario&) { return Format::plain(usableSpeed); }});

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

void AdvancedPanel::addLlamaCpp()
{
    auto* values = new ChoiceBox<CacheType>("cache-type-v");
    values->onChosen(this, [this](CacheType type) { session().edit([&](Scenario& s) { s.valueCache = type; }); });
    add(
        "cache-type-v", [] { return Tr::tr("Type of V alone"); }, values, notOnVllm,
        [values](const Scenario& s) {
            values->setChoices(cacheChoices(s.engine()));
            values->setValue(s.valueCache);
        });
    addNumber({"ubatch", [] { return Tr::tr("Micro-batch"); }, onRealEngine, 1, limits::microBatch.real(),
               [](const Scenario& s) { return s.microBatch ? std::optional(s.microBatch->real()) : std::nullopt; },
               [](Scenario& s, std::optional<double> value) {
                   s.microBatch = value ? std::optional(Tokens::nearest(*value)) : std::nullopt;
               },
               [](const Scenario& s) { return Format::count(s.activeMicroBatch().count()); }});
    addSwitch(
        "flash-attn", [] { return Tr::tr("Flash attention"); }, onLlamaCpp,
        [](Scenario& s) -> bool& { return s.flashAttention; });
    addSwitch(
        "kv-unified", [] { return Tr::tr("Unified KV cache"); }, onLlamaCpp,
        [](Scenario& s) -> bool& { return s.unifiedCache; });
    addSwitch(
        "swa-full", [] { return Tr::tr("Full cache for window layers"); }, onLlamaCpp,
        [](Scenario& s) -> bool& { return s.fullWindowCache; });
}

void AdvancedPanel::addVllm()
{
    addNumber({"tensor-parallel", [] { return Tr::tr("Tensor parallel"); }, onVllm, 1, limits::gpus,
               [](const Scenario& s) { return asNumber(s.tensorParallel); },
               [](Scenario& s, std::optional<double> value) { s.tensorParallel = rounded(value); },
               [](const Scenario& s) { return Format::count(s.activeTensorParallel()); }});
    addNumber(
        {"gpu-memory-utilization", [] { return Tr::tr("GPU utilization"); }, onVllm, limits::leastUtilization, 1,
         [](const Scenario& s) { return s.utilization; },
         [](Scenario& s, std::optional<double> value) { s.utilization = value.value_or(Scenario().utilization); }});
    addNumber({"max-num-seqs", [] { return Tr::tr("Most sequences"); }, onVllm, 1, limits::sequences,
               [](const Scenario& s) { return asNumber(s.maxSequences); },
               [](Scenario& s, std::optional<double> value) { s.maxSequences = rounded(value); },
               [](const Scenario& s) { return Format::count(s.activeMaxSequences()); }});
}

void AdvancedPanel::addCompanions()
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
        "mmproj", [] { return Tr::tr("Vision projector"); }, projector, notOnVllm,
        [projector](const Scenario& s) {
            std::vector<std::pair<ProjectorSource, QString>> choices{
                {None, Tr::tr("None")}, {Estimate, Tr::tr("From the config")}, {File, Tr::tr("From a file…")}};
            std::erase_if(choices, [&](const auto& choice) { return choice.first == Estimate && !s.model().vision; });
            projector->setChoices(choices);
            const ProjectorSource source = s.projector == s.model().vision ? Estimate : File;
            projector->setValue(s.projector ? source : None);
        });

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
    connect(draft, &Picker::picked, this, [this](const QString& key) {
        const ModelPtr model = session().findModel(key.toStdString());
        session().edit([&](Scenario& s) {
            s.draft = model ? session().sizer()(model, s.engine(), loadableQuant(*model, s.engine())) : nullptr;
        });
    });
    add(
        "draft-model", [] { return Tr::tr("Draft model"); }, draft, always,
        [draft](const Scenario& s) {
            draft->setCurrent(s.draft ? qs(s.draft->model->id) : QStringLiteral("none"),
                              s.draft ? qs(s.draft->model->name) : Tr::tr("None"));
        });

    auto* quant = new ChoiceBox<Quant>("draft-quant");
    quant->onChosen(this, [this](const Quant& chosen) {
        session().edit([&](Scenario& s) { s.draft = session().sizer()(s.draft->model, s.engine(), chosen); });
    });
    add(
        "draft-quant", [] { return Tr::tr("Draft's quant"); }, quant, withDraft,
        [quant](const Scenario& s) {
            quant->setChoices(choicesOf<Quant>(quantsFor(*s.draft->model, s.engine()),
                                               [](const Quant& one) { return qs(one.name); }));
            quant->setValue(s.draft->quant);
        });
}

} // namespace rigfit
