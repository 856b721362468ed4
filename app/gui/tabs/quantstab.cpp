#include "app/gui/tabs/quantstab.h"

#include "app/common/tables/quanttables.h"
#include "app/common/tables/tables.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/quantwords.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/quantfigures.h"
#include "app/gui/results/chartview.h"
#include "app/gui/results/tableview.h"
#include "app/gui/style/productstyle.h"
#include "app/gui/style/spacing.h"
#include "app/gui/tabs/memorychoices.h"
#include "app/gui/widgets/pickcards.h"
#include "app/gui/widgets/plainlabel.h"

#include <QBoxLayout>
#include <QPushButton>

namespace rigfit {

QuantsTab::QuantsTab(Session& session, Preferences& preferences)
    : Panel(session, preferences), m_advice(plainLabel("recommendation")),
      m_follow(button(
          "useRecommendation", [] { return Tr::tr("Use it"); },
          [this] { this->session().use(Scenario(m_comparison.value().recommendation.outcome.scenario)); })),
      m_table(new TableView("quants")), m_picks(new PickCards("quantPicks")), m_memory(new ChartView("quants-memory")),
      m_curves(new ChartView("quants-curves")), m_notes(noteLabel("qualityNotes"))
{
    auto* advice = new QHBoxLayout;
    advice->addWidget(m_advice, 1);
    advice->addWidget(m_follow);
    ProductStyle::markPrimary(m_follow);
    m_table->setMinimumHeight(fontMetrics().height() * 25 / 2);

    auto* charts = new QHBoxLayout(m_chartArea);
    charts->setContentsMargins({});
    charts->addWidget(withActionButtons(m_memory, m_side), 1);
    charts->addWidget(withActionButtons(m_curves, m_plotted), 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(space::section, space::item, space::section, space::item);
    column->addLayout(advice);
    column->addWidget(m_picks);
    column->addWidget(m_chartArea, 3);
    column->addWidget(m_notes); // above the figures, so that their credit is seen with them
    column->addWidget(withActionButtons(m_table), 2);

    keepWorded([this] {
        m_table->retranslate();
        m_table->setAccessibleName(Tr::tr("Quants"));
        m_side->setAccessibleName(Tr::tr("Memory"));
        m_plotted->setAccessibleName(Tr::tr("Speed or quality"));
        m_memory->retranslate();
        m_curves->retranslate();
    });
    m_side->onChosen(this, [this](MemorySide) { showCharts(); });
    m_plotted->onChosen(this, [this](Plotted) { showCharts(); });
    connect(m_picks, &PickCards::taken, this,
            [this](std::size_t pick) { this->session().use(Scenario(m_comparison.value().rows[pick].scenario)); });
    connect(m_table, &TableView::rowActivated, this,
            [this](std::size_t row) { this->session().use(Scenario(m_rows[row].scenario)); });
    connect(m_table, &TableView::rowTicked, this, &QuantsTab::tick);
}

std::vector<Outcome> QuantsTab::tickedQuants() const
{
    const Scenario& scenario = session().scenario();
    const QuantComparison comparison =
        compareQuants(scenario, session().catalogue().qualityTables(scenario.model()), session().sizer());
    std::vector<Outcome> quants = comparison.rows;
    std::erase_if(quants, [&](const Outcome& quant) { return !isTicked(quant, comparison); });
    return quants;
}

void QuantsTab::refresh()
{
    const Scenario& scenario = session().scenario();
    const QuantComparison& comparison = m_comparison.emplace(
        compareQuants(scenario, session().catalogue().qualityTables(scenario.model()), session().sizer()));
    showPicks(comparison);

    m_rows = comparison.rows;
    m_charted.clear();
    std::ranges::copy_if(m_rows, std::back_inserter(m_charted),
                         [&](const Outcome& row) { return isTicked(row, comparison); });
    m_charted = widestFirst(std::move(m_charted));
    std::ranges::stable_partition(m_rows, [&](const Outcome& row) { return comparison.isLeading(row); });

    TableModel::Rows rows;
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        rows.ticks.push_back(isTicked(m_rows[row], comparison));
        if (m_rows[row].scenario == scenario)
            rows.current = row;
    }
    Table table = quantsTable(comparison, m_rows, format());
    showText(m_notes, table.notes.join(u'\n'));
    m_table->show(std::move(table), preferences().theme(), std::move(rows));
    showCharts();
}

bool QuantsTab::isTicked(const Outcome& quant, const QuantComparison& comparison) const
{
    const auto changed = m_ticks.find(quant.scenario.quant().spec());
    return changed == m_ticks.end() ? comparison.isLeading(quant) : changed->second;
}

void QuantsTab::showPicks(const QuantComparison& comparison)
{
    const Recommendation& recommendation = comparison.recommendation;
    const QString advice =
        adviceBesidePicks(comparison, session().catalogue().qualityTables(session().scenario().model()), format());
    showText(m_advice, advice);
    m_follow->setVisible(!m_advice->isHidden() && recommendation.recommends());
    std::vector<PickCard> cards;
    for (std::size_t index = 0; index < comparison.picks.size(); ++index) {
        const Outcome& row = comparison.rows[index];
        cards.push_back({quantPickName(comparison.picks[index]), quantName(row.scenario.quant()),
                         quantFigures(row, comparison.quality, format()), quantPickReason(comparison, index, format()),
                         row.scenario == session().scenario()});
    }
    m_picks->showPicks(cards);
    m_picks->setVisible(!cards.empty());
}

void QuantsTab::showCharts()
{
    m_chartArea->setVisible(!m_charted.empty());
    if (m_charted.empty())
        return;
    const Theme theme = preferences().theme();
    const std::vector<MemorySide> sides = memorySidesOf(m_charted);
    m_side->setChoices(memoryChoices(sides), sides.front());
    m_side->setVisible(sides.size() > 1);
    m_memory->show(
        [this](const Colors& colors) {
            return comparedMemoryFigure(m_charted, m_side->value(), session().scenario(), format(), colors);
        },
        theme);

    const auto figureOf = [this](Plotted plotted, const Colors& colors) {
        if (plotted == Plotted::Speed)
            return comparedSpeedFigure(withCurves(), format(), colors);
        return qualityFigure(m_charted, m_rows, m_comparison.value().quality, format(), colors);
    };
    std::vector<std::pair<Plotted, QString>> choices;
    if (std::ranges::any_of(m_charted, [&](const Outcome& row) { return row.plan.runsWholeBatch(); }) ||
        !figureOf(Plotted::Speed, Colors::of(theme)).curves.empty())
        choices.emplace_back(Plotted::Speed, Tr::tr("Speed"));
    if (std::ranges::any_of(
            m_charted, [&](const Outcome& row) { return qualityOf(row, m_comparison.value().quality).has_value(); }))
        choices.emplace_back(Plotted::Quality, Tr::tr("Quality"));
    m_plotted->setChoices(choices);
    m_plotted->setVisible(choices.size() > 1);
    m_curves->parentWidget()->setVisible(!choices.empty());
    if (!choices.empty())
        m_curves->show([this, figureOf](const Colors& colors) { return figureOf(m_plotted->value(), colors); }, theme);
}

std::vector<Outcome> QuantsTab::withCurves() const
{
    const QuantComparison& comparison = m_comparison.value();
    const std::span picks = std::span(comparison.rows).first(comparison.picks.size());
    std::vector<Outcome> few;
    std::ranges::copy_if(m_charted, std::back_inserter(few), [&](const Outcome& row) {
        return picks.empty() || row.scenario == session().scenario() || m_ticks.contains(row.scenario.quant().spec()) ||
               std::ranges::count(picks, row.scenario, &Outcome::scenario) > 0;
    });
    return few.empty() ? m_charted : few;
}

void QuantsTab::tick(std::size_t row, bool on)
{
    m_ticks[m_rows[row].scenario.quant().spec()] = on;
    refresh();
}

} // namespace rigfit
