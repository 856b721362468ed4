#pragma once

#include "app/common/tables/builder.h"
#include "app/common/tables/timecolumns.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "core/advice/rigrow.h"
#include "core/base/parallel.h"
#include "core/plan/curves.h"

#include <algorithm>
#include <functional>

/// The columns that all tables of plans share, for rows that are or have an outcome.
namespace rigfit {

const Outcome& outcomeOf(Outcome&& outcome) = delete;

inline const Outcome& outcomeOf(const Outcome& outcome)
{
    return outcome;
}

inline const Outcome& outcomeOf(const RigRow& row)
{
    return row.outcome;
}

template <typename Row>
const Outcome& outcomeOf(const Row& row)
{
    return *row.outcome;
}

inline Service serviceOfRow(const Outcome& outcome)
{
    return outcome.service();
}

inline Service serviceOfRow(const RigRow& row)
{
    return row.service;
}

inline Column detailColumn(const QString& title, const QString& unit = {}, ColumnKind kind = ColumnKind::Number)
{
    return {.title = title, .kind = kind, .unit = unit, .isDetail = true};
}

/// `varied` is the column that stays even when every row agrees.
enum class Varied : std::uint8_t { Nothing, Model, Quant, Rig };

/// A speed is never exported without these.
template <typename Row>
void addScenario(Builder<Row>& builder, Varied varied)
{
    const auto add = [&](Column column, auto cellOf) {
        builder.add(std::move(column), [&](const Row& row) { return cellOf(outcomeOf(row)); });
    };
    const auto kind = [&](Varied column) { return column == varied ? ColumnKind::Text : ColumnKind::TextSetting; };
    add({Tr::tr("Model"), kind(Varied::Model)}, [](const Outcome& o) { return qs(o.scenario.model().name); });
    add({Tr::tr("Quant"), varied == Varied::Model ? ColumnKind::Text : kind(Varied::Quant)},
        [](const Outcome& o) { return quantName(o.scenario.quant()); });
    add({Tr::tr("Hardware"), kind(Varied::Rig)}, [](const Outcome& o) { return hardwareName(o.scenario.rig); });
    add({Tr::tr("Offload"), ColumnKind::TextSetting}, offloadName);
    add({Tr::tr("RAM"), ColumnKind::Extra},
        [](const Outcome& o) { return o.plan.dependsOnRam() ? ramName(o.scenario.rig.ram) : QString(); });
    add({Tr::tr("Context length"), ColumnKind::NumberSetting},
        [](const Outcome& o) { return tokensCell(o.scenario.context); });
    add({Tr::tr("Batch"), ColumnKind::NumberSetting},
        [](const Outcome& o) { return Cell::of(real(o.scenario.batch)); });
    add({Tr::tr("KV type"), ColumnKind::TextSetting}, [](const Outcome& o) { return cacheName(o.scenario); });
    add({Tr::tr("Engine"), ColumnKind::TextSetting}, [](const Outcome& o) { return engineWithBackend(o.scenario); });
    // Advice may give some rows a smaller one than the others.
    const auto stepOf = [](const Row& row) {
        const Scenario& scenario = outcomeOf(row).scenario;
        return scenario.engine().execution(scenario).microBatch;
    };
    if (std::ranges::adjacent_find(builder.rows(), std::not_equal_to(), stepOf) != builder.rows().end())
        builder.add({Tr::tr("Micro-batch"), ColumnKind::Number},
                    [&](const Row& row) { return tokensCell(stepOf(row)); });
}

/// Returns the request, for the title, if every row has the same.
template <typename Row>
QString addSpeed(Builder<Row>& builder, ColumnKind ceilingKind)
{
    std::vector<Timed> rows;
    rows.reserve(builder.rows().size());
    for (const Row& row : builder.rows())
        rows.push_back({&outcomeOf(row).plan, serviceOfRow(row)});
    addTimeColumns(builder.table, rows, ceilingKind);
    return sharedRequest(rows);
}

template <typename Row>
void addVerdict(Builder<Row>& builder)
{
    builder.add({Tr::tr("Verdict"), ColumnKind::Text}, [](const Row& row) {
        const Plan& plan = outcomeOf(row).plan;
        return Cell{.text = standingName(plan), .verdict = toneOf(plan.standing)};
    });
}

template <typename Row>
QString addAnswer(Builder<Row>& builder)
{
    addVerdict(builder);
    const std::span<const Row> rows = builder.rows();
    const auto reaches = madeInParallel(rows.size(), [&](std::size_t row) { return reachOf(outcomeOf(rows[row])); });
    builder.add(highestFirst({Tr::tr("Largest context")}),
                [&](const Row& row) { return Cell::of(reaches[&row - rows.data()].real()); });
    return addSpeed(builder, ColumnKind::Extra);
}

} // namespace rigfit
