#include "app/common/tables/sidebyside.h"

#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "core/plan/curves.h"
#include "core/plan/userspeed.h"

#include <algorithm>
#include <functional>

namespace rigfit {
namespace {

struct PlainMeasure {
    QString name;
    std::function<Cell(const RigRow&)> of;
    bool onlyIfDiffers = false;
};

Cell machineCell(const RigRow& option)
{
    const Rig& rig = option.rig();
    if (rig.hasOneMemory() || rig.gpus.empty())
        return {hardwareName(rig)};
    return {Tr::tr("%1, with %2 GiB of RAM").arg(gpusName(rig), Format::number(Format().inUnit(rig.ram.size)))};
}

Cell estimateCell(const RigRow& option, const QString& expected, const QString& range)
{
    return {option.outcome.plan.runs() ? QString(expected + u'\n' + Tr::tr("likely %1").arg(range))
                                       : QStringLiteral("–")};
}

Cell plainSpeedCell(const RigRow& option)
{
    const Estimate rate = userSpeedOf(option.outcome.plan.speed, option.service);
    return estimateCell(option, Format::speed(rate.expected) + QStringLiteral(" tok/s"),
                        Format::speedRange(rate.low, rate.high));
}

Cell plainWaitCell(const RigRow& option)
{
    const Estimate& wait = option.service.firstToken;
    return estimateCell(option, Format::roughDuration(wait.expected), Format::durationRange(wait.low, wait.high));
}

std::vector<PlainMeasure> plainMeasures(const Prices& prices)
{
    const auto tokens = [](Tokens count) {
        return Cell{count.isZero() ? QStringLiteral("–") : Tr::tr("%1 tokens").arg(Format::roundTokens(count))};
    };
    return {
        {Tr::tr("Meets the need"), lackCell},
        {Tr::tr("Machine"), machineCell},
        {Tr::tr("Model"), [](const RigRow& one) { return Cell{modelName(one.outcome.scenario)}; }},
        {Tr::tr("Compression of the conversation"),
         [](const RigRow& one) { return Cell{cacheName(one.outcome.scenario)}; }, true},
        {Tr::tr("Software"), [](const RigRow& one) { return Cell{engineName(one.outcome.scenario.engine())}; }, true},
        {Tr::tr("People at once"), [](const RigRow& one) { return Cell{Format::count(one.outcome.scenario.batch)}; },
         true},
        {Tr::tr("Conversation"), [=](const RigRow& one) { return tokens(one.outcome.scenario.context); }, true},
        {Tr::tr("Price to buy"), [prices](const RigRow& one) { return Cell{priceToBuy(one, prices)}; }},
        {Tr::tr("Power, at most"),
         [](const RigRow& one) {
             return Cell{one.machine.watts ? Format::count(*one.machine.watts) + QStringLiteral(" W")
                                           : Tr::tr("not known")};
         }},
        {Tr::tr("Speed for each person"), plainSpeedCell},
        {Tr::tr("Wait for an answer"), plainWaitCell},
        {Tr::tr("Longest conversation"), [=](const RigRow& one) { return tokens(reachOf(one.outcome)); }}};
}

} // namespace

Cell lackCell(const RigRow& option)
{
    const Lack lack = lackOf(option);
    const Verdict ofShortfall = lack == Lack::Margin ? Verdict::Tight : Verdict::TooBig;
    return {.text = lackName(lack), .verdict = lack == Lack::Nothing ? Verdict::Fits : ofShortfall};
}

std::vector<Table> sideBySide(const Options& options, std::size_t chosen)
{
    constexpr std::size_t mostAcross = 4;
    const std::size_t count = options.rows.size();
    std::vector<Table> tables((count + mostAcross - 1) / mostAcross, {.columns = {{{}, ColumnKind::Text}}});
    const auto tableOf = [&](std::size_t option) -> Table& { return tables[option * tables.size() / count]; };
    for (std::size_t option = 0; option < count; ++option) {
        const QString star = option == chosen && count > 1 ? QStringLiteral("★ ") : QString();
        tableOf(option).columns.push_back({star + options.names[static_cast<qsizetype>(option)], ColumnKind::Text});
    }
    for (const PlainMeasure& measure : plainMeasures(options.prices)) {
        const auto textOf = [&](const RigRow& option) { return measure.of(option).text; };
        if (measure.onlyIfDiffers &&
            std::ranges::adjacent_find(options.rows, std::not_equal_to(), textOf) == options.rows.end())
            continue;
        const auto saysNothing = [&](const RigRow& option) {
            return textOf(option) == Tr::tr("not known") ||
                   textOf(option) == options.names[&option - options.rows.data()];
        };
        if (std::ranges::all_of(options.rows, saysNothing))
            continue;
        for (Table& table : tables)
            table.rows.push_back({Cell{measure.name}});
        for (std::size_t option = 0; option < count; ++option)
            tableOf(option).rows.back().push_back(measure.of(options.rows[option]));
    }
    return tables;
}

} // namespace rigfit
