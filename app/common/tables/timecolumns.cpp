#include "app/common/tables/timecolumns.h"

#include "app/common/tables/builder.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "core/plan/userspeed.h"

#include <algorithm>

namespace rigfit {

namespace {

using TimeBuilder = Builder<Timed>;

Cell rateCell(double speed)
{
    return {.text = Format::speed(speed), .number = speed, .decimals = 2};
}

Cell roughCell(double value)
{
    return {.text = Format::rough(value), .number = value, .decimals = 3};
}

/// A plan that cannot run shows no prediction.
template <typename CellOf>
void addPrediction(TimeBuilder& builder, Column column, CellOf cellOf)
{
    builder.add(std::move(column), [&](const Timed& row) { return row.plan->runs() ? cellOf(row) : Cell(); });
}

struct EstimateColumns {
    QString expected;
    QString low;
    QString high;
    QString unit;
    Estimate (*of)(const Timed&);
    Cell (*cell)(double);
    QString (*range)(double, double);
};

void addEstimate(TimeBuilder& builder, const EstimateColumns& columns)
{
    const auto add = [&](const QString& title, ColumnKind kind, double Estimate::* figure) {
        addPrediction(builder, {title, kind, columns.unit},
                      [&](const Timed& row) { return columns.cell(columns.of(row).*figure); });
    };
    add(columns.expected, ColumnKind::Number, &Estimate::expected);
    addPrediction(builder, {Tr::tr("Likely"), ColumnKind::Range, columns.unit}, [&](const Timed& row) {
        const Estimate estimate = columns.of(row);
        return Cell{.text = columns.range(estimate.low, estimate.high), .number = estimate.low};
    });
    add(columns.low, ColumnKind::Extra, &Estimate::low);
    add(columns.high, ColumnKind::Extra, &Estimate::high);
}

void addFactor(TimeBuilder& builder, const QString& title, std::optional<double> (*factorOf)(const Timed&))
{
    if (std::ranges::any_of(builder.rows(), [&](const Timed& row) { return factorOf(row).has_value(); }))
        builder.add({title, ColumnKind::Number, QStringLiteral("×")},
                    [&](const Timed& row) { return Cell::of(factorOf(row), 2); });
}

} // namespace

void addTimeColumns(Table& table, std::span<const Timed> rows, ColumnKind ceilingKind)
{
    const QString rate = QStringLiteral("tok/s");
    TimeBuilder builder(rows);
    builder.table = std::move(table);
    builder.add({Tr::tr("Prompt"), ColumnKind::NumberSetting, Tr::tr("tokens")},
                [](const Timed& row) { return tokensCell(row.service.request.prompt); });
    builder.add({Tr::tr("Answer"), ColumnKind::NumberSetting, Tr::tr("tokens")},
                [](const Timed& row) { return tokensCell(row.service.request.answer); });

    addEstimate(builder, {Tr::tr("Expected"), Tr::tr("Low"), Tr::tr("High"), rate,
                          [](const Timed& row) { return userSpeedOf(row.plan->speed, row.service); }, rateCell,
                          Format::speedRange});
    builder.add({Tr::tr("Ceiling"), ceilingKind, rate},
                [](const Timed& row) { return rateCell(row.plan->speed.ceiling); });
    addFactor(builder, Tr::tr("Calibrated"), [](const Timed& row) { return row.plan->speed.calibration; });
    const bool hasOthers = std::ranges::any_of(rows, [](const Timed& row) { return row.service.users > 1; });
    addPrediction(builder, {Tr::tr("All users"), hasOthers ? ColumnKind::Number : ColumnKind::Extra, rate},
                  [](const Timed& row) { return rateCell(row.service.total()); });

    addEstimate(builder,
                {Tr::tr("First token"), Tr::tr("First token, low"), Tr::tr("First token, high"), QStringLiteral("s"),
                 [](const Timed& row) { return row.service.firstToken; }, roughCell, Format::roughRange});
    addPrediction(builder, {Tr::tr("Prompt"), ColumnKind::Number, rate},
                  [](const Timed& row) { return roughCell(row.service.prompt.speed()); });
    addFactor(builder, Tr::tr("Prompt calibrated"), [](const Timed& row) { return row.service.prompt.calibration; });
    for (Column& column : builder.table.columns)
        column.moreIsBetter = column.moreIsBetter || column.unit == rate;
    table = std::move(builder.table);
}

QString sharedRequest(std::span<const Timed> rows)
{
    if (rows.empty())
        return {};
    const Request& first = rows.front().service.request;
    const bool isShared = std::ranges::all_of(rows, [&](const Timed& row) {
        return row.service.request.prompt == first.prompt && row.service.request.answer == first.answer;
    });
    return isShared ? requestName(first.prompt, first.answer) : QString();
}

} // namespace rigfit
