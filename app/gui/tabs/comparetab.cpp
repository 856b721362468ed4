#include "app/gui/tabs/comparetab.h"

#include "app/common/tables/pinoptions.h"
#include "app/common/tables/pinstable.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/rigwords.h"
#include "app/common/wording/tr.h"
#include "app/gui/results/chartview.h"
#include "app/gui/results/tableview.h"
#include "app/gui/style/icons.h"
#include "app/gui/style/productstyle.h"
#include "app/gui/style/spacing.h"
#include "app/gui/widgets/emptystate.h"
#include "app/gui/widgets/plainlabel.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace rigfit {

CompareTab::CompareTab(Session& session, Preferences& preferences)
    : Panel(session, preferences),
      m_pinFirst(button(
          "pinFirst", [] { return Tr::tr("Pin this scenario"); }, [&session] { session.pin(); })),
      m_empty(new EmptyState("nothingPinned", "pin-angle", m_pinFirst)),
      m_choice(plainLabel("choice", TypeSize::Heading, QPalette::WindowText, true)), m_shared(noteLabel("pinsShare")),
      m_table(new TableView("pins")), m_notes(noteLabel("pinsNotes"))
{
    ProductStyle::markPrimary(m_pinFirst);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    auto* charts = new QGridLayout;
    charts->setVerticalSpacing(0);
    charts->setHorizontalSpacing(2 * space::section);
    for (const Measure measure : measureNames.values()) {
        ChartView* chart = m_charts[measure] = new ChartView(("pins-" + measureNames[measure]).c_str());
        const int place = static_cast<int>(measure);
        chart->setBrief();
        chart->setMinimumHeight(60);
        charts->addWidget(chart, place / 2, place % 2);
        charts->setColumnStretch(place % 2, 1);
    }

    auto* column = new QVBoxLayout(m_content);
    column->setContentsMargins({});
    column->setSpacing(space::line);
    column->addWidget(m_choice);
    column->addWidget(m_shared);
    column->addWidget(withActionButtons(m_table, rowButtons()));
    column->addLayout(charts, 1);
    column->addWidget(m_notes);
    column->addStretch();
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(space::section, space::item, space::section, space::item);
    whole->addWidget(m_empty);
    whole->addWidget(m_content);

    keepWorded([this] {
        m_table->retranslate();
        m_table->setAccessibleName(Tr::tr("Pinned scenarios"));
        for (const auto& [measure, chart] : m_charts)
            chart->retranslate();
        m_empty->say(
            Tr::tr("Nothing is pinned yet"),
            Tr::tr(
                "Pin this scenario, change the machine, the model or a setting, and pin again. They will stand side by side here and in the report."));
    });
    connect(m_table, &TableView::rowActivated, this,
            [&session](std::size_t row) { session.use(Scenario(session.document().pinned[row].scenario)); });
    connect(m_table, &TableView::rowRenamed, this,
            [&session](std::size_t row, const QString& name) { session.renamePin(row, name.toStdString()); });
    connect(m_table, &TableView::selectedRowChanged, this, &CompareTab::enableButtons);
}

QWidget* CompareTab::rowButtons()
{
    const auto rename = [this] {
        const QModelIndex name = m_table->selectionModel()->selectedRows().front();
        m_table->setCurrentIndex(name);
        m_table->edit(name);
    };
    m_rowButtons = {
        button(
            "usePin", [] { return Tr::tr("Use", "the button that takes a pick"); },
            [this] { Q_EMIT m_table->rowActivated(*m_table->selectedRow()); }),
        button(
            "renamePin", [] { return Tr::tr("Rename"); }, rename),
        button("unpin", [] { return Tr::tr("Unpin"); }, [this] { session().unpin(*m_table->selectedRow()); })};
    m_rowButtons[1]->setIcon(icon("pencil"));
    m_rowButtons[2]->setIcon(icon("x-lg"));

    auto* box = new QWidget;
    auto* row = new QHBoxLayout(box);
    row->setContentsMargins(0, space::line, 0, 0);
    for (QPushButton* one : std::as_const(m_rowButtons))
        row->addWidget(one);
    return box;
}

void CompareTab::rebuild()
{
    m_shown.reset();
}

void CompareTab::refresh()
{
    const Document& document = session().document();
    const auto current = std::ranges::find(document.pinned, document.scenario, &Pin::scenario);
    const auto place =
        current == document.pinned.end() ? std::nullopt : std::optional<std::size_t>(current - document.pinned.begin());
    if (m_shown && m_shown->first == document.pinned && m_shown->second == place)
        return;
    m_shown = {document.pinned, place};
    m_empty->setVisible(document.pinned.empty());
    m_content->setVisible(!document.pinned.empty());
    if (!document.pinned.empty())
        showPins();
}

void CompareTab::showPins()
{
    const Market& market = session().catalogue().market();
    const Options options = optionsOf(session().pins(), market, session().library(), format());
    Table table = pinsTable(options, session().catalogue().qualityTableOf(options.outcomes()), format());
    m_choice->setText(options.rows.size() > 1 ? choiceSentence(options)
                                              : Tr::tr("Now change something, and pin again to compare."));
    showText(m_shared, table.title);
    m_notes->setText(joinedSentences(
        QStringList{Tr::tr("Speeds are estimates."), pricesSentence(market, options.prices, QDate::currentDate())} +
        table.notes));
    m_table->show(std::move(table), preferences().theme(), {.current = m_shown.value().second, .areNamed = true});
    m_table->setFixedHeight(m_table->wholeHeight());
    if (!m_table->selectedRow())
        m_table->selectRow(static_cast<int>(bestOption(options.rows)));
    enableButtons();
    for (const auto& [shown, chart] : m_charts) {
        chart->setMaximumHeight(70 + 44 * static_cast<int>(options.rows.size()));
        chart->show([options, measure = shown,
                     units = format()](const Colors& colors) { return measureFigure(options, measure, units, colors); },
                    preferences().theme());
    }
}

void CompareTab::enableButtons()
{
    for (QPushButton* one : std::as_const(m_rowButtons))
        one->setEnabled(m_table->selectedRow().has_value());
}

} // namespace rigfit
