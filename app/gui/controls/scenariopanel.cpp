#include "app/gui/controls/scenariopanel.h"

#include "app/common/catalogue/publishedfiles.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/quantwords.h"
#include "app/common/wording/tr.h"
#include "app/common/wording/typedinput.h"
#include "app/gui/controls/advancedpanel.h"
#include "app/gui/controls/modelpicker.h"
#include "app/gui/controls/requesteditor.h"
#include "app/gui/controls/rigeditor.h"
#include "app/gui/style/fonts.h"
#include "app/gui/widgets/logslider.h"
#include "app/gui/widgets/plainlabel.h"
#include "app/gui/widgets/taborder.h"
#include "core/base/limits.h"
#include "core/engine/copyquants.h"
#include "core/engine/publishedquants.h"
#include "core/plan/curves.h"

#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

namespace rigfit {
namespace {

QString quantLabel(const SizedModel& sized, const Format& format)
{
    const WeightsBasis basis = sized.basis();
    if (basis == WeightsBasis::Published)
        return joinedWithDots({quantName(sized.quant), format.size(sized.quant.file->size)});
    return joinedWithDots({quantName(sized.quant), basis == WeightsBasis::File ? Tr::tr("as in the file") : QString(),
                           basis == WeightsBasis::Estimated ? Tr::tr("estimated") : QString(),
                           Tr::tr("%1 bits").arg(Format::number(sized.bitsPerWeight(), 2))});
}

std::vector<Picker::Item> quantItems(const Session& session, const Format& format)
{
    const Scenario& scenario = session.scenario();
    const std::vector<Quant> published = publishedQuantsFor(scenario.model(), scenario.engine());
    const std::vector<Quant> copies = copyQuantsFor(scenario.model(), scenario.engine());
    const auto labelOf = [&](const Quant& quant) {
        return quantLabel(*session.sizer()(scenario.sized->model, scenario.engine(), quant), format);
    };
    std::vector<Picker::Item> items;
    // They come first, since the computed formats of their engines have no file to fetch.
    std::ranges::transform(copies, std::back_inserter(items), [&](const Quant& quant) {
        return Picker::Item{qs(quant.spec()), labelOf(quant), Tr::tr("Pre-quantized"), qs(quant.spec())};
    });
    for (const Quant& quant : quantsFor(scenario.model(), scenario.engine()))
        items.push_back({qs(quant.name), labelOf(quant),
                         published.empty() && copies.empty() ? QString() : Tr::tr("Computed mixes")});
    for (const Quant& quant : published) {
        const PublishedFile& file = *quant.file;
        items.push_back(
            {qs(file.address),
             joinedWithDots({qs(file.isTag() ? file.address : file.quant), format.size(file.size), qs(file.listedOn)}),
             qs(file.isTag() ? file.publisher() : file.repository()), qs(file.address)});
    }
    return items;
}

/// The user's own copy of a published file overrules the list.
void pickQuant(Session& session, const std::string& spec)
{
    const Scenario& scenario = session.scenario();
    if (spec == scenario.quant().spec())
        return;
    const Quant quant = quantNamed(spec, scenario.model(), scenario.engine());
    if (const ModelPtr own = quant.file ? ownCopyOf(*quant.file, session.library().models) : nullptr)
        session.useModel(own);
    else
        session.useQuant(quant);
}

} // namespace

std::vector<std::pair<CacheType, QString>> cacheChoices(const EngineModel& engine)
{
    return choicesOf<CacheType>(engine.traits().caches, [](CacheType type) { return qs(cacheTypeNames[type]); });
}

ScenarioPanel::ScenarioPanel(Session& session, Preferences& preferences, const Probes& probes)
    : Panel(session, preferences), m_column(new QVBoxLayout(this)), m_model(new ModelPicker(session, preferences)),
      m_quant(new Picker("quant"))
{
    m_column->setSpacing(2);
    addTitled([] { return Tr::tr("Model"); }, m_model, nullptr);
    addTitled([] { return Tr::tr("Quantization"); }, m_quant, "quant");
    addTitled([] { return Tr::tr("GPU"); }, new RigEditor(session, preferences, probes), nullptr);
    addTitled([] { return Tr::tr("Use"); }, new RequestEditor(session, preferences), nullptr);
    m_context = addSlider(
        "context", [] { return Tr::tr("Context length"); }, Session::Gesture::Context, limits::context.count(),
        [](Scenario& scenario, Count value) { scenario.context = Tokens(value); });
    m_batch = addSlider(
        "batch", [] { return Tr::tr("Batch (concurrent requests)"); }, Session::Gesture::Batch, limits::batch,
        [](Scenario& scenario, Count value) { scenario.batch = value; });

    auto* form = new QFormLayout;
    form->setVerticalSpacing(6);
    form->setHorizontalSpacing(10);
    m_column->addLayout(form);
    form->addRow(captionFor(m_cache, [] { return Tr::tr("KV type"); }), m_cache);
    m_cacheCost = plainLabel("cacheCost", QPalette::PlaceholderText);
    form->addRow(m_cacheCost);
    form->addRow(captionFor(m_engine, [] { return Tr::tr("Engine"); }, "engine"), m_engine);

    auto* toggle = new QToolButton;
    toggle->setObjectName("showAdvanced");
    toggle->setCheckable(true);
    toggle->setAutoRaise(true);
    toggle->setArrowType(Qt::RightArrow);
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    keepWorded([toggle] { toggle->setText(Tr::tr("Advanced")); });
    m_column->addSpacing(6);
    m_column->addWidget(toggle);
    m_column->addStretch();

    connect(toggle, &QToolButton::toggled, this, [this, toggle](bool shown) {
        toggle->setArrowType(shown ? Qt::DownArrow : Qt::RightArrow);
        const bool isNew = !m_advanced;
        showAdvanced(shown);
        if (isNew)
            tabThrough(toggle, m_advanced);
    });
    connect(m_quant, &Picker::unmatched, &session, &Session::refused);
    connect(m_quant, &Picker::picked, this, [&session](const QString& key) { pickQuant(session, key.toStdString()); });
    m_cache->onChosen(this, [&session](CacheType type) {
        session.edit([&](Scenario& scenario) { scenario.cache.keys = scenario.cache.values = type; });
    });
    m_engine->onChosen(this, [&session](const EngineModel* engine) {
        session.edit([&](Scenario& scenario) { scenario = withEngine(scenario, *engine, session.sizer()); });
    });
}

void ScenarioPanel::rebuild()
{
    m_listed.reset();
    m_engine->setChoices(
        choicesOf<const EngineModel*>(engines(), [](const EngineModel* engine) { return engineName(*engine); }));
}

void ScenarioPanel::refresh()
{
    const Scenario& scenario = session().scenario();
    if (m_listed != scenario.sized) {
        m_quant->setItems([this] { return quantItems(session(), format()); });
        m_cache->setChoices(cacheChoices(scenario.engine()));
        m_listed = scenario.sized;
    }
    m_quant->setCurrent(qs(scenario.quant().spec()), quantLabel(*scenario.sized, format()));
    const Tokens longest = scenario.trainedContext().isZero() ? Tokens(1 << 20) : contextCap(scenario);
    m_context->show(roundSteps(512, std::max(longest, scenario.context).count(), 4), scenario.context.count(),
                    Format::tokens(scenario.context));
    m_batch->show(roundSteps(1, std::max<Count>(256, scenario.batch), 2), scenario.batch,
                  Format::count(scenario.batch));
    m_cache->setValue(scenario.cache.keys);
    const auto tables = hasBlockCache(scenario) ? session().catalogue().qualityTables(scenario.model())
                                                : std::span<const QualityTable>();
    showText(m_cacheCost, cacheQualityOf(scenario, tables)
                              ? Tr::tr("%1: %2").arg(cacheName(scenario), cacheCost(scenario, tables))
                              : QString());
    m_cacheCost->setToolTip(cacheQualitySentence(scenario, tables));
    m_engine->setValue(&scenario.engine());
}

void ScenarioPanel::addTitled(const Phrase& title, QWidget* field, const char* option)
{
    QLabel* label = captionFor(field, title, option);
    label->setFont(bolded(font()));
    m_column->addWidget(label);
    m_column->addWidget(field);
    m_column->addSpacing(8);
}

LogSlider* ScenarioPanel::addSlider(const char* option, const Phrase& title, Session::Gesture gesture, Count most,
                                    void (*set)(Scenario&, Count))
{
    auto* slider = new LogSlider(option);
    addTitled(title, slider, option);
    keepWorded([=] { slider->setLabel(title()); });
    connect(slider, &LogSlider::dragged, this,
            [=, this](Count value) { session().edit([&](Scenario& scenario) { set(scenario, value); }, gesture); });
    connect(slider, &LogSlider::released, &session(), &Session::endGesture);
    connect(slider, &LogSlider::typed, this, [=, this](const QString& text) {
        session().edit([&](Scenario& scenario) {
            set(scenario, typedCount(title(), text, most, gesture == Session::Gesture::Context ? "32768, 32K" : "4"));
        });
    });
    return slider;
}

void ScenarioPanel::showAdvanced(bool shown)
{
    if (!m_advanced) {
        m_advanced = new AdvancedPanel(session(), preferences());
        m_column->insertWidget(m_column->count() - 1, m_advanced);
    }
    m_advanced->setVisible(shown);
}

} // namespace rigfit
