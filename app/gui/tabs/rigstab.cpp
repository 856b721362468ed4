#include "app/gui/tabs/rigstab.h"

#include "app/common/tables/tables.h"
#include "app/common/wording/advice.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/figures.h"
#include "app/gui/results/chartview.h"
#include "app/gui/results/tableview.h"
#include "app/gui/widgets/plainlabel.h"
#include "core/base/limits.h"

#include <QCheckBox>
#include <QHBoxLayout>

namespace rigfit {

RigsTab::RigsTab(Session& session, Preferences& preferences)
    : SearchTab(session, preferences), m_fewest(new QCheckBox), m_status(plainLabel("rigsStatus")),
      m_table(new TableView("rigs")), m_notes(plainLabel("rigsNotes", QPalette::PlaceholderText)),
      m_chart(new ChartView("price"))
{
    auto* column = new QVBoxLayout(this);
    column->addLayout(filterRow());
    column->addLayout(priceRow());
    column->addWidget(m_status);
    column->addWidget(withActionButtons(m_table), 1);
    column->addWidget(m_notes);
    column->addWidget(withActionButtons(m_chart), 1);
    m_table->setMinimumHeight(fontMetrics().height() * 13);
    m_chart->parentWidget()->setMinimumHeight(400);

    keepWorded([this] {
        m_table->retranslate();
        m_table->setAccessibleName(Tr::tr("Rigs"));
        m_chart->retranslate();
        m_fewest->setText(Tr::tr("Fewest cards only"));
        m_ownPrice->setToolTip(
            Tr::tr("Select a row, and type what one such device costs you. Leave it empty for the launch price."));
    });
    connect(m_table, &TableView::rowActivated, this,
            [this](std::size_t row) { this->session().use(m_selection.rows[row].outcome->scenario); });
    connect(m_table, &TableView::selectedRowChanged, this, &RigsTab::showOwnPrice);
}

QLayout* RigsTab::filterRow()
{
    auto* row = new QHBoxLayout;
    m_name->setObjectName("deviceName");
    m_name->setClearButtonEnabled(true);
    addLabelled(row, [] { return Tr::tr("Least tok/s per user"); }, m_leastSpeed);
    addLabelled(row, [] { return Tr::tr("Longest wait (s)"); }, m_longestWait);
    addLabelled(row, [] { return Tr::tr("Device"); }, m_name, 1);
    addLabelled(row, [] { return Tr::tr("Vendor"); }, m_vendor);
    addLabelled(row, [] { return Tr::tr("Class"); }, m_class);
    addLabelled(row, [] { return Tr::tr("Budget"); }, m_budget);
    for (NumberField* field : {m_leastSpeed, m_longestWait, m_budget}) {
        field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(field, &NumberField::committed, this, &RigsTab::readFilter);
    }
    connect(m_name, &QLineEdit::textChanged, this, &RigsTab::readFilter);
    connect(m_vendor, &QComboBox::activated, this, &RigsTab::readFilter);
    connect(m_class, &QComboBox::activated, this, &RigsTab::readFilter);
    return row;
}

QLayout* RigsTab::priceRow()
{
    auto* row = new QHBoxLayout;
    m_fewest->setObjectName("fewest");
    m_fewest->setChecked(m_filter.fewestCards);
    m_currency->setObjectName("currency");
    m_currency->addItems(QStringLiteral("USD CNY VND EUR GBP JPY KRW INR TWD HKD SGD AUD CAD CHF BRL").split(u' '));
    addLabelled(row, [] { return Tr::tr("Currency"); }, m_currency);
    addLabelled(row, [] { return Tr::tr("Host PC"); }, m_hostPc);
    addLabelled(row, [] { return Tr::tr("Your price for the selected device"); }, m_ownPrice);
    row->addStretch(1);
    row->addWidget(m_fewest);

    connect(m_fewest, &QCheckBox::toggled, this, &RigsTab::readFilter);
    connect(m_currency, &QComboBox::textActivated, this, [this](const QString& code) {
        m_budget->clear(); // it was in the other currency
        m_filter.budget.reset();
        session().changeLibrary([&](Library& library) { library.currency = code.toStdString(); });
    });
    connect(m_hostPc, &NumberField::committed, this, [this] {
        changePrices(m_hostPc,
                     [](Prices& prices, std::optional<double> amount) { prices.hostPc = amount.value_or(0); });
    });
    connect(m_ownPrice, &NumberField::committed, this, [this] {
        changePrices(m_ownPrice, [key = m_priced->spec()](Prices& prices, std::optional<double> amount) {
            prices.own.erase(key);
            if (amount)
                prices.own[key] = *amount;
        });
    });
    return row;
}

void RigsTab::rebuild()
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

    const Prices prices = session().library().activePrices();
    m_currency->setCurrentText(qs(prices.currency));
    m_hostPc->setValue(prices.hostPc > 0 ? std::optional(prices.hostPc) : std::nullopt);
    m_budget->setValue(m_filter.budget);
    m_longestWait->setValue(m_filter.longestWait);
    m_leastSpeed->setValue(m_filter.leastSpeed > 0 ? std::optional(m_filter.leastSpeed) : std::nullopt);
    showOwnPrice();
}

SearchTab::Search RigsTab::search()
{
    return [scenario = session().scenario(), devices = session().devices()] { return rigsThatHold(scenario, devices); };
}

void RigsTab::showResults()
{
    if (!searched())
        return;
    const Prices prices = session().library().activePrices();
    m_selection = selectRigs(results(), m_filter, prices);
    m_status->setText(bindingSentence(m_selection, m_filter, prices));

    TableModel::Rows rows;
    for (std::size_t row = 0; row < m_selection.rows.size(); ++row) {
        if (m_selection.rows[row].outcome->scenario == session().scenario())
            rows.current = row;
    }
    Table table = rigsTable(m_selection, searched()->scenario, prices, format());
    m_notes->setText(joinedSentences(table.notes));
    m_table->show(std::move(table), preferences().theme(), rows);
    // A new price reorders the rows, and the selection stays with the device.
    if (m_table->selectedRow() && selectedGpu() != m_priced)
        m_table->clearSelection();
    m_chart->show(
        [this, prices](const Colors& colors) { return priceFigure(m_selection, searched()->scenario, prices, colors); },
        preferences().theme());
}

void RigsTab::readFilter()
{
    session().attempt([this] {
        m_filter = {m_leastSpeed->value(0, limits::speed).value_or(0),
                    m_vendor->value(),
                    m_class->value(),
                    m_budget->value(0, limits::price),
                    m_name->text().toStdString(),
                    m_fewest->isChecked(),
                    m_longestWait->value(limits::leastWait, limits::wait)};
    });
    showResults();
}

std::optional<Gpu> RigsTab::selectedGpu() const
{
    const auto row = m_table->selectedRow();
    return row ? std::optional(m_selection.rows[*row].outcome->scenario.rig.gpus.front()) : std::nullopt;
}

void RigsTab::showOwnPrice()
{
    m_priced = selectedGpu();
    const auto price = m_priced ? unitPrice(*m_priced, session().library().activePrices()) : std::nullopt;
    m_ownPrice->setValue(price && !price->atLaunch ? std::optional(price->amount) : std::nullopt);
    m_ownPrice->setPlaceholderText(price ? Format::number(price->amount) : QString());
    m_ownPrice->setModified(false);
    m_ownPrice->setEnabled(m_priced.has_value());
}

void RigsTab::changePrices(const NumberField* field, const std::function<void(Prices&, std::optional<double>)>& change)
{
    const std::string currency = session().library().currency;
    session().changeLibrary(
        [&](Library& library) { change(library.prices[currency], field->value(0, limits::price)); });
}

} // namespace rigfit
