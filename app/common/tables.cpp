#include "app/common/tables.h"

#include "app/common/tr.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/sentences.h"
#include "core/plan/curves.h"

#include <algorithm>
#include <functional>

namespace rigfit {
namespace {

using enum ColumnKind;

/// Builds a table column by column, each beside the code that fills it.
template <typename Row>
class Builder {
public:
    explicit Builder(std::span<const Row> rows) : m_rows(rows) { table.rows.resize(rows.size()); }

    template <typename CellOf>
    void add(Column column, CellOf cellOf)
    {
        table.columns.push_back(std::move(column));
        for (std::size_t row = 0; row < m_rows.size(); ++row)
            table.rows[row].push_back(Cell{cellOf(m_rows[row])});
    }

    Table table;

private:
    std::span<const Row> m_rows;
};

const Outcome& outcomeOf(Outcome&& outcome) = delete;

const Outcome& outcomeOf(const Outcome& outcome)
{
    return outcome;
}

const Outcome& outcomeOf(const RigRow& row)
{
    return *row.outcome;
}

const Outcome& outcomeOf(const std::pair<const Outcome*, std::optional<std::size_t>>& row)
{
    return *row.first;
}

const Outcome& outcomeOf(const std::pair<const Outcome*, SpeedPoint>& row)
{
    return *row.first;
}

Cell tokensCell(Tokens tokens)
{
    return {.text = Format::tokens(tokens), .number = tokens.real()};
}

Cell speedCell(double speed)
{
    return {.text = Format::speed(speed), .number = speed, .decimals = 2};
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
    const auto kind = [&](Varied column) { return column == varied ? Text : Setting; };
    add({Tr::tr("Model"), kind(Varied::Model)}, [](const Outcome& o) { return qs(o.scenario.model().name); });
    add({Tr::tr("Quant"), varied == Varied::Model ? Text : kind(Varied::Quant)},
        [](const Outcome& o) { return qs(o.scenario.quant().name); });
    add({Tr::tr("Hardware"), kind(Varied::Rig)}, [](const Outcome& o) {
        return o.scenario.rig.gpus.empty() ? ramName(o.scenario.rig.ram) : gpusName(o.scenario.rig);
    });
    add({Tr::tr("Offload"), Setting}, offloadName);
    add({Tr::tr("RAM"), Extra},
        [](const Outcome& o) { return o.plan.dependsOnRam() ? ramName(o.scenario.rig.ram) : QString(); });
    add({Tr::tr("Context length"), NumberSetting}, [](const Outcome& o) { return tokensCell(o.scenario.context); });
    add({Tr::tr("Batch"), NumberSetting}, [](const Outcome& o) { return Cell::of(real(o.scenario.batch)); });
    add({Tr::tr("KV type"), Setting}, [](const Outcome& o) { return cacheName(o.scenario); });
    add({Tr::tr("Engine"), Setting}, [](const Outcome& o) { return engineName(o.scenario.engine()); });
}

template <typename Row, typename SpeedOf>
void addSpeed(Builder<Row>& builder, SpeedOf speedOf, ColumnKind ceilingKind)
{
    const QString unit = QStringLiteral("tok/s");
    builder.add({Tr::tr("Expected"), Number, unit}, [&](const Row& row) { return speedCell(speedOf(row).expected); });
    builder.add({Tr::tr("Low"), Number, unit}, [&](const Row& row) { return speedCell(speedOf(row).low); });
    builder.add({Tr::tr("High"), Number, unit}, [&](const Row& row) { return speedCell(speedOf(row).high); });
    builder.add({Tr::tr("Ceiling"), ceilingKind, unit},
                [&](const Row& row) { return speedCell(speedOf(row).ceiling); });
}

template <typename Row>
void addAnswer(Builder<Row>& builder)
{
    builder.add({Tr::tr("Verdict"), Text}, [](const Row& row) {
        const Verdict verdict = outcomeOf(row).plan.verdict();
        return Cell{.text = verdictName(verdict), .verdict = verdict};
    });
    builder.add({Tr::tr("Largest context")},
                [](const Row& row) { return Cell::of(outcomeOf(row).plan.maxContext.real()); });
    addSpeed(builder, [](const Row& row) -> const Speed& { return outcomeOf(row).plan.speed; }, Extra);
}

/// The token table that llama.cpp leaves in RAM does not compete for VRAM.
Bytes totalOf(const Outcome& outcome)
{
    const Usage& usage = outcome.plan.usage;
    return (outcome.plan.layout.readsRam() ? usage.total() : usage.onGpus()).used();
}

/// The models that the figures were measured on, which their columns name.
QString measuredOn(std::span<const Outcome> outcomes, std::span<const QualityTable> tables)
{
    QStringList names;
    for (const Outcome& outcome : outcomes) {
        if (const auto quality = qualityOf(*outcome.scenario.sized, tables))
            names << qs(quality->table->modelName);
    }
    names.removeDuplicates();
    return names.join(QStringLiteral(", "));
}

void addQuality(Builder<Outcome>& builder, std::span<const QualityTable> tables, const QString& model)
{
    const auto add = [&](Column column, auto cellOf) {
        builder.add(std::move(column), [&](const Outcome& outcome) {
            const auto quality = qualityOf(*outcome.scenario.sized, tables);
            return quality ? cellOf(*quality) : Cell();
        });
    };
    add({QStringLiteral("KLD"), Number, model}, [](Quality quality) {
        return Cell{.number = quality.row->divergence,
                    .decimals = 4,
                    .mark = quality.row->withImatrix ? QStringLiteral("*") : QString()};
    });
    add({QStringLiteral("PPL"), Number, model}, [](Quality quality) { return Cell::of(quality.row->perplexity, 3); });
    add({Tr::tr("Mean Δp, %"), Number, model},
        [](Quality quality) { return Cell::of(quality.row->probabilityChange, 2); });
    add({Tr::tr("Quality measured on"), Extra}, [](Quality quality) {
        const QualityTable& table = *quality.table;
        return Cell{joinedWithDots({qs(table.modelName), qs(table.dataSet), qs(table.build),
                                    quality.row->withImatrix ? QStringLiteral("imatrix") : QString()})};
    });
}

/// The model, quant and rig, and then the settings.
QStringList aspectsOf(const Outcome& outcome)
{
    const Scenario& scenario = outcome.scenario;
    return {qs(scenario.model().name),
            qs(scenario.quant().name),
            scenario.rig.gpus.empty() ? ramName(scenario.rig.ram) : gpusName(scenario.rig),
            Tr::tr("%1 context").arg(Format::tokens(scenario.context)),
            Tr::tr("batch %1").arg(Format::count(scenario.batch)),
            Tr::tr("%1 KV cache").arg(cacheName(scenario)),
            engineName(scenario.engine()),
            scenario.flashAttention ? QString() : Tr::tr("no flash attention"),
            offloadName(outcome)};
}

/// Empty where the outcomes differ.
QStringList sharedAspects(std::span<const Outcome> outcomes)
{
    QStringList shared = aspectsOf(outcomes.front());
    for (const Outcome& outcome : outcomes.subspan(1)) {
        const QStringList aspects = aspectsOf(outcome);
        for (qsizetype index = 0; index < shared.size(); ++index) {
            if (aspects[index] != shared[index])
                shared[index].clear();
        }
    }
    return shared;
}

} // namespace

Table comparisonTable(std::span<const Outcome> outcomes, std::span<const QualityTable> quality, const Format& format)
{
    Builder builder(outcomes);
    addScenario(builder, Varied::Quant);
    builder.add({Tr::tr("Bits per weight")},
                [](const Outcome& o) { return Cell::of(o.scenario.sized->bitsPerWeight(), 2); });
    builder.add({Tr::tr("Weights"), Number, format.unitName()},
                [&](const Outcome& o) { return Cell::of(format.inUnit(o.plan.weights), 2); });
    builder.add({Tr::tr("Total"), Number, format.unitName()},
                [&](const Outcome& o) { return Cell::of(format.inUnit(totalOf(o)), 2); });
    addAnswer(builder);
    addQuality(builder, quality, measuredOn(outcomes, quality));
    if (!outcomes.empty())
        builder.table.title = joinedWithDots({sharedTitle(outcomes), sharedSettings(outcomes)});
    builder.table.notes = qualityNotes(outcomes, quality);
    return builder.table;
}

Table rigsTable(const RigSelection& selection, const Scenario& scenario, const Prices& prices, const Format& format)
{
    Builder builder{std::span(selection.rows)};
    addScenario(builder, Varied::Rig);
    builder.add({Tr::tr("Usable"), Number, format.unitName()},
                [&](const RigRow& row) { return Cell::of(format.inUnit(row.outcome->plan.usage.onGpus().usable), 1); });
    addAnswer(builder);
    builder.add({Tr::tr("Power"), Number, QStringLiteral("W")},
                [](const RigRow& row) { return row.watts ? Cell::of(real(*row.watts)) : Cell(); });
    builder.add({Tr::tr("Each"), Number, qs(prices.currency)}, [](const RigRow& row) {
        return row.unit ? Cell{.number = row.unit->amount, .mark = row.unit->atLaunch ? QStringLiteral("†") : QString()}
                        : Cell();
    });
    builder.add({Tr::tr("Price"), Number, qs(prices.currency)}, [](const RigRow& row) { return Cell::of(row.price); });
    builder.add({Tr::tr("Price basis"), Extra}, [](const RigRow& row) {
        if (!row.unit)
            return QString();
        return row.unit->atLaunch ? Tr::tr("launch price") : Tr::tr("your price");
    });
    builder.add({Tr::tr("Unbeaten"), Text},
                [](const RigRow& row) { return row.unbeaten ? QStringLiteral("★") : QString(); });
    builder.table.title =
        joinedWithDots({qs(scenario.model().name + ' ' + scenario.quant().name), settingsLine(scenario)});
    builder.table.notes = {Tr::tr(
        "† Launch price, which says little about today's. ★ No other rig is both cheaper and faster. Power is the devices' rated limit.")};
    if (prices.hostPc > 0)
        builder.table.notes << Tr::tr("Prices of cards include %1 %2 for the host PC.")
                                   .arg(Format::number(prices.hostPc), qs(prices.currency));
    return builder.table;
}

Table modelsTable(std::span<const Outcome> outcomes, const Outcome& base, const Format& format)
{
    Builder builder(outcomes);
    addScenario(builder, Varied::Model);
    const QString billions = QStringLiteral("B");
    builder.add({Tr::tr("Parameters"), Number, billions},
                [](const Outcome& o) { return Cell::of(real(o.scenario.sized->parameters) / 1e9, 1); });
    builder.add({Tr::tr("Active"), Number, billions},
                [](const Outcome& o) { return Cell::of(real(o.scenario.sized->activeParameters) / 1e9, 1); });
    builder.add({Tr::tr("Weights"), Number, format.unitName()},
                [&](const Outcome& o) { return Cell::of(format.inUnit(o.plan.weights), 2); });
    addAnswer(builder);
    builder.add({Tr::tr("Trained context")}, [](const Outcome& o) {
        const Tokens trained = o.scenario.model().trainedContext;
        return trained.isZero() ? Cell() : tokensCell(trained);
    });
    const Rig& rig = base.scenario.rig;
    builder.table.title =
        joinedWithDots({gpusName(rig), rig.hasOneMemory() ? QString() : ramName(rig.ram), settingsLine(base.scenario)});
    return builder.table;
}

Table memoryTable(const Outcome& outcome, const Format& format)
{
    using Row = std::pair<const Outcome*, std::optional<std::size_t>>;
    const Usage& usage = outcome.plan.usage;
    std::vector<Row> rows;
    rows.reserve(usage.gpus.size() + 1);
    for (std::size_t gpu = 0; gpu < usage.gpus.size(); ++gpu)
        rows.emplace_back(&outcome, gpu);
    if (!usage.host.used().isZero())
        rows.emplace_back(&outcome, std::nullopt);

    Builder builder{std::span<const Row>(rows)};
    addScenario(builder, Varied::Nothing);
    builder.add({Tr::tr("Memory"), Text}, [&](const Row& row) { return memoryName(outcome.scenario.rig, row.second); });
    const auto add = [&](const QString& title, auto part, bool always = true) {
        if (!always && std::invoke(part, usage.total()).isZero())
            return;
        builder.add({title, Number, format.unitName()}, [&](const Row& row) {
            return Cell::of(format.inUnit(std::invoke(part, row.second ? usage.gpus[*row.second] : usage.host)), 2);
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

Table speedTable(const Outcome& outcome)
{
    using Row = std::pair<const Outcome*, SpeedPoint>;
    const auto [first, last] = contextRange(outcome.scenario);
    std::vector<Row> rows;
    for (const Count context : roundSteps(first.count(), last.count(), 1))
        rows.emplace_back(&outcome, speedCurve(outcome, Tokens(context), Tokens(context)).front());

    Builder builder{std::span<const Row>(rows)};
    addScenario(builder, Varied::Nothing);
    const auto context = std::ranges::find(builder.table.columns, Tr::tr("Context length"), &Column::title) -
                         builder.table.columns.begin();
    for (std::size_t row = 0; row < rows.size(); ++row)
        builder.table.rows[row][context] = tokensCell(rows[row].second.context);
    addSpeed(builder, [](const Row& row) -> const Speed& { return row.second.speed; }, Number);
    builder.add({Tr::tr("Verdict"), Text}, [&](const Row& row) {
        return verdictName(allocate(outcome.scenario, outcome.plan.layout, row.second.context).verdict);
    });
    builder.table.title = joinedWithDots({scenarioName(outcome), settingsLine(outcome)});
    return builder.table;
}

Table agreementTable(std::span<const Agreement> parts, const Format& format)
{
    const std::array names{Tr::tr("Weights"), Tr::tr("KV cache"), Tr::tr("Recurrent state"), Tr::tr("Compute buffer")};
    Builder builder(parts);
    builder.add({Tr::tr("On the GPUs"), Text},
                [&](const Agreement& part) { return names.at(static_cast<std::size_t>(part.part)); });
    builder.add({Tr::tr("Predicted"), Number, format.unitName()},
                [&](const Agreement& part) { return Cell::of(format.inUnit(part.predicted), 3); });
    builder.add({Tr::tr("Actual"), Number, format.unitName()},
                [&](const Agreement& part) { return Cell::of(format.inUnit(part.actual), 3); });
    builder.add({Tr::tr("Error"), Number, QStringLiteral("%")},
                [](const Agreement& part) { return Cell::of(part.errorPercent(), 1); });
    return builder.table;
}

Table measurementsTable(std::span<const Measurement> measurements)
{
    const QString unit = QStringLiteral("tok/s");
    Builder builder(measurements);
    builder.add({Tr::tr("Model"), Text},
                [](const Measurement& m) { return qs(m.scenario.model().name + ' ' + m.scenario.quant().name); });
    builder.add({Tr::tr("Hardware"), Text}, [](const Measurement& m) { return rigName(Outcome(m.scenario)); });
    builder.add({Tr::tr("Context length")}, [](const Measurement& m) { return tokensCell(m.scenario.context); });
    builder.add({Tr::tr("Batch")}, [](const Measurement& m) { return Cell::of(real(m.scenario.batch)); });
    builder.add({Tr::tr("Predicted"), Number, unit},
                [](const Measurement& m) { return Cell::of(m.uncalibratedSpeed(), 1); });
    builder.add({Tr::tr("Measured"), Number, unit}, [](const Measurement& m) { return Cell::of(m.speed, 1); });
    builder.add({Tr::tr("Remark"), Text}, [](const Measurement& m) {
        return m.beatsCeiling() ? Tr::tr("above the ceiling: not used") : QString();
    });
    if (std::ranges::any_of(measurements, &Measurement::beatsCeiling)) {
        builder.table.notes << Tr::tr(
            "A speed above the ceiling is not plain decoding. It may be speculative decoding, a prompt rate, or a total over several users.");
    }
    return builder.table;
}

QString sharedTitle(std::span<const Outcome> outcomes)
{
    const QStringList shared = sharedAspects(outcomes);
    const QString model = (shared[0] + u' ' + shared[1]).trimmed();
    if (model.isEmpty() || shared[2].isEmpty())
        return model + shared[2];
    return Tr::tr("%1 on %2").arg(model, shared[2]);
}

QString sharedSettings(std::span<const Outcome> outcomes)
{
    QStringList settings = sharedAspects(outcomes).mid(3);
    for (const Outcome& outcome : outcomes) {
        if (outcome.plan.layout.readsRam() && !outcome.scenario.rig.gpus.empty())
            settings << ramName(outcome.scenario.rig.ram);
        if (!outcome.scenario.sized->exact)
            settings << Tr::tr("inexact model");
    }
    settings.removeDuplicates();
    return joinedWithDots(settings);
}

QStringList distinctNames(std::span<const Outcome> outcomes)
{
    const QStringList shared = sharedAspects(outcomes);
    QStringList names;
    for (const Outcome& outcome : outcomes) {
        QStringList aspects = aspectsOf(outcome);
        for (qsizetype index = 0; index < shared.size(); ++index) {
            if (!shared[index].isEmpty())
                aspects[index].clear();
        }
        const QString name = joinedWithDots(aspects);
        names << (name.isEmpty() ? qs(outcome.scenario.quant().name) : name);
    }
    return names;
}

} // namespace rigfit
