#include "app/common/tables/rigstable.h"

#include "app/common/tables/builder.h"
#include "app/common/tables/outcomecolumns.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/rigwords.h"
#include "app/common/wording/tr.h"

#include <algorithm>

namespace rigfit {

namespace {

void addPrice(Builder<RigRow>& builder, const Prices& prices)
{
    builder.add({Tr::tr("Price"), ColumnKind::Number, qs(prices.currency)}, [](const RigRow& row) {
        return Cell{.number = row.machine.price,
                    .mark = row.machine.price && row.machine.risk() != Risk::None ? QStringLiteral("†") : QString()};
    });
    builder.add(detailColumn(Tr::tr("Price date"), {}, ColumnKind::Text),
                [](const RigRow& row) { return qs(row.machine.date()); });
    builder.add({Tr::tr("Parts"), ColumnKind::Extra},
                [](const RigRow& row) { return partLines(row.machine).join(QStringLiteral("; ")); });
}

void addGains(Builder<RigRow>& builder)
{
    const QString times = QStringLiteral("×");
    builder.add(highestFirst({Tr::tr("Faster"), ColumnKind::Number, times}),
                [](const RigRow& row) { return Cell::of(row.gain.speed, 1); });
    builder.add(highestFirst(detailColumn(Tr::tr("Sooner"), times)),
                [](const RigRow& row) { return Cell::of(row.gain.firstToken, 1); });
    builder.add(highestFirst(detailColumn(Tr::tr("More context"))),
                [](const RigRow& row) { return Cell::of(row.gain.moreContext.real()); });
    builder.add({Tr::tr("Also runs"), ColumnKind::Text}, [](const RigRow& row) { return opensText(row.gain); });
}

} // namespace

Table rigsTable(const RigAdvice& advice, const RigQuery& query, const Market& market, const Format& format,
                Audience audience)
{
    const bool upgrades = std::ranges::any_of(advice.rows, &RigRow::isToday);
    Builder builder(std::span(advice.rows), audience);
    builder.add({upgrades ? Tr::tr("Upgrade") : Tr::tr("Rig"), ColumnKind::Text}, [](const RigRow& row) {
        return (row.picks.empty() ? QString() : QStringLiteral("★ ")) + rigTitle(row);
    });
    if (!upgrades)
        builder.add({Tr::tr("Host"), ColumnKind::Text}, hostText);
    addPrice(builder, query.prices);
    builder.add({Tr::tr("Pick"), ColumnKind::Extra}, rigPickText);
    const auto first = std::ssize(builder.table.columns);
    addScenario(builder, Varied::Nothing);
    for (Column& column : std::span(builder.table.columns).subspan(first)) {
        column.isDetail = true;
        if (column.title == Tr::tr("Hardware"))
            column.kind = ColumnKind::Extra;
    }
    builder.add(highestFirst(detailColumn(Tr::tr("Usable"), format.unitName())),
                [&](const RigRow& row) { return Cell::of(format.inUnit(row.outcome.plan.usage.onGpus().usable), 1); });
    const QString request = addAnswer(builder);
    if (upgrades)
        addGains(builder);
    builder.add(detailColumn(Tr::tr("Power"), QStringLiteral("W")),
                [](const RigRow& row) { return row.machine.watts ? Cell::of(real(*row.machine.watts)) : Cell(); });
    for (Column& column : builder.table.columns)
        column.isDetail =
            column.isDetail || column.title == Tr::tr("Largest context") || column.title == Tr::tr("Prompt");

    builder.table.title = joinedWithDots({modelName(query.scenario), rigSettingsLine(advice, query.scenario), request});
    builder.table.notes = {
        pricesSentence(market, query.prices, QDate::currentDate()),
        Tr::tr(
            "★ A pick. † An old or uncertain price, or a modified card. Power is the rated limit of the GPUs and the CPU.")};
    return std::move(builder.table);
}

} // namespace rigfit
