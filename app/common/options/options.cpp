#include "app/common/options/options.h"

#include "app/common/catalogue/devicenames.h"
#include "app/common/catalogue/example.h"
#include "app/common/catalogue/modelnames.h"
#include "app/common/catalogue/publishedfiles.h"
#include "app/common/options/commandplan.h"
#include "app/common/options/commandspelling.h"
#include "app/common/options/inuseoption.h"
#include "app/common/options/optiontable.h"
#include "app/common/storage/modelfile.h"
#include "app/common/wording/appfault.h"
#include "app/common/wording/optionvalues.h"
#include "app/common/wording/tr.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/engine/publishedquants.h"
#include "core/engine/request.h"
#include "core/engines/registry.h"
#include "core/engines/vllm/settings.h"

#include <QFileInfo>

namespace rigfit {
namespace {

constexpr Names<bool, 2> olderMacOsNames{{"recent", "older"}};

std::string dashed(const char* name)
{
    return std::string("--") + name;
}

bool looksLikePath(const std::string& name)
{
    return contains(name, "/") || contains(name, "\\") || name.ends_with(".json") || name.ends_with(".gguf");
}

/// A path comes before an address that is spelt like it.
std::optional<Download> downloadNamed(const std::optional<std::string>& name, const Catalogue& catalogue,
                                      const Library& library)
{
    return !name || QFileInfo::exists(qs(*name)) ? std::nullopt : findDownload(*name, catalogue, library.models);
}

/// A catalogue id, a path, the name of one of the user's models, or any other name of one in the catalogue.
NamedModel modelNamed(const char* option, const std::string& name, const Catalogue& catalogue, const Library& library)
{
    if (ModelPtr model = catalogue.findModel(name))
        return {model};
    if (QFileInfo::exists(qs(name)) || name == "-")
        return {asEntryOf(library.models, identified(loadModel(qs(name))))};
    if (ModelPtr model = library.findModel(name))
        return {model};
    if (looksLikePath(name) && !isOnTheHub(name))
        return {identified(loadModel(qs(name)))};
    return modelCalled(option, name, catalogue);
}

std::vector<Gpu> gpusNamed(std::span<const std::string> specs, const Catalogue& catalogue, const Library& library)
{
    std::vector<Gpu> gpus;
    for (const std::string& spec : specs) {
        const auto own =
            std::ranges::find(library.gpus, nameKey(spec), [](const DevicePtr& gpu) { return nameKey(gpu->name); });
        if (own != library.gpus.end() && nameKey(spec) != "none")
            gpus.push_back(gpuOf(*own));
        else if (!meansNoGpu(spec))
            gpus.push_back(catalogue.gpuNamed(spec));
    }
    return gpus;
}

CacheType cacheTypeCalled(const char* option, std::string_view name)
{
    const std::vector<std::string> known(cacheTypeNames.spellings.begin(), cacheTypeNames.spellings.end());
    return cacheTypeNames.values()[NameMatcher(known).choose(option, name)];
}

} // namespace

ScenarioOptions::ScenarioOptions(const QCommandLineParser& parser, QString planPath) : m_planPath(std::move(planPath))
{
    for (const OptionSpec& option : scenarioOptionTable()) {
        if (!parser.isSet(qs(option.name)))
            continue;
        std::vector<std::string>& values = m_given[option.name];
        if (*option.value != '\0')
            std::ranges::transform(parser.values(qs(option.name)), std::back_inserter(values), &QString::toStdString);
    }
    if (const QFileInfo file(m_planPath); (file.isFile() || file.isDir()) && !isPlanFile(m_planPath)) {
        if (value("model"))
            throw Error(AppFault::OptionsConflict, {"--model", m_planPath.toStdString()});
        // With its folder, so that it is not taken for a catalogue id.
        m_given["model"] = {(file.path() + u'/' + file.fileName()).toStdString()};
        m_planPath.clear();
    }
}

std::optional<std::string> ScenarioOptions::value(const char* name) const
{
    const auto given = m_given.find(name);
    return given == m_given.end() ? std::nullopt : std::optional(given->second.back());
}

Document ScenarioOptions::read(const Catalogue& catalogue, const Library& library, Sizer& sizer)
{
    Document document =
        m_planPath.isEmpty()
            ? Document{value("model") ? exampleAwaitingModel(catalogue) : exampleScenario(catalogue, sizer)}
            : withOwnModels(loadPlan(m_planPath, catalogue, sizer), library.models, sizer);
    Scenario& scenario = document.scenario;
    if (const auto pinned = value("pinned"))
        scenario = document.pinned[countFrom("pinned", *pinned, 1, std::ssize(document.pinned)) - 1].scenario;
    if (value("command")) {
        scenario = withCommand(scenario, catalogue, library, sizer);
    } else {
        scenario = withModelAndEngine(scenario, catalogue, library, sizer);
        readRig(scenario, catalogue, library);
        readChanges(scenario, catalogue, library, sizer);
    }
    validate(scenario);

    scenario.calibrations = std::make_shared<const Calibrations>(calibrate(library.measurements));
    for (Pin& pin : document.pinned)
        pin.scenario.calibrations = scenario.calibrations;
    return document;
}

void ScenarioOptions::refuseObstacle(Scenario scenario) const
{
    if (!m_planPath.isEmpty() && m_given.size() == m_given.count("pinned"))
        return;
    // GPUs that were named are not left idle in silence.
    if (value("gpu") && !scenario.isGiven(vllm::tensorParallel) && !scenario.rig.gpus.empty())
        scenario.settings.set(vllm::tensorParallel, real(vllm::gpusForEachStage(scenario)));
    if (const auto obstacle = scenario.engine().obstacleTo(scenario))
        throw Error(*obstacle);
}

Scenario ScenarioOptions::withCommand(Scenario scenario, const Catalogue& catalogue, const Library& library,
                                      Sizer& sizer)
{
    CommandPlan command(*value("command"), catalogue, library, sizer);
    const bool givesModel = value("model") || typedModel();
    scenario = command.withItsEngine(scenario);
    if (!givesModel)
        scenario = command.withItsModel(scenario, !value("quant"));
    scenario = withModelAndEngine(scenario, catalogue, library, sizer);
    if (givesModel && !value("quant"))
        scenario = command.withItsQuant(scenario);
    readRig(scenario, catalogue, library);

    const Scenario before = scenario;
    scenario = command.withItsFlags(scenario);
    resetWhatOverrules(m_given, scenario);
    readChanges(scenario, catalogue, library, sizer);
    command.settle(scenario, !value("context"));
    makeRoomForRequest(scenario); // the engine may have chosen another context
    m_commandNotes = command.notes();
    spellOutCommand(m_given, before, scenario, catalogue, !m_planPath.isEmpty());
    return scenario;
}

void ScenarioOptions::readChanges(Scenario& scenario, const Catalogue& catalogue, const Library& library,
                                  Sizer& sizer) const
{
    readWorkload(scenario);
    readSettings(m_given, scenario);
    makeRoomForRequest(scenario);
    readCompanions(scenario, catalogue, library, sizer);
}

ModelPtr ScenarioOptions::typedModel() const
{
    const std::span names(typedOptions);
    const auto given = std::ranges::find_if(names, [&](const char* name) { return m_given.contains(name); });
    if (given == names.end())
        return nullptr;
    if (value("model"))
        throw Error(AppFault::OptionsConflict, {"--model", dashed(*given)});
    const auto required = [&](const char* name, Count most, Parse parse = parseNumber) {
        if (!value(name))
            throw Error(AppFault::OptionMissing, {dashed(name)});
        return countFrom(name, *value(name), 1, most, parse);
    };
    TypedShape shape{.parameters = required("parameters", limits::parameters, parseParameters),
                     .layers = required("layers", limits::layers),
                     .kvHeads = required("kv-heads", limits::heads),
                     .headDim = required("head-dim", limits::headSize)};
    if (value("active-parameters"))
        shape.activeParameters = required("active-parameters", shape.parameters, parseParameters);
    Model model = rigfit::typedModel(shape);
    model.name = plainNumber(std::round(real(shape.parameters) / 1e7) / 100) + 'B';
    return identified(std::move(model));
}

Scenario ScenarioOptions::withModelAndEngine(Scenario scenario, const Catalogue& catalogue, const Library& library,
                                             Sizer& sizer) const
{
    const Rig rig{.gpus = value("gpu") ? gpusNamed(m_given.at("gpu"), catalogue, library) : std::vector<Gpu>()};
    const auto engine = value("engine");
    scenario =
        engine ? withEngine(scenario, engineNamed("--engine", *engine), sizer) : withEngineFor(rig, scenario, sizer);
    const bool keepsEngine = engine || rig.genericOnlyDevice() != nullptr;
    ModelPtr model = typedModel();
    std::optional<std::string> quant = value("quant");
    if (const auto download = downloadNamed(value("model"), catalogue, library)) {
        // --quant replaces the file, which the engine then need not load.
        scenario = quant && keepsEngine ? withModel(scenario, download->model, sizer)
                                        : withDownload(scenario, *download, sizer, keepsEngine);
    } else if (const auto name = value("model")) {
        const NamedModel named = modelNamed("--model", *name, catalogue, library);
        model = named.model;
        if (!quant && !named.quant.empty())
            quant = named.quant;
    }
    if (model)
        scenario = withModel(scenario, model, sizer);
    if (quant)
        return withQuant(scenario, quantNamed(*quant, scenario.model(), scenario.engine()), sizer);
    return model ? withQuant(scenario, defaultQuant(*model, scenario.engine()), sizer) : scenario;
}

void ScenarioOptions::readRig(Scenario& scenario, const Catalogue& catalogue, const Library& library) const
{
    if (value("gpu"))
        scenario = withGpus(scenario, gpusNamed(m_given.at("gpu"), catalogue, library));
    Rig& rig = scenario.rig;
    if (const auto ram = value("ram"))
        rig.ram = catalogue.ramNamed(*ram);
    if (const auto backend = value("backend"))
        rig.backend = backendNames.parse("--backend", *backend);
    if (const auto size = value("in-use"))
        readInUse(*size, rig);
    if (const auto size = value("gpu-limit"))
        rig.gpuLimit = capacityFrom("--gpu-limit", *size);
    if (const auto macOs = value("macos"))
        rig.olderMacOs = olderMacOsNames.parse("--macos", *macOs);
}

void ScenarioOptions::readWorkload(Scenario& scenario) const
{
    if (const auto text = value("context"))
        scenario.context = Tokens(countFrom("context", *text, 1, limits::context.count(), parseTokens));
    if (const auto text = value("batch"))
        scenario.batch = countFrom("batch", *text, 1, limits::batch);
    if (const auto text = value("cache-type-k"))
        scenario.cache.keys = cacheTypeCalled("--cache-type-k", *text);
    if (const auto text = value("cache-type-v"))
        scenario.cache.values = cacheTypeCalled("--cache-type-v", *text);
}

void ScenarioOptions::makeRoomForRequest(Scenario& scenario) const
{
    if (!value("context") && (value("prompt") || value("answer")))
        scenario.context = std::max(scenario.context, std::min(lengthAsked(scenario), limits::context));
}

void ScenarioOptions::readCompanions(Scenario& scenario, const Catalogue& catalogue, const Library& library,
                                     Sizer& sizer) const
{
    if (const auto projector = value("mmproj")) {
        scenario.projector = *projector == "auto" ? scenario.model().vision : loadProjector(qs(*projector));
        if (!scenario.projector)
            throw Error(AppFault::NoVisionTower);
    }
    ModelPtr draft = scenario.draft ? scenario.draft->model : nullptr;
    const auto name = value("draft-model");
    auto quant = value("draft-quant");
    const auto download = downloadNamed(name, catalogue, library);
    if (download) {
        draft = download->model;
    } else if (name) {
        const NamedModel named = modelNamed("--draft-model", *name, catalogue, library);
        draft = named.model;
        if (!quant && !named.quant.empty())
            quant = named.quant;
    }
    if (quant && !draft)
        throw Error(AppFault::OptionMissing, {"--draft-model"});
    const EngineModel& engine = scenario.engine();
    if (const auto file = download && !quant ? carriedOver(download->quant, *draft, engine) : std::nullopt)
        scenario.draft = sizer(draft, engine, *file);
    else if (name || quant)
        scenario.draft =
            sizer(draft, engine, quant ? quantNamed(*quant, *draft, engine) : defaultQuant(*draft, engine));
}

} // namespace rigfit
