#include "app/common/tables/builder.h"
#include "app/common/tables/tables.h"
#include "app/common/wording/calibration.h"
#include "app/common/wording/capacity.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"

#include <functional>

namespace rigfit {

Table loadTable(const Outcome& outcome)
{
    using enum ColumnKind;
    const std::vector<Outcome> rows = outcomesByUsers(outcome);
    Builder builder{std::span(rows)};
    builder.table = scenarioTable(rows);
    const auto add = [&](const Column& column, int decimals, auto figureOf) {
        builder.add(column, [&](const Outcome& row) {
            return row.plan.runs() ? Cell::of(figureOf(row.service()), decimals) : Cell();
        });
    };
    const auto addEstimate = [&](const QString& title, const QString& unit, int decimals, Estimate Service::* part) {
        add({title, Number, unit}, decimals, [&](const Service& one) { return (one.*part).expected; });
        add({Tr::tr("%1: %2").arg(title, Tr::tr("Low")), Extra, unit}, decimals,
            [&](const Service& one) { return (one.*part).low; });
        add({Tr::tr("%1: %2").arg(title, Tr::tr("High")), Extra, unit}, decimals,
            [&](const Service& one) { return (one.*part).high; });
    };
    const QString rate = QStringLiteral("tok/s");
    const QString seconds = QStringLiteral("s");
    add({Tr::tr("Prompt (tokens)"), Extra}, 0, [](const Service& one) { return one.request.prompt.real(); });
    add({Tr::tr("Answer (tokens)"), Extra}, 0, [](const Service& one) { return one.request.answer.real(); });
    add({Tr::tr("Running at once")}, 0, [](const Service& one) { return real(one.running); });
    addEstimate(sayingIfCalibrated(Tr::tr("Each user"), outcome.plan.speed), rate, 2, &Service::userSpeed);
    add({Tr::tr("All users together"), Number, rate}, 1, std::mem_fn(&Service::total));
    addEstimate(Tr::tr("First token"), seconds, 2, &Service::firstToken);
    add({Tr::tr("Whole request"), Number, seconds}, 1, std::mem_fn(&Service::seconds));
    builder.add({Tr::tr("Target speed (tok/s)"), Extra},
                [](const Outcome& row) { return Cell::of(row.scenario.number(demand::minSpeed), 2); });
    builder.add({Tr::tr("Longest wait (s)"), Extra},
                [](const Outcome& row) { return Cell::of(row.scenario.number(demand::maxFirstToken), 2); });
    builder.add({Tr::tr("Targets"), Text}, [](const Outcome& row) {
        return row.plan.runs() ? targetsName(missedTarget(row.scenario, row.service())) : QString();
    });

    const Capacity capacity = capacityOf(outcome);
    builder.table.title = scenarioLine(outcome);
    builder.table.notes = {joinedSentences({capacitySentence(outcome.scenario, capacity), queueSentence(capacity)}),
                           joinedSentences({loadAssumption(outcome.scenario), speedBasis(std::span(&outcome, 1))})};
    return std::move(builder.table);
}

} // namespace rigfit
