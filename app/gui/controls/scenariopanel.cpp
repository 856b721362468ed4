#include "app/gui/controls/scenariopanel.h"

#include "app/common/catalogue/publishedfiles.h"
#include "app/common/options/optiontable.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/quantwords.h"
#include "app/common/wording/tr.h"
#include "app/common/wording/typedinput.h"
#include "app/gui/controls/advancedpanel.h"
#include "app/gui/controls/machinepicker.h"
#include "app/gui/controls/modelpicker.h"
#include "app/gui/controls/rameditor.h"
#include "app/gui/controls/requesteditor.h"
#include "app/gui/controls/rigeditor.h"
#include "app/gui/controls/targetsrow.h"
#include "app/gui/style/fonts.h"
#include "app/gui/style/icons.h"
#include "app/gui/style/spacing.h"
#include "app/gui/widgets/logslider.h"
#include "app/gui/widgets/plainlabel.h"
#include "app/gui/widgets/plaintext.h"
#include "app/gui/widgets/taborder.h"
#include "core/base/limits.h"
#include "core/engine/copyquants.h"
#include "core/engine/publishedquants.h"
#include "core/engines/sameengine.h"
#include "core/plan/curves.h"
#include "core/plan/speedups.h"

#include <QBoxLayout>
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
    m_column->setContentsMargins(space::section, 0, space::group, space::item);
    m_column->setSpacing(space::line);
    auto* gpus = new RigEditor(session, preferences);
    m_machine = new MachinePicker(session, preferences, probes, gpus->customGpuActions());
    addSection("pc-display", [] { return Tr::tr("Machine"); });
    m_column->addWidget(m_machine);
    m_column->addWidget(gpus);
    m_column->addWidget(new RamEditor(session, preferences));

    addSection("box", [] { return Tr::tr("Model"); });
    m_column->addWidget(m_model);
    auto* quant = new QHBoxLayout;
    quant->setSpacing(space::item);
    quant->addWidget(captionFor(m_quant, [] { return Tr::tr("Quant"); }, "quant"));
    quant->addWidget(m_quant, 1);
    m_column->addLayout(quant);

    addSection("chat-left-text", [] { return Tr::tr("Use"); });
    m_column->addWidget(new RequestEditor(session, preferences));
    m_context = addSlider(
        "context", [] { return Tr::tr("Context length"); }, Session::Gesture::Context, limits::context.count(),
        [](Scenario& scenario, Count value) { scenario.context = Tokens(value); });
    m_batch = addSlider(
        "batch", [] { return Tr::tr("Batch (concurrent requests)"); }, Session::Gesture::Batch, limits::batch,
        [](Scenario& scenario, Count value) { scenario.batch = value; });

    m_column->addWidget(new TargetsRow(session, preferences));

    addSection("gear", [] { return Tr::tr("Engine"); });
    m_engine->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    keepWorded([this] {
        m_engine->setAccessibleName(Tr::tr("Engine"));
        m_engine->setToolTip(plainTip(optionHelp("engine")));
    });
    auto* engineRow = new QHBoxLayout;
    engineRow->setSpacing(space::item);
    engineRow->addWidget(m_engine, 1);
    addLabelled(engineRow, [] { return Tr::tr("KV type"); }, m_cache);
    m_column->addLayout(engineRow);
    m_cacheCost = noteLabel("cacheCost");
    m_column->addWidget(m_cacheCost);

    auto* toggle = new QToolButton;
    toggle->setObjectName("showAdvanced");
    toggle->setCheckable(true);
    toggle->setAutoRaise(true);
    toggle->setIcon(icon("chevron-right"));
    toggle->setIconSize({12, 12});
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    keepWorded([toggle] { toggle->setText(Tr::tr("Advanced")); });
    m_column->addWidget(toggle);
    m_column->addStretch();

    connect(toggle, &QToolButton::toggled, this, [this, toggle](bool shown) {
        toggle->setIcon(icon(shown ? "chevron-down" : "chevron-right"));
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
        session.edit([&](Scenario& scenario) {
            const Scenario moved = withEngine(scenario, *engine, session.sizer());
            scenario = haveOneEngine(moved, scenario) ? moved : placingItself(moved);
        });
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
    m_context->showValue(roundSteps(512, std::max(longest, scenario.context).count(), 4), scenario.context.count(),
                         Format::tokens(scenario.context));
    m_batch->showValue(roundSteps(1, std::max<Count>(256, scenario.batch), 2), scenario.batch,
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

void ScenarioPanel::addSection(const char* iconName, const Phrase& title)
{
    auto* symbol = new QLabel;
    QLabel* heading = plainLabel("section", TypeSize::Body, QPalette::WindowText, true);
    keepWorded([=] {
        symbol->setPixmap(icon(iconName, QPalette::Link).pixmap(14));
        heading->setText(title());
    });
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, space::group, 0, 0);
    row->setSpacing(space::item);
    row->addWidget(symbol);
    row->addWidget(heading, 1);
    m_column->addLayout(row);
}

LogSlider* ScenarioPanel::addSlider(const char* option, const Phrase& title, Session::Gesture gesture, Count most,
                                    void (*set)(Scenario&, Count))
{
    auto* slider = new LogSlider(option);
    slider->setCaption(captionFor(slider, title, option));
    m_column->addWidget(slider);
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
