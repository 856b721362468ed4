#include "app/common/tables/costtable.h"

#include "app/common/tables/builder.h"
#include "app/common/wording/costwords.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"

namespace rigfit {

Table costTable(const Costs& costs)
{
    using enum ColumnKind;
    const QString currency = qs(costs.currency);
    const double use = costs.requests();
    const auto money = [](double amount) { return Cell::of(amount, moneyDecimals(amount)); };
    Builder builder{std::span(costs.lines)};
    builder.add({Tr::tr("Option"), Text}, [](const CostLine& line) { return wayName(line.way); });
    builder.add({Tr::tr("With"), Text}, [&](const CostLine& line) { return wayDetail(costs, line.way); });
    builder.add({Tr::tr("Per month"), Number, currency},
                [&](const CostLine& line) { return line.serves(use) ? money(line.at(use)) : Cell(); });
    builder.add({Tr::tr("Of which fixed"), Number, currency}, [&](const CostLine& line) { return money(line.fixed); });
    builder.add({Tr::tr("Each user"), Number, QStringLiteral("tok/s")}, [&](const CostLine& line) {
        const Outcome* outcome = costs.outcomeOf(line.way);
        return outcome ? Cell::of(outcome->service().userSpeed.expected) : Cell();
    });
    builder.add({Tr::tr("Most requests a day")}, [](const CostLine& line) {
        return std::isinf(line.end) ? Cell() : Cell{.text = Format::rough(line.end), .number = std::floor(line.end)};
    });
    builder.add({Tr::tr("Scenario"), Extra}, [&](const CostLine&) { return costScenarioLine(costs); });
    for (const auto& input : costs.inputs)
        builder.add({costInputLabel(input.first, costs.currency), Extra},
                    [&](const CostLine&) { return Cell::of(input.second, 4); });

    Table& table = builder.table;
    table.title = costScenarioLine(costs);
    table.notes << costConclusion(costs) << costRemarks(costs);
    for (const Crossing& crossing : crossingsOf(costs.allLines))
        table.notes << crossingSentence(crossing);
    table.notes << costInputSentences(costs) << costSources(costs);
    return table;
}

} // namespace rigfit
