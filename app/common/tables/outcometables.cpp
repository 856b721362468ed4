#include "app/common/tables/builder.h"
#include "app/common/tables/modelstable.h"
#include "app/common/tables/outcomecolumns.h"
#include "app/common/tables/quanttables.h"
#include "app/common/tables/tables.h"
#include "app/common/tables/timecolumns.h"
#include "app/common/wording/advice.h"
#include "app/common/wording/comparison.h"
#include "app/common/wording/factwords.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/modelwords.h"
#include "app/common/wording/tr.h"
#include "core/engine/commonsettings.h"
#include "core/plan/curves.h"

#include <algorithm>
#include <functional>

namespace rigfit {
namespace {

using enum ColumnKind;

/// A GPU, or RAM.
struct MemoryRow {
    const Outcome* outcome;
    std::optional<std::size_t> gpu;
};

} // namespace

Table comparisonTable(std::span<const Outcome> outcomes, const QualityTable* quality, const Format& format)
{
    Builder builder(outcomes);
    addScenario(builder, Varied::Quant);
    if (const QStringList others = otherDifferences(outcomes, format); !others.join(QString()).isEmpty())
        builder.add({Tr::tr("Other settings"), Text}, [&](const Outcome& o) { return others[&o - outcomes.data()]; });
    builder.add(highestFirst(detailColumn(Tr::tr("Bits per weight"))),
                [](const Outcome& o) { return Cell::of(o.scenario.sized->bitsPerWeight(), 2); });
    builder.add({Tr::tr("Weights"), Number, format.unitName()},
                [&](const Outcome& o) { return Cell::of(format.inUnit(o.plan.weights), 2); });
    if (std::ranges::any_of(outcomes, [](const Outcome& o) { return o.plan.layout.offloads(); })) {
        builder.add({Tr::tr("In RAM"), Number, format.unitName()},
                    [&](const Outcome& o) { return Cell::of(format.inUnit(o.plan.usage.host.weights), 2); });
        std::ranges::find(builder.table.columns, Tr::tr("Offload"), &Column::title)->isDetail = true;
    }
    builder.add(detailColumn(Tr::tr("Total"), format.unitName()),
                [&](const Outcome& o) { return Cell::of(format.inUnit(o.plan.footprint()), 2); });
    const QString request = addAnswer(builder);
    addQualityColumns(builder.table, outcomes, quality);
    if (!outcomes.empty())
        builder.table.title = joinedWithDots({sharedTitle(outcomes), sharedSettings(outcomes), request});
    return std::move(builder.table);
}

QString modelsScenarioLine(const Outcome& base)
{
    const Rig& rig = base.scenario.rig;
    const Scenario shared = common::withoutSpeculation(base.scenario); // that was chosen for one model
    return joinedWithDots({gpusName(rig), rig.hasOneMemory() ? QString() : ramName(rig.ram), settingsLine(shared)});
}

Table modelsTable(const RankedModels& ranked, const Outcome& base, const ModelScores& scores, const Format& format,
                  Audience audience)
{
    const std::span<const Outcome> outcomes(ranked.rows);
    Builder builder(outcomes, audience);
    addScenario(builder, Varied::Model);
    for (Column& column : builder.table.columns)
        column.isDetail = column.kind != ColumnKind::Text;
    builder.add({Tr::tr("Tier")}, [](const Outcome& o) {
        const auto& strength = o.scenario.model().facts.strength;
        return strength ? Cell{.number = strength->tier, .mark = strength->isFirm ? QString() : QStringLiteral("?")}
                        : Cell();
    });
    builder.add({Tr::tr("Advice"), ColumnKind::Text}, [&](const Outcome& o) {
        const auto pick = ranked.pickOf(&o - outcomes.data());
        return pick ? QStringLiteral("★ ") + modelPickName(*pick) : shortfallsText(o);
    });
    builder.add({Tr::tr("Confidence"), ColumnKind::Extra}, [](const Outcome& o) {
        const auto& strength = o.scenario.model().facts.strength;
        return strength ? confidenceName(*strength) : QString();
    });
    builder.add({Tr::tr("Scores"), ColumnKind::Extra},
                [&](const Outcome& o) { return scoresText(o.scenario.model(), scores); });
    const auto addFact = [&](const QString& title, auto textOf) {
        const auto cellOf = [&](const Outcome& o) { return textOf(o.scenario.model().facts); };
        const bool isKnown = std::ranges::any_of(outcomes, [&](const Outcome& o) { return !cellOf(o).isEmpty(); });
        builder.add(detailColumn(title, {}, isKnown ? Text : Extra), cellOf);
    };
    addFact(Tr::tr("Released"), [](const ModelFacts& facts) { return qs(facts.releaseMonth()); });
    builder.table.columns.back().moreIsBetter = true;
    const QString billions = QStringLiteral("B");
    builder.add(highestFirst(detailColumn(Tr::tr("Parameters"), billions)),
                [](const Outcome& o) { return Cell::of(Format::billions(o.scenario.sized->parameters), 1); });
    builder.add(detailColumn(Tr::tr("Active"), billions),
                [](const Outcome& o) { return Cell::of(Format::billions(o.scenario.sized->activeParameters), 1); });
    builder.add({Tr::tr("Weights"), Number, format.unitName()},
                [&](const Outcome& o) { return Cell::of(format.inUnit(o.plan.weights), 2); });
    const QString request = addAnswer(builder);
    for (Column& column : builder.table.columns)
        column.isDetail = column.isDetail || column.title == Tr::tr("Prompt") || column.title == Tr::tr("Weights");
    builder.add(highestFirst(detailColumn(Tr::tr("Trained context"))), [](const Outcome& o) {
        const Tokens trained = o.scenario.trainedContext();
        return trained.isZero() ? Cell() : tokensCell(trained);
    });
    addFact(Tr::tr("Abilities"), abilitiesText);
    addFact(Tr::tr("Licence"), [](const ModelFacts& facts) { return qs(facts.licence); });
    builder.table.title = joinedWithDots({modelsScenarioLine(base), request});
    builder.table.notes = {
        tierCredit(),
        Tr::tr(
            "? Low confidence: one benchmark, or makers' figures alone. Such a model, or a 2-bit file, is listed a tier lower.")};
    return std::move(builder.table);
}

Table memoryTable(const Outcome& outcome, const Format& format)
{
    const Usage& usage = outcome.plan.usage;
    std::vector<MemoryRow> rows;
    rows.reserve(usage.gpus.size() + 1);
    for (std::size_t gpu = 0; gpu < usage.gpus.size(); ++gpu)
        rows.push_back({&outcome, gpu});
    if (!usage.host.used().isZero())
        rows.push_back({&outcome, std::nullopt});

    Builder builder{std::span<const MemoryRow>(rows)};
    addScenario(builder, Varied::Nothing);
    builder.add({Tr::tr("Memory"), Text},
                [&](const MemoryRow& row) { return memoryName(outcome.scenario.rig, row.gpu); });
    const auto add = [&](const QString& title, auto part, bool always = true) {
        if (!always && std::invoke(part, usage.total()).isZero())
            return;
        builder.add({title, Number, format.unitName()}, [&](const MemoryRow& row) {
            return Cell::of(format.inUnit(std::invoke(part, usage.memory(row.gpu))), 2);
        });
    };
    add(Tr::tr("Weights"), &Memory::weights);
    add(Tr::tr("KV cache"), &Memory::kv);
    add(Tr::tr("Recurrent state"), &Memory::state, false);
    add(Tr::tr("Overhead, estimated"), &Memory::overhead);
    add(Tr::tr("Vision projector"), &Memory::projector, false);
    add(Tr::tr("Draft model"), &Memory::draft, false);
    add(Tr::tr("Total"), &Memory::used);
    add(Tr::tr("Usable"), &Memory::usable);
    return std::move(builder.table);
}

Table scenarioTable(std::span<const Outcome> outcomes)
{
    Builder builder(outcomes);
    addScenario(builder, Varied::Nothing);
    addVerdict(builder);
    return std::move(builder.table);
}

Table speedTable(const Outcome& outcome)
{
    const std::vector<Outcome> rows = outcomesByContext(outcome);
    Builder builder{std::span(rows)};
    addScenario(builder, Varied::Nothing);
    const QString request = addSpeed(builder, Number);
    addVerdict(builder);
    builder.table.title = joinedWithDots({scenarioLine(outcome), request});
    return std::move(builder.table);
}

} // namespace rigfit
