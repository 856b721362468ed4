#include "app/gui/tabs/costpanel.h"

#include "app/common/catalogue/tariffsjson.h"
#include "app/common/wording/costwords.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/costfigure.h"
#include "app/gui/results/chartview.h"
#include "app/gui/widgets/numberfield.h"
#include "app/gui/widgets/plainlabel.h"
#include "app/gui/widgets/plaintext.h"

#include <QFormLayout>
#include <QHBoxLayout>

namespace rigfit {

CostPanel::CostPanel(Session& session, Preferences& preferences)
    : Panel(session, preferences), m_tariffs(builtInTariffs(session.catalogue())), m_chart(new ChartView("cost"))
{
    auto* form = new QFormLayout;
    form->setVerticalSpacing(2);
    for (const CostInput input : costInputNames.values()) {
        const Row row{new QLabel, new NumberField(("cost_" + costInputNames[input]).c_str(), 10)};
        row.caption->setTextFormat(Qt::PlainText);
        row.caption->setBuddy(row.field);
        form->addRow(row.caption, row.field);
        connect(row.field, &NumberField::committed, this, [this, input] { keep(input); });
        m_rows.emplace(input, row);
    }
    QLabel* hint = noteLabel("costHint");
    form->addRow(hint);

    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->addWidget(withActionButtons(m_chart), 1);
    columns->addLayout(form);
    keepWorded([this, hint] {
        m_chart->retranslate();
        hint->setText(Tr::tr("Grey figures are assumptions or listed prices. Type your own over them."));
    });
}

void CostPanel::refresh()
{
    const Prices prices = session().library().activePrices();
    const CostInputs given = inputsFor(session().library().costInputs, session().scenario(), prices.currency);
    for (const auto& [input, row] : m_rows) {
        row.caption->setText(costInputLabel(input, prices.currency));
        row.field->setAccessibleName(row.caption->text());
        row.field->setToolTip(plainTip(costInputHelp(input)));
        row.field->setValue(given.contains(input) ? std::optional(given.at(input)) : std::nullopt, 4);
    }
    m_worker.start(
        [&tariffs = m_tariffs,
         machine = session().library().machineFor(session().scenario(), session().catalogue().market(), prices),
         outcome = session().outcome(), prices,
         given](const Worker::Cancelled&) { return costsOf(outcome, machine, tariffs, prices, given); },
        [this](const Costs& costs) { showCosts(costs); },
        [this](const Error& error) { Q_EMIT session().refused(error); });
}

void CostPanel::showCosts(const Costs& costs)
{
    for (const auto& [input, row] : m_rows) {
        const bool isDefault = costs.inputs.contains(input) && !costs.given.contains(input);
        row.field->setPlaceholderText(isDefault ? shortAmount(costs.inputs.at(input)) : QString());
    }
    m_chart->show([costs](const Colors& colors) { return costFigure(costs, colors); }, preferences().theme());
}

void CostPanel::keep(CostInput input)
{
    session().changeLibrary([&](Library& library) {
        const auto [least, most] = rangeOf(input);
        const std::string scope = scopeOf(input, session().scenario(), library.currency);
        if (const auto value = m_rows.at(input).field->value(least, most))
            library.costInputs[scope][input] = *value;
        else
            library.costInputs[scope].erase(input);
    });
    CostPanel::refresh(); // what was refused gives way to what holds
}

} // namespace rigfit
