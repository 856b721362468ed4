#include "app/gui/tabs/rigsview.h"

#include "app/common/tables/rigstable.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/rigwords.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/pricefigure.h"
#include "app/gui/results/chartview.h"
#include "app/gui/results/tableview.h"
#include "app/gui/tabs/partseditor.h"
#include "app/gui/widgets/leadarea.h"
#include "app/gui/widgets/pickcards.h"
#include "app/gui/widgets/plainlabel.h"
#include "core/advice/rigsearch.h"
#include "core/advice/upgrades.h"
#include "core/base/limits.h"
#include "core/engine/request.h"

#include <QCheckBox>
#include <QHBoxLayout>

namespace rigfit {

namespace {

std::optional<Count> wholeNumberIn(const NumberField* field, Count most)
{
    const auto value = field->value(1, real(most));
    return value ? std::optional(static_cast<Count>(*value)) : std::nullopt;
}

} // namespace

RigsView::RigsView(Session& session, Preferences& preferences)
    : SearchTab(session, preferences), m_newOnly(new QCheckBox), m_anyEngine(new QCheckBox),
      m_picks(new PickCards("rigPicks")), m_chart(new ChartView("price")),
      m_parts(new PartsEditor(session, preferences)), m_table(new TableView("rigs")), m_notes(noteLabel("rigsNotes"))
{
    makeTargets();
    auto* lead = new LeadArea;
    auto* middle = new QHBoxLayout(lead);
    middle->setContentsMargins({});
    middle->addWidget(withActionButtons(m_chart), 1);
    middle->addWidget(m_parts);
    m_parts->setFixedWidth(fontMetrics().height() * 15);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_picks);
    column->addWidget(lead, 1);
    column->addLayout(filterRow());
    column->addWidget(withActionButtons(m_table), 1);
    column->addWidget(m_notes);
    m_table->setMinimumHeight(fontMetrics().height() * 20);

    keepWorded([this] {
        m_table->retranslate();
        m_table->setAccessibleName(Tr::tr("Rigs"));
        m_chart->retranslate();
        m_newOnly->setText(Tr::tr("New only"));
        m_anyEngine->setText(Tr::tr("Any engine"));
        m_anyEngine->setToolTip(
            Tr::tr("Let a rig use another engine, in that engine's usual quant, where it serves better."));
    });
    const auto take = [this](std::size_t row) { this->session().use(m_found->advice.rows[row].outcome.scenario); };
    connect(m_picks, &PickCards::taken, this, take);
    connect(m_table, &TableView::rowActivated, this, take);
    connect(m_table, &TableView::selectedRowChanged, this, [this] {
        if (const auto row = m_table->selectedRow(); row && *row < m_found->advice.rows.size())
            m_chosen = wholeRigName(m_found->advice.rows[*row]);
        showParts();
    });
    connect(m_parts, &PartsEditor::currencyChanged, this, [this] {
        m_budget->clear(); // it was in the other currency
        m_targets.budget.reset();
    });
}

void RigsView::setUpgrading(bool upgrading)
{
    m_upgrading = upgrading;
    m_anyEngine->setVisible(!upgrading);
    refresh();
}

void RigsView::makeTargets()
{
    auto* row = new QHBoxLayout(m_targetFields);
    row->setContentsMargins({});
    addLabelled(row, [] { return Tr::tr("Budget"); }, m_budget);
    addLabelled(row, [] { return Tr::tr("Max. cards"); }, m_cards);
    addLabelled(row, [] { return Tr::tr("Max. power (W)"); }, m_watts);
    for (NumberField* field : {m_budget, m_cards, m_watts}) {
        field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(field, &NumberField::committed, this, &RigsView::readTargets);
    }
}

QLayout* RigsView::filterRow()
{
    auto* row = new QHBoxLayout;
    m_name->setObjectName("deviceName");
    m_name->setClearButtonEnabled(true);
    m_newOnly->setObjectName("newOnly");
    m_anyEngine->setObjectName("anyEngine");
    m_anyEngine->setChecked(true);
    addLabelled(row, [] { return Tr::tr("Device"); }, m_name, 1);
    addLabelled(row, [] { return Tr::tr("Vendor"); }, m_vendor);
    addLabelled(row, [] { return Tr::tr("Class"); }, m_class);
    for (QCheckBox* box : {m_newOnly, m_anyEngine}) {
        row->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &RigsView::refresh);
    }
    connect(m_name, &QLineEdit::textChanged, this, &RigsView::refresh);
    connect(m_vendor, &QComboBox::activated, this, &RigsView::refresh);
    connect(m_class, &QComboBox::activated, this, &RigsView::refresh);
    return row;
}

void RigsView::rebuild()
{
    std::vector<Vendor> vendors = vendorNames.values();
    std::erase(vendors, Vendor::Other);
    auto vendorChoices =
        choicesOf<std::optional<Vendor>>(vendors, [](Vendor vendor) { return qs(vendorNames[vendor]); });
    vendorChoices.emplace(vendorChoices.begin(), std::nullopt, Tr::tr("All"));
    m_vendor->setChoices(vendorChoices);
    auto classChoices = choicesOf<std::optional<DeviceClass>>(deviceClassNames.values(), deviceClassName);
    classChoices.emplace(classChoices.begin(), std::nullopt, Tr::tr("All"));
    m_class->setChoices(classChoices);
    m_budget->setValue(m_targets.budget);
}

void RigsView::readTargets()
{
    session().attempt([this] {
        m_targets = {m_budget->value(0, limits::price), wholeNumberIn(m_cards, limits::gpus),
                     wholeNumberIn(m_watts, limits::watts)};
    });
    refresh();
}

SearchTab::Search RigsView::search()
{
    RigQuery query{.scenario = session().scenario(),
                   .targets = m_targets,
                   .filter = {m_vendor->value(), m_class->value(), m_name->text().toStdString(), true},
                   .prices = session().library().activePrices(),
                   .anyEngine = m_anyEngine->isChecked()};
    query.prices.newOnly = m_newOnly->isChecked();
    return [this, query, upgrading = m_upgrading, devices = session().devices(), &catalogue = session().catalogue(),
            &sizer = session().sizer()] {
        auto found = std::make_shared<const Found>(
            Found{query, upgrading ? adviseUpgrades(query, devices, catalogue.market(), catalogue.models(), sizer)
                                   : adviseRigs(query, devices, catalogue.market(), sizer)});
        return [this, found] { m_found = found; };
    };
}

void RigsView::showResults()
{
    showPicks();
    const Market& market = session().catalogue().market();
    m_chart->show([found = m_found,
                   &market](const Colors& colors) { return priceFigure(found->advice, found->query, market, colors); },
                  preferences().theme());
    m_chart->parentWidget()->setHidden(m_chart->figure().isEmpty());

    const std::vector<RigRow>& found = m_found->advice.rows;
    TableModel::Rows rows;
    for (std::size_t row = 0; row < found.size(); ++row) {
        if (found[row].isToday() || found[row].outcome.scenario == session().scenario())
            rows.current = row;
    }
    Table table = rigsTable(m_found->advice, m_found->query, market, format());
    m_notes->setText(joinedSentences(table.notes));
    const QString chosen = m_chosen;
    m_table->show(std::move(table), preferences().theme(), rows);
    if (const auto row = m_table->selectedRow(); row && wholeRigName(found[*row]) != chosen)
        m_table->clearSelection();
    m_chosen = chosen;
    showParts();
}

void RigsView::showPicks()
{
    const auto& [query, advice] = *m_found;
    std::vector<PickCard> cards;
    for (const RigRow& row : advice.picks())
        cards.push_back(
            {rigPickText(row), rigTitle(row), rigFigures(row, query.prices), rigDetail(row, query.scenario)});
    if (cards.empty())
        m_picks->showEmpty(rigAdviceLines(advice, query).join(QStringLiteral("\n• ")));
    else
        m_picks->showPicks(cards);
}

void RigsView::showParts()
{
    const RigAdvice& advice = m_found->advice;
    auto row = std::ranges::find(advice.rows, m_chosen, wholeRigName);
    if (row == advice.rows.end())
        row = std::ranges::find_if_not(advice.rows, &RigRow::isToday);
    if (row != advice.rows.end())
        m_parts->show(rigTitle(*row), row->machine);
    else if (!advice.relaxations.empty())
        m_parts->show(rigTitle(advice.relaxations.front().row), advice.relaxations.front().row.machine);
    else
        m_parts->show({}, {});
}

} // namespace rigfit
