#include "app/gui/tabs/quantstab.h"

#include "app/common/tables/tables.h"
#include "app/common/wording/advice.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/figures.h"
#include "app/gui/results/chartview.h"
#include "app/gui/results/tableview.h"
#include "app/gui/widgets/plainlabel.h"

#include <QGridLayout>
#include <QPushButton>

namespace rigfit {

QuantsTab::QuantsTab(Session& session, Preferences& preferences)
    : Panel(session, preferences), m_advice(plainLabel("recommendation")),
      m_follow(button(
          "useRecommendation", [] { return Tr::tr("Use it"); },
          [this] { this->session().use(Scenario(m_recommendation->outcome.scenario)); })),
      m_pin(button(
          "pin", [] { return Tr::tr("Pin this scenario"); }, [&session] { session.pin(); })),
      m_unpin(button(
          "unpin", [] { return Tr::tr("Unpin"); }, [this] { this->session().unpin(*m_table->selectedRow()); })),
      m_table(new TableView("quants")),
      m_charts{new ChartView("quants-memory"), new ChartView("quants-speed"), new ChartView("quants-quality")},
      m_notes(plainLabel("qualityNotes"))
{
    auto* advice = new QHBoxLayout;
    advice->addWidget(m_advice, 1);
    advice->addWidget(m_follow);
    QWidget* tableBox = withActionButtons(m_table);
    auto* tools = new QHBoxLayout;
    tools->setSpacing(6);
    tools->setContentsMargins(0, 4, 0, 0);
    addLabelled(tools, [] { return Tr::tr("Compare"); }, m_subject);
    tools->addWidget(m_pin);
    tools->addWidget(m_unpin);
    tableBox->findChild<QHBoxLayout*>()->insertLayout(0, tools);
    m_table->setMinimumHeight(fontMetrics().height() * 25 / 2);

    auto* grid = new QGridLayout(m_chartArea);
    grid->setContentsMargins({});
    for (int index = 0; index < 3; ++index) {
        grid->addWidget(withActionButtons(m_charts.at(index)), index / 2, index % 2);
        m_charts.at(index)->parentWidget()->setMinimumHeight(340);
        grid->setColumnStretch(index % 2, 1);
    }
    m_notes->setAlignment(Qt::AlignTop);
    m_notes->setMargin(8);
    grid->addWidget(m_notes, 1, 1);

    auto* column = new QVBoxLayout(this);
    column->addLayout(advice);
    column->addWidget(tableBox, 1);
    column->addWidget(m_chartArea, 2);

    keepWorded([this] {
        m_table->retranslate();
        m_table->setAccessibleName(Tr::tr("Quants"));
        std::ranges::for_each(m_charts, &ChartView::retranslate);
    });
    m_subject->onChosen(this, [this](Subject) { refresh(); });
    connect(m_table, &TableView::rowActivated, this,
            [this](std::size_t row) { this->session().use(Scenario(m_rows[row].scenario)); });
    connect(m_table, &TableView::rowTicked, this, &QuantsTab::tick);
    connect(m_table, &TableView::selectedRowChanged, this,
            [this] { m_unpin->setEnabled(m_table->selectedRow().has_value()); });
}

std::vector<Outcome> QuantsTab::tickedQuants() const
{
    std::vector<Outcome> quants = compareQuants(session().scenario(), session().sizer());
    std::erase_if(quants, [&](const Outcome& quant) { return !isTicked(quant); });
    return quants;
}

void QuantsTab::rebuild()
{
    m_unpin->setEnabled(m_table->selectedRow().has_value());
}

void QuantsTab::refresh()
{
    const Scenario& scenario = session().scenario();
    m_recommendation = recommend(scenario, session().sizer());
    m_advice->setText(recommendationSentence(*m_recommendation, format()));
    m_follow->setEnabled(m_recommendation->recommends() && m_recommendation->outcome.scenario != scenario);
    m_subject->setChoices({{Subject::Quants, Tr::tr("Quants")},
                           {Subject::Pinned, Tr::tr("Pinned scenarios (%1)").arg(session().document().pinned.size())}});
    m_pin->setEnabled(session().canPin());

    const bool pinned = m_subject->value() == Subject::Pinned;
    m_unpin->setVisible(pinned);
    m_rows = pinned ? session().pinnedOutcomes() : compareQuants(scenario, session().sizer());
    m_charted.clear();
    std::ranges::copy_if(m_rows, std::back_inserter(m_charted),
                         [&](const Outcome& row) { return pinned || isTicked(row); });
    if (!pinned)
        std::ranges::stable_partition(m_rows, [](const Outcome& row) { return isUsual(*row.scenario.sized); });

    TableModel::Rows rows;
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        if (!pinned)
            rows.ticks.push_back(isTicked(m_rows[row]));
        if (m_rows[row].scenario == scenario)
            rows.current = row;
    }
    Table table = comparisonTable(m_rows, session().catalogue().qualityTables(), format());
    showText(m_notes, table.notes.join(QStringLiteral("\n\n")));
    m_table->show(std::move(table), preferences().theme(), std::move(rows));
    showCharts();
}

bool QuantsTab::isTicked(const Outcome& quant) const
{
    const auto changed = m_ticks.find(quant.scenario.quant().spec());
    return changed == m_ticks.end() ? isComparedAtFirst(quant, session().scenario()) : changed->second;
}

void QuantsTab::showCharts()
{
    m_chartArea->setVisible(!m_charted.empty());
    if (m_charted.empty())
        return;
    const Theme theme = preferences().theme();
    m_charts[0]->show(
        [this](const Colors& colors) {
            return comparedMemoryFigure(m_charted, session().scenario(), format(), colors);
        },
        theme);
    m_charts[1]->show([this](const Colors& colors) { return comparedSpeedFigure(m_charted, format(), colors); }, theme);
    m_charts[2]->show(
        [this](const Colors& colors) {
            const auto others =
                m_subject->value() == Subject::Quants ? std::span<const Outcome>(m_rows) : std::span<const Outcome>();
            return qualityFigure(m_charted, others, session().catalogue().qualityTables(), format(), colors);
        },
        theme);
    m_charts[2]->parentWidget()->setVisible(!m_charts[2]->figure().marks.empty());
}

void QuantsTab::tick(std::size_t row, bool on)
{
    m_ticks[m_rows[row].scenario.quant().spec()] = on;
    refresh();
}

} // namespace rigfit
