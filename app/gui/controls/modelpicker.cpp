#include "app/gui/controls/modelpicker.h"

#include "app/common/catalogue/example.h"
#include "app/common/catalogue/modelnames.h"
#include "app/common/catalogue/publishedfiles.h"
#include "app/common/storage/modelfile.h"
#include "app/common/wording/factwords.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "app/gui/dialogs/entrydialogs.h"
#include "app/gui/dialogs/filedialogs.h"
#include "app/gui/dialogs/hubdialog.h"
#include "app/gui/style/spacing.h"
#include "app/gui/widgets/plainlabel.h"
#include "app/gui/widgets/plaintext.h"
#include "core/base/text.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QMenu>
#include <QToolButton>

namespace rigfit {
namespace {

QString headingOf(const ModelEntry& entry)
{
    if (entry.recency == Recency::Undated)
        return Tr::tr("Release date unknown");
    return entry.recency == Recency::Current ? qs(entry.group) : Tr::tr("%1, earlier").arg(qs(entry.group));
}

Picker::Item itemOf(const ModelEntry& entry)
{
    Naming naming = namingOf(entry);
    std::ranges::copy(abilityWords(entry.facts), std::back_inserter(naming.hints));
    return {.key = qs(entry.id),
            .label = qs(entry.name),
            .group = headingOf(entry),
            .tip = fullFacts(entry.facts, entry.location),
            .naming = std::move(naming),
            .detail = briefFacts(entry.facts)};
}

} // namespace

std::vector<Picker::Item> modelItems(const Session& session)
{
    std::vector<Picker::Item> items;
    for (const ModelPtr& model : session.library().models) {
        const QString format = model->container == Container::None ? QString() : qs(model->format);
        items.push_back(
            {qs(model->id), joinedWithDots({qs(model->name), format}), Tr::tr("My models"), qs(model->location)});
    }
    for (const ModelEntry& entry : session.catalogue().modelEntries())
        items.push_back(itemOf(entry));
    return items;
}

ModelPicker::ModelPicker(Session& session, Preferences& preferences)
    : Panel(session, preferences), m_facts(noteLabel("modelFacts"))
{
    auto* menu = new QMenu(this);
    const auto importIfAny = [&session](std::optional<Model> model) {
        if (model)
            session.import([&] { return *model; });
    };
    m_adding = {
        menuAction(
            menu, [] { return Tr::tr("Add a config.json or GGUF file…"); },
            [this] {
                open(askWhatToOpen(this, Tr::tr("Add a model"), Tr::tr("Models") + QStringLiteral(" (*.json *.gguf)")));
            }),
        menuAction(
            menu, [] { return Tr::tr("Add a model's folder…"); },
            [this] { open(QFileDialog::getExistingDirectory(this, Tr::tr("Add a model"))); }),
        menuAction(
            menu, [] { return Tr::tr("Add from Hugging Face…"); },
            [=, this, &preferences] { importIfAny(HubDialog(this, preferences).choose()); }),
        menuAction(
            menu, [] { return Tr::tr("Type in a model…"); }, [=, this] { importIfAny(askForTypedModel(this)); })};
    menu->addSeparator();
    m_rename = menuAction(
        menu, [] { return Tr::tr("Rename this model…"); },
        [this, &session] {
            if (const auto name = askForName(this, Tr::tr("Rename the model"), session.scenario().model().name))
                session.renameModel(session.scenario().sized->model, *name);
        });
    m_remove = menuAction(menu, [] { return Tr::tr("Remove this model…"); }, [this] { remove(); });

    QToolButton* more = iconButton("modelMenu", "plus-lg", [] { return Tr::tr("Add, rename or remove models"); });
    more->setMenu(menu);
    keepWorded([this] { m_picker->setAccessibleName(Tr::tr("Model")); });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(space::line);
    grid->addWidget(m_picker, 0, 0);
    grid->addWidget(more, 0, 1);
    grid->addWidget(m_facts, 1, 0, 1, 2);
    m_picker->setAddressMarks(QStringLiteral(":/"));
    connect(m_picker, &Picker::unmatched, this,
            [this](const Error& error, const QString& text) { lookUp(error, text.toStdString()); });
    connect(m_picker, &Picker::picked, this, [&session](const QString& key) {
        if (const ModelPtr model = session.findModel(key.toStdString());
            model && model->id != session.scenario().model().id)
            session.useModel(model);
    });
}

void ModelPicker::lookUp(const Error& unmatched, const std::string& name)
{
    Session& owner = session();
    owner.edit([&](Scenario& scenario) {
        if (const ModelPtr own = owner.library().findModel(name)) {
            scenario = withModel(scenario, own, owner.sizer());
        } else if (const auto download = findDownload(name, owner.catalogue(), owner.library().models)) {
            scenario = withDownload(scenario, *download, owner.sizer());
        } else if (unmatched.code() == Fault::AmbiguousName && !contains(name, "/") && !contains(name, ":")) {
            throw Error(unmatched);
        } else {
            const NamedModel named = modelCalled(Tr::tr("Model").toStdString(), name, owner.catalogue());
            scenario = withModel(scenario, named.model, owner.sizer());
            if (!named.quant.empty())
                scenario = withQuant(scenario, quantNamed(named.quant, *named.model, scenario.engine()), owner.sizer());
            scenario.sized = owner.catalogue().asFormatOfParent(scenario.sized, owner.sizer());
        }
    });
}

void ModelPicker::rebuild()
{
    m_picker->setItems([this] { return modelItems(session()); });
}

void ModelPicker::refresh()
{
    const Model& model = session().scenario().model();
    m_picker->setCurrent(qs(model.listedId()), qs(model.name));
    const SizedModel& sized = *session().scenario().sized;
    m_facts->setText(joinedWithDots({modelFacts(sized), briefFacts(model.facts)}));
    m_facts->setToolTip(model.facts == ModelFacts() ? QString()
                                                    : plainTip(fullFacts(model.facts, sized.checkpoint().location)));
    const bool own = session().library().findModel(model.id) != nullptr;
    m_rename->setEnabled(own);
    m_remove->setEnabled(own);
}

void ModelPicker::open(const QString& path)
{
    if (!path.isEmpty())
        session().import([&] { return loadModel(path); });
}

void ModelPicker::remove()
{
    const ModelPtr model = session().scenario().sized->model;
    const QString question = Tr::tr("Remove %1 from your models? Its files are not touched.").arg(qs(model->name));
    const auto forget = [&](Library& library) {
        std::erase_if(library.models, [&](const ModelPtr& known) { return known->id == model->id; });
    };
    if (confirms(this, question) && session().changeLibrary(forget))
        session().useModel(exampleScenario(session().catalogue(), session().sizer()).sized->model);
}

} // namespace rigfit
