#include "app/common/wording/comparison.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/axes.h"
#include "app/gui/figures/figures.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace rigfit {
namespace {

struct Row {
    QString label;
    Memory memory;
    Standing standing;
    bool emphasized = false;
};

struct Part {
    QString name;
    QColor color;
    Bytes (*of)(const Memory&);
};

std::vector<Part> partsOf(std::span<const Row> rows, const Colors& colors)
{
    const auto any = [&](Bytes Memory::* part) {
        return std::ranges::any_of(rows, [&](const Row& row) { return !(row.memory.*part).isZero(); });
    };
    std::vector<Part> parts{
        {Tr::tr("Weights"), colors.weights, [](const Memory& memory) { return memory.weights; }},
        {any(&Memory::state) ? Tr::tr("KV cache and state") : Tr::tr("KV cache"), colors.cache,
         [](const Memory& memory) { return memory.cache(); }},
        {Tr::tr("Overhead, estimated"), colors.overhead, [](const Memory& memory) { return memory.overhead; }}};
    if (any(&Memory::projector))
        parts.push_back(
            {Tr::tr("Vision projector"), colors.projector, [](const Memory& memory) { return memory.projector; }});
    if (any(&Memory::draft))
        parts.push_back({Tr::tr("Draft model"), colors.draft, [](const Memory& memory) { return memory.draft; }});
    return parts;
}

/// Far enough for every limit and every chosen bar. Another bar may run off the end rather than squeeze them.
Bytes scaleOf(std::span<const Row> rows)
{
    Bytes needed;
    Bytes longest;
    for (const Row& row : rows) {
        needed = std::max({needed, row.memory.usable.scaled(1.03), row.emphasized ? row.memory.used() : Bytes()});
        longest = std::max(longest, row.memory.used());
    }
    return std::clamp(longest, needed, needed.scaled(2.2));
}

Figure barFigure(std::vector<Row> rows, const Format& format, const Colors& colors)
{
    const std::vector<Part> parts = partsOf(rows, colors);
    Figure figure;
    figure.x = linearAxis(Tr::tr("Memory (%1)").arg(format.unitName()), format.inUnit(scaleOf(rows)));
    for (const Part& part : parts) {
        figure.partColors.push_back(part.color);
        figure.legend.push_back({part.name, part.color, Symbol::Square});
    }
    std::set<Bytes> limits;
    for (const Row& row : rows) {
        Bar bar{.label = row.label,
                .totalLabel = format.amount(row.memory.used()),
                .verdictLabel = standingName(row.standing),
                .verdictColor = colors.verdict(toneOf(row.standing)),
                .limit = format.inUnit(row.memory.usable),
                .emphasized = row.emphasized};
        for (const Part& part : parts) {
            bar.parts.push_back(format.inUnit(part.of(row.memory)));
            bar.partLabels << Format::number(bar.parts.back(), 1);
        }
        if (bar.limit <= figure.x.most)
            limits.insert(row.memory.usable);
        figure.bars.push_back(std::move(bar));
    }
    QStringList amounts;
    for (const Bytes limit : limits)
        amounts << format.amount(limit);
    const QString usable = Tr::tr("Usable: %1").arg(amounts.join(QStringLiteral(" / ")) + u' ' + format.unitName());
    figure.legend.push_back(
        {limits.empty() || limits.size() > 3 ? Tr::tr("Usable") : usable, colors.limit, Symbol::Line});

    figure.tipAt = [rows = std::move(rows), parts, format](QPointF at) {
        const Row& row = rows[std::min(static_cast<std::size_t>(at.y()), rows.size() - 1)];
        QStringList lines{Tr::tr("%1: %2").arg(row.label, standingName(row.standing))};
        for (const Part& part : parts)
            lines << Tr::tr("%1: %2").arg(part.name, format.exactSize(part.of(row.memory)));
        lines << Tr::tr("%1: %2").arg(Tr::tr("Total"), format.exactSize(row.memory.used()));
        lines << Tr::tr("%1: %2").arg(Tr::tr("Usable"), format.exactSize(row.memory.usable));
        return lines.join(u'\n');
    };
    return figure;
}

QString memoryFinding(const Outcome& outcome, std::optional<std::size_t> gpu, const Format& format)
{
    const Usage& usage = outcome.plan.usage;
    const Memory& memory = usage.memory(gpu);
    const QString context = Format::tokens(outcome.scenario.context);
    if (usage.pool && gpu)
        return Tr::tr("The KV pool holds %1 requests at %2 context")
            .arg(Format::number(std::floor(usage.pool->sequences)), context);
    return (memory.used() > memory.usable ? Tr::tr("%1: %2 short at %3 context")
                                          : Tr::tr("%1: %2 to spare at %3 context"))
        .arg(memoryName(outcome.scenario.rig, gpu), format.size(memory.margin()), context);
}

} // namespace

Figure memoryFigure(const Outcome& outcome, MemorySide side, const Format& format, const Colors& colors)
{
    const Scenario& scenario = outcome.scenario;
    const Rig& rig = scenario.rig;
    const Usage& usage = outcome.plan.usage;
    const std::size_t memories = side == MemorySide::Ram ? 1 : usage.gpus.size();
    std::vector<Row> rows;
    const auto add = [&](const PlanAt& at, std::optional<std::size_t> gpu) {
        const QString context = Format::tokens(at.context);
        const bool isChosen = at.context == scenario.context;
        rows.push_back(
            {memories > 1 ? Tr::tr("%1 at %2").arg(memoryName(rig, gpu), context) : Tr::tr("%1 context").arg(context),
             at.usage.memory(gpu), isChosen ? standingOn(scenario, at, gpu) : at.standing, isChosen});
    };

    // The landmarks follow one memory, so that the cache is seen to grow. GPUs that are filled alike share a bar.
    const auto followed = side == MemorySide::Ram ? std::nullopt : usage.tightestGpu();
    const auto isAlike = [&](const Memory& gpu) {
        return gpu.used() == usage.gpus.front().used() && gpu.usable == usage.gpus.front().usable;
    };
    const bool areAlike = memories > 1 && std::ranges::all_of(usage.gpus, isAlike);
    for (const PlanAt& at : usageAtLandmarks(outcome)) {
        add(at, followed);
        if (areAlike)
            rows.back().label = Tr::tr("%1 context").arg(Format::tokens(at.context));
    }
    if (memories > 1 && !areAlike) {
        const PlanAt chosen = planAt(outcome, scenario.context);
        for (std::size_t gpu = 0; gpu < memories; ++gpu) {
            if (gpu != followed)
                add(chosen, gpu);
        }
    }

    Figure figure = barFigure(std::move(rows), format, colors);
    figure.title = memoryFinding(outcome, followed, format);
    figure.subtitle = scenarioLine(outcome);
    if (outcome.plan.layout.offloads() && scenario.engine().placesItself(scenario))
        figure.footnote = Tr::tr("As the context grows, more of the weights move to RAM.");
    else if (areAlike)
        figure.footnote = Tr::tr("Each of the %1 GPUs is filled alike.").arg(memories);
    else if (followed && usage.pool && outcome.plan.layout.pipelineStages() > 1)
        figure.footnote = Tr::tr("The KV pool of %1 holds the fewest sequences, so it limits the pipeline.")
                              .arg(memoryName(rig, followed));
    return figure;
}

std::vector<MemorySide> memorySidesOf(std::span<const Outcome> outcomes)
{
    const auto any = [&](auto holds) { return std::ranges::any_of(outcomes, holds); };
    if (!any([](const Outcome& one) { return !one.plan.usage.gpus.empty(); }))
        return {MemorySide::Ram};
    if (!any([](const Outcome& one) { return one.plan.layout.readsRam() || !one.plan.usage.decidingGpu(); }))
        return {MemorySide::Gpu};
    // Where every plan spills, each fills the GPU, and only RAM tells them apart.
    if (!any([](const Outcome& one) { return !one.plan.layout.readsRam(); }))
        return {MemorySide::Ram, MemorySide::Gpu};
    return {MemorySide::Gpu, MemorySide::Ram};
}

Figure comparedMemoryFigure(std::span<const Outcome> outcomes, MemorySide side, const Scenario& current,
                            const Format& format, const Colors& colors)
{
    const QStringList names = distinctNames(outcomes, format);
    const bool isRam = side == MemorySide::Ram;
    std::vector<Row> rows;
    bool severalGpus = false;
    bool tableInRam = false;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const Outcome& outcome = outcomes[index];
        const Usage& usage = outcome.plan.usage;
        const auto gpu = isRam ? std::nullopt : usage.tightestGpu();
        if (!isRam && !gpu)
            continue;
        severalGpus = severalGpus || (gpu && usage.gpus.size() > 1);
        tableInRam =
            tableInRam || (gpu && usage.memory(gpu).weights < outcome.plan.weights && !usage.host.weights.isZero());
        rows.push_back({names[index], usage.memory(gpu), outcome.plan.standing, outcome.scenario == current});
    }
    Figure figure = barFigure(std::move(rows), format, colors);
    const bool hasOtherSide = memorySidesOf(outcomes).size() > 1;
    const auto fitting = std::ranges::count_if(outcomes, [](const Outcome& one) { return one.plan.fitsAsTrained(); });
    figure.title =
        Tr::tr("%1: %2 of these %3 fit with the present settings")
            .arg(isRam ? Tr::tr("RAM") : Tr::tr("VRAM"), Format::count(fitting), Format::count(names.size()));
    figure.subtitle = joinedWithDots({sharedTitle(outcomes), sharedSettings(outcomes)});
    if (severalGpus || hasOtherSide)
        figure.footnote = joinedSentences({severalGpus ? Tr::tr("Each bar is the fullest GPU.") : QString(),
                                           hasOtherSide ? Tr::tr("Verdicts count both the GPU and RAM.") : QString()});
    else if (tableInRam)
        figure.footnote = Tr::tr("The weights here are less than the file, as llama.cpp keeps the token table in RAM.");
    return figure;
}

} // namespace rigfit
