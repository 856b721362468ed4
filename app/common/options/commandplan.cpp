#include "app/common/options/commandplan.h"

#include "app/common/catalogue/modelnames.h"
#include "app/common/catalogue/publishedfiles.h"
#include "app/common/storage/modelfile.h"
#include "app/common/wording/appfault.h"
#include "app/common/wording/tr.h"
#include "core/engine/enginemodel.h"
#include "core/engine/publishedquants.h"
#include "core/quant/published.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace rigfit {
namespace {

bool isOnThisMachine(const std::string& path)
{
    // Windows would log in to the host that a stranger's \\HOST\path names.
    static const QRegularExpression networkPath(QStringLiteral(R"(^[\\/][\\/?])"));
    if (qs(path).contains(networkPath))
        return false;
    const QFileInfo file(qs(path));
    return path != "-" && (file.isFile() || file.isDir());
}

/// A repository's quant and a tag's size follow a colon, where a file's name has a hyphen.
std::string asFileName(const std::string& name)
{
    static const QRegularExpression tag(QStringLiteral(R"(:(?:latest$|(?=[\w.-]+$)))"));
    return qs(name).replace(tag, name.ends_with(":latest") ? QString() : QStringLiteral("-")).toStdString();
}

/// The quant at the end of a name is the file's, so that one before it is part of the model's name.
std::optional<NamedModel> modelOfFile(const std::string& name, const Catalogue& catalogue)
{
    const std::size_t last = name.rfind('-');
    if (last != std::string::npos && !quantInName(name.substr(last), false).empty() &&
        !quantInName(name.substr(0, last), false).empty()) {
        if (auto named = modelInName(name.substr(0, last), catalogue); named && named->isExact)
            return named;
    }
    return modelInName(name, catalogue);
}

/// One of the engine's own at the end of the name, where RigFit writes it, or else the usual spellings anywhere.
std::string quantOfFile(const std::string& name, const Model& model, const EngineModel& engine)
{
    const std::string key = nameKey(name);
    std::string longest;
    for (const Quant& quant : quantsFor(model, engine)) {
        const std::string ending = '-' + nameKey(quant.name);
        const bool endsName = key.ends_with(ending) || key.ends_with(ending + ".gguf");
        if (endsName && quant.name.size() > longest.size() && !contains(key, "-ud" + ending))
            longest = quant.name;
    }
    return longest.empty() ? quantInName(asFileName(name), engine.loadsFormat("MLX4")) : longest;
}

/// An address that no list has still fetches its file.
std::string quantSpelledIn(const ModelArgument& argument, const Model& model, const EngineModel& engine)
{
    const std::string address(after(argument.name, "hf.co/").value_or(argument.name));
    const bool fetches = engine.traits().loadsGguf && isAddress(address) && contains(address, "/") &&
                         plainMixOf(*after(address, ":")) != nullptr;
    return fetches ? address : quantOfFile(argument.name, model, engine);
}

/// The command's flags convert a checkpoint that is not quantized yet.
Quant convertedAsAsked(const Quant& stored, const ModelArgument& argument, const Model& model,
                       const EngineModel& engine)
{
    const std::string& asked = argument.quant.empty() ? argument.numberType : argument.quant;
    return asked.empty() || !isListed(stored.name, "F32 F16 BF16") ? stored : quantNamed(asked, model, engine);
}

} // namespace

CommandPlan::CommandPlan(std::string_view text, const Catalogue& catalogue, const Library& library, Sizer& sizer)
    : m_command(text), m_catalogue(catalogue), m_library(library), m_sizer(sizer)
{
}

Scenario CommandPlan::planned(Scenario scenario)
{
    scenario = withItsFlags(withItsModel(withItsEngine(scenario), true));
    settle(scenario, true);
    validate(scenario);
    return scenario;
}

Scenario CommandPlan::withItsEngine(const Scenario& scenario) const
{
    return withEngine(scenario, m_command.engine(), m_sizer);
}

Scenario CommandPlan::withItsModel(Scenario scenario, bool takesQuant)
{
    const ModelArgument& argument = m_command.files().model;
    if (argument.name.empty()) {
        m_command.addNote({Caveat::CommandNamesNoModel, {scenario.model().name}});
        return scenario;
    }
    const SizedPtr sized = find(argument, takesQuant);
    if (!sized)
        throw Error(AppFault::CommandModelUnknown, {argument.name});
    return withQuant(withModel(scenario, sized->model, m_sizer), sized->quant, m_sizer);
}

Scenario CommandPlan::withItsQuant(const Scenario& scenario) const
{
    const Model& model = scenario.model();
    const EngineModel& engine = scenario.engine();
    if (model.container == Container::Gguf || scenario.quant() != loadableQuant(model, engine))
        return scenario;
    const ModelArgument& argument = m_command.files().model;
    const std::string name = quantOfFile(argument.name, model, engine);
    const auto published = findPublishedQuant(name, model);
    const auto quant = published ? carriedOver(*published, model, engine) : findQuant(name, model, engine);
    const Quant stored = quant.value_or(scenario.quant());
    return withQuant(scenario, m_command.starts(engine) ? convertedAsAsked(stored, argument, model, engine) : stored,
                     m_sizer);
}

Scenario CommandPlan::withItsFlags(const Scenario& scenario)
{
    const bool isOwnEngine = m_command.starts(scenario.engine());
    Scenario own = isOwnEngine ? scenario : withItsEngine(scenario);
    addCompanions(own);
    m_command.applyTo(own);
    if (isOwnEngine)
        return own;
    m_command.settle(own);
    return withQuant(withEngine(own, scenario.engine(), m_sizer), scenario.quant(), m_sizer);
}

SizedPtr CommandPlan::find(const ModelArgument& argument, bool takesQuant)
{
    const EngineModel& engine = m_command.engine();
    const auto sized = [&](const ModelPtr& model, const std::string& quant) {
        if (!takesQuant)
            return m_sizer(model, engine, loadableQuant(*model, engine));
        const Quant stored = quant.empty() ? defaultQuant(*model, engine) : quantNamed(quant, *model, engine);
        return m_sizer(model, engine, convertedAsAsked(stored, argument, *model, engine));
    };
    if (argument.mayBePath && isOnThisMachine(argument.name))
        return sized(asEntryOf(m_library.models, identified(loadModel(qs(argument.name)))), {});
    if (const auto download = findDownload(argument.name, m_catalogue, m_library.models))
        return sized(download->model, download->quant.spec());

    const auto named = modelOfFile(asFileName(argument.name), m_catalogue);
    if (!named)
        return nullptr;
    const bool isItsRepository = isSameName(named->model->location, argument.name);
    const Model& model = *named->model;
    const bool loadsGguf = engine.traits().loadsGguf;
    std::string quant = isItsRepository && !loadsGguf ? "" : quantSpelledIn(argument, model, engine);
    // A checkpoint that names no quant is as it was released, whatever the engine's users would choose.
    if (quant.empty() && !loadsGguf && !engine.traits().loadsCheckpoints && findQuant(model.format, model, engine))
        quant = model.format;
    SizedPtr found = m_catalogue.asFormatOfParent(sized(named->model, quant), m_sizer);
    if (!isItsRepository)
        m_command.addNote({Caveat::ModelMatchedByName, {argument.name, named->model->name}});
    return found;
}

void CommandPlan::addCompanions(Scenario& scenario)
{
    const CommandFiles& files = m_command.files();
    const Model& model = scenario.model();
    const bool wantsProjector = files.fetchesProjector || !files.projector.empty();
    scenario.projector = wantsProjector ? model.vision : scenario.engine().ownProjector(model);
    if (isOnThisMachine(files.projector))
        scenario.projector = loadProjector(qs(files.projector));
    else if (!files.projector.empty() && !scenario.projector)
        m_command.addNote({Caveat::FlagNotUnderstood, {"--mmproj " + files.projector}});

    scenario.draft = files.draft.name.empty() ? nullptr : find(files.draft);
    if (!files.draft.name.empty() && !scenario.draft)
        m_command.addNote({Caveat::DraftNotFound, {files.draft.name}});
}

} // namespace rigfit
