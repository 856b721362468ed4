#include "app/gui/tabs/partseditor.h"

#include "app/common/wording/labels.h"
#include "app/common/wording/rigwords.h"
#include "app/common/wording/tr.h"
#include "app/gui/style/fonts.h"
#include "app/gui/style/spacing.h"
#include "app/gui/widgets/numberfield.h"
#include "app/gui/widgets/plainlabel.h"
#include "core/base/limits.h"

#include <QComboBox>
#include <QGridLayout>

namespace rigfit {

namespace {

QString eachName(const PricedPart& part)
{
    const QString whole = part.each ? Format::number(*part.amount()) : QStringLiteral("–");
    return (part.kind == PartKind::Ram ? Tr::tr("per GiB, %1 in all") : Tr::tr("each, %1 in all")).arg(whole);
}

} // namespace

PartsEditor::PartsEditor(Session& session, Preferences& preferences)
    : Panel(session, preferences), m_title(plainLabel("partsTitle")), m_total(plainLabel("partsTotal")),
      m_currency(new QComboBox), m_rate(new NumberField("usdRate", 7)),
      m_rateCaption(captionFor(m_rate, [] { return Tr::tr("1 USD is"); })), m_hostPc(new NumberField("hostPc", 8)),
      m_hostPcCaption(captionFor(m_hostPc, [] { return Tr::tr("Your PC with 64 GiB"); }))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    m_title->setFont(bolded(font()));
    grid->addWidget(m_title, 0, 0, 1, 2);
    for (Line& line : m_lines) {
        const int row = grid->rowCount();
        line = {plainLabel("partName"), new NumberField("partPrice", 8), noteLabel("partBasis")};
        grid->addWidget(line.name, row, 0);
        grid->addWidget(line.price, row, 1);
        grid->addWidget(line.basis, row + 1, 0, 1, 2);
        connect(line.price, &NumberField::committed, this, [this, &line] { overrule(line); });
    }
    m_total->setFont(bolded(font()));
    m_total->setContentsMargins(0, space::line, 0, space::line);
    grid->addWidget(m_total, grid->rowCount(), 0, 1, 2);
    m_currency->setObjectName("currency");
    m_currency->addItems(QStringLiteral("USD CNY VND EUR GBP JPY KRW INR TWD HKD SGD AUD CAD CHF BRL").split(u' '));
    const auto addRow = [grid](QLabel* caption, QWidget* field) {
        const int row = grid->rowCount();
        grid->addWidget(caption, row, 0);
        grid->addWidget(field, row, 1);
    };
    addRow(m_hostPcCaption, m_hostPc);
    addRow(captionFor(m_currency, [] { return Tr::tr("Currency"); }), m_currency);
    addRow(m_rateCaption, m_rate);
    grid->setRowStretch(grid->rowCount(), 1);

    connect(m_currency, &QComboBox::textActivated, this, [this](const QString& code) {
        Q_EMIT currencyChanged();
        this->session().changeLibrary([&](Library& library) { library.currency = code.toStdString(); });
    });
    connect(m_rate, &NumberField::committed, this, [this] {
        this->session().changeLibrary([&](Library& library) {
            library.prices[library.currency].perUsd = m_rate->value(limits::leastRate, limits::rate);
        });
    });
    connect(m_hostPc, &NumberField::committed, this, [this] {
        this->session().changeLibrary([&](Library& library) {
            library.prices[library.currency].hostPc = m_hostPc->value(0, limits::price).value_or(0);
        });
    });
}

void PartsEditor::show(const QString& title, const Machine& machine)
{
    m_title->setText(title);
    showText(m_total,
             machine.price
                 ? Tr::tr("%1: %2").arg(Tr::tr("Total"), priceText(*machine.price, session().library().activePrices()))
                 : QString());
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        Line& line = m_lines.at(index);
        const bool isUsed = index < machine.parts.size();
        for (QWidget* widget : std::initializer_list<QWidget*>{line.name, line.price, line.basis})
            widget->setVisible(isUsed);
        if (!isUsed)
            continue;
        const PricedPart& part = machine.parts[index];
        line.key = part.key;
        line.name->setText(partName(part));
        line.basis->setText(joinedWithDots({part.quantity > 1 ? eachName(part) : QString(), partBasis(part)}));
        line.price->setValue(part.each, 2);
        line.price->setModified(false);
        line.price->setAccessibleName(partName(part));
        line.price->setToolTip(Tr::tr("Type what one costs you. Empty it to go back to the street price."));
    }
}

void PartsEditor::rebuild()
{
    const Prices prices = session().library().activePrices();
    m_currency->setCurrentText(qs(prices.currency));
    m_rate->setValue(prices.perUsd);
    m_hostPc->setValue(prices.hostPc);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_rate, m_rateCaption})
        widget->setVisible(prices.currency != "USD");
    // A host's own price does this job part by part, so the one figure for all is shown only where it was stored.
    for (QWidget* widget : std::initializer_list<QWidget*>{m_hostPc, m_hostPcCaption})
        widget->setVisible(prices.hostPc > 0);
}

void PartsEditor::overrule(const Line& line)
{
    session().changeLibrary([&](Library& library) {
        setOwnPrice(library.prices[library.currency], line.key, line.price->value(0, limits::price));
    });
}

} // namespace rigfit
