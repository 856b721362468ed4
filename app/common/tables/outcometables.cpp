#include "app/common/tables/builder.h"
#include "app/common/tables/modelstable.h"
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

const Outcome& outcomeOf(Outcome&& outcome) = delete;

const Outcome& outcomeOf(const Outcome& outcome)
{
    return outcome;
}

/// A GPU, or RAM.
struct MemoryRow {
    const Outcome* outcome;
    std::optional<std::size_t> gpu;
};

template <typename Row>
const Outcome& outcomeOf(const Row& row)
{
    return *row.outcome;
}

Service serviceOfRow(const Outcome& outcome)
{
    return outcome.service();
}

Service serviceOfRow(const RigRow& row)
{
    return row.service;
}

Column detailColumn(const QString& title, const QString& unit = {}, ColumnKind kind = Number)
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
    const auto kind = [&](Varied column) { return column == varied ? Text : TextSetting; };
    add({Tr::tr("Model"), kind(Varied::Model)}, [](const Outcome& o) { return qs(o.scenario.model().name); });
    add({Tr::tr("Quant"), varied == Varied::Model ? Text : kind(Varied::Quant)},
        [](const Outcome& o) { return quantName(o.scenario.quant()); });
    add({Tr::tr("Hardware"), kind(Varied::Rig)}, [](const Outcome& o) { return hardwareName(o.scenario.rig); });
    add({Tr::tr("Offload"), TextSetting}, offloadName);
    add({Tr::tr("RAM"), Extra},
        [](const Outcome& o) { return o.plan.dependsOnRam() ? ramName(o.scenario.rig.ram) : QString(); });
    add({Tr::tr("Context length"), NumberSetting}, [](const Outcome& o) { return tokensCell(o.scenario.context); });
    add({Tr::tr("Batch"), NumberSetting}, [](const Outcome& o) { return Cell::of(real(o.scenario.batch)); });
    add({Tr::tr("KV type"), TextSetting}, [](const Outcome& o) { return cacheName(o.scenario); });
    add({Tr::tr("Engine"), TextSetting}, [](const Outcome& o) { return engineWithBackend(o.scenario); });
    // Advice may give some rows a smaller one than the others.
    const auto stepOf = [](const Row& row) {
        const Scenario& scenario = outcomeOf(row).scenario;
        return scenario.engine().execution(scenario).microBatch;
    };
    if (std::ranges::adjacent_find(builder.rows(), std::not_equal_to(), stepOf) != builder.rows().end())
        builder.add({Tr::tr("Micro-batch"), Number}, [&](const Row& row) { return tokensCell(stepOf(row)); });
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
    builder.add({Tr::tr("Verdict"), Text}, [](const Row& row) {
        const Standing standing = outcomeOf(row).plan.standing;
        return Cell{.text = standingName(standing), .verdict = toneOf(standing)};
    });
}

template <typename Row>
QString addAnswer(Builder<Row>& builder)
{
    addVerdict(builder);
    builder.add({Tr::tr("Largest context")}, [](const Row& row) { return Cell::of(reachOf(outcomeOf(row)).real()); });
    return addSpeed(builder, Extra);
}

void addQuality(Builder<Outcome>& builder, std::span<const Outcome> outcomes, const QualityTable* measured)
{
    const bool any =
        std::ranges::any_of(outcomes, [&](const Outcome& one) { return qualityOf(one, measured).has_value(); });
    const QString model = any ? qs(measured->modelName) : QString();
    const ColumnKind kind = model.isEmpty() ? Extra : Number;
    const auto add = [&](Column column, auto cellOf) {
        builder.add(std::move(column), [&](const Outcome& outcome) {
            const auto quality = qualityOf(outcome, measured);
            return quality ? cellOf(*quality) : Cell();
        });
    };
    add({QStringLiteral("KLD"), kind, model}, [](Quality quality) {
        return Cell{.number = quality.row->divergence,
                    .decimals = 4,
                    .mark = quality.row->withImatrix ? QStringLiteral("*") : QString()};
    });
    add(detailColumn(QStringLiteral("PPL"), model, kind),
        [](Quality quality) { return Cell::of(quality.row->perplexity, 3); });
    add(detailColumn(Tr::tr("Mean Δp, %"), model, kind),
        [](Quality quality) { return Cell::of(quality.row->probabilityChange, 2); });
    add({Tr::tr("Quality measured on"), Extra}, [](Quality quality) {
        const QualityTable& table = *quality.table;
        return Cell{joinedWithDots({qs(table.modelName), qs(table.dataSet), qs(table.build),
                                    quality.row->withImatrix ? QStringLiteral("imatrix") : QString()})};
    });
}

} // namespace

Table comparisonTable(std::span<const Outcome> outcomes, std::span<const QualityTable> quality, const Format& format)
{
    Builder builder(outcomes);
    addScenario(builder, Varied::Quant);
    if (const QStringList others = otherDifferences(outcomes, format); !others.join(QString()).isEmpty())
        builder.add({Tr::tr("Other settings"), Text}, [&](const Outcome& o) { return others[&o - outcomes.data()]; });
    builder.add(detailColumn(Tr::tr("Bits per weight")),
                [](const Outcome& o) { return Cell::of(o.scenario.sized->bitsPerWeight(), 2); });
    builder.add({Tr::tr("Weights"), Number, format.unitName()},
                [&](const Outcome& o) { return Cell::of(format.inUnit(o.plan.weights), 2); });
    builder.add({Tr::tr("Total"), Number, format.unitName()},
                [&](const Outcome& o) { return Cell::of(format.inUnit(o.plan.footprint()), 2); });
    const QString request = addAnswer(builder);
    addQuality(builder, outcomes, qualityTableFor(outcomes, quality));
    if (!outcomes.empty())
        builder.table.title = joinedWithDots({sharedTitle(outcomes), sharedSettings(outcomes), request});
    builder.table.notes = qualityNotes(outcomes, quality);
    return builder.table;
}

Table rigsTable(const RigSelection& selection, const Scenario& scenario, const Prices& prices, const Format& format)
{
    Builder builder{std::span(selection.rows)};
    addScenario(builder, Varied::Rig);
    builder.add(detailColumn(Tr::tr("Usable"), format.unitName()),
                [&](const RigRow& row) { return Cell::of(format.inUnit(row.outcome->plan.usage.onGpus().usable), 1); });
    const QString request = addAnswer(builder);
    builder.add(detailColumn(Tr::tr("Power"), QStringLiteral("W")),
                [](const RigRow& row) { return row.watts ? Cell::of(real(*row.watts)) : Cell(); });
    const auto priceCell = [](const RigRow& row, double amount) {
        return Cell{.number = amount, .mark = row.unit->atLaunch ? QStringLiteral("†") : QString()};
    };
    builder.add(detailColumn(Tr::tr("Each"), qs(prices.currency)),
                [&](const RigRow& row) { return row.unit ? priceCell(row, row.unit->amount) : Cell(); });
    builder.add({Tr::tr("Price"), Number, qs(prices.currency)},
                [&](const RigRow& row) { return row.price ? priceCell(row, *row.price) : Cell(); });
    builder.add({Tr::tr("Price basis"), Extra}, [](const RigRow& row) {
        if (!row.unit)
            return QString();
        return row.unit->atLaunch ? Tr::tr("launch price") : Tr::tr("your price");
    });
    builder.add({Tr::tr("Unbeaten"), Text},
                [](const RigRow& row) { return row.unbeaten ? QStringLiteral("★") : QString(); });
    builder.table.title = joinedWithDots({modelName(scenario), settingsLine(scenario), request});
    builder.table.notes = {Tr::tr(
        "† Launch price, which says little about today's. ★ No other rig is both cheaper and faster. Power is the devices' rated limit.")};
    if (prices.hostPc > 0)
        builder.table.notes << hostPcSentence(prices);
    return builder.table;
}

QString modelsScenarioLine(const Outcome& base)
{
    const Rig& rig = base.scenario.rig;
    const Scenario shared = common::withoutSpeculation(base.scenario); // that was chosen for one model
    return joinedWithDots({gpusName(rig), rig.hasOneMemory() ? QString() : ramName(rig.ram), settingsLine(shared)});
}

Table modelsTable(const RankedModels& ranked, const Outcome& base, const ModelScores& scores, const Format& format)
{
    const std::span<const Outcome> outcomes(ranked.rows);
    Builder builder(outcomes);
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
    const QString billions = QStringLiteral("B");
    builder.add(detailColumn(Tr::tr("Parameters"), billions),
                [](const Outcome& o) { return Cell::of(Format::billions(o.scenario.sized->parameters), 1); });
    builder.add(detailColumn(Tr::tr("Active"), billions),
                [](const Outcome& o) { return Cell::of(Format::billions(o.scenario.sized->activeParameters), 1); });
    builder.add({Tr::tr("Weights"), Number, format.unitName()},
                [&](const Outcome& o) { return Cell::of(format.inUnit(o.plan.weights), 2); });
    const QString request = addAnswer(builder);
    builder.add(detailColumn(Tr::tr("Trained context")), [](const Outcome& o) {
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
    return builder.table;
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
    return builder.table;
}

Table scenarioTable(std::span<const Outcome> outcomes)
{
    Builder builder(outcomes);
    addScenario(builder, Varied::Nothing);
    addVerdict(builder);
    return builder.table;
}

Table speedTable(const Outcome& outcome)
{
    const std::vector<Outcome> rows = outcomesByContext(outcome);
    Builder builder{std::span(rows)};
    addScenario(builder, Varied::Nothing);
    const QString request = addSpeed(builder, Number);
    addVerdict(builder);
    builder.table.title = joinedWithDots({scenarioLine(outcome), request});
    return builder.table;
}

} // namespace rigfit
