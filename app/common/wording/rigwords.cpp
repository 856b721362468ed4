#include "app/common/wording/rigwords.h"

#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "core/advice/decision.h"
#include "core/engines/sameengine.h"

#include <algorithm>

namespace rigfit {

namespace {

QString hostName(const std::string& name)
{
    return name.empty() ? Tr::tr("GPU server") : Tr::tr("%1 PC").arg(qs(name));
}

QString riskText(Risk risk)
{
    switch (risk) {
    case Risk::Old: return Tr::tr("old, likely too low");
    case Risk::Uncertain: return Tr::tr("uncertain offer");
    case Risk::Modified: return Tr::tr("modified card");
    case Risk::None: break;
    }
    return {};
}

/// A site by its host, and a repository without its commit.
QString sourceText(const std::string& source)
{
    const QString text = qs(source);
    if (text.startsWith(u"a buyer's"))
        return Tr::tr("a buyer's own figures");
    return text.startsWith(u"http") ? text.section(u' ', 0, 0).section(u'/', 2, 2).remove(QStringLiteral("www."))
                                    : text.section(u'@', 0, 0).section(u':', 0, 0);
}

QString nameOfPick(RigPick pick)
{
    switch (pick) {
    case RigPick::Keep: return Tr::tr("Already enough");
    case RigPick::Cheapest: return Tr::tr("Cheapest");
    case RigPick::BestValue: return Tr::tr("Best value");
    case RigPick::Fastest: break;
    }
    return Tr::tr("Fastest");
}

QString upgradeTitle(const RigRow& row)
{
    const bool addsRam = std::ranges::count(row.machine.parts, PartKind::Ram, &PricedPart::kind) > 0;
    QString ram = addsRam ? Tr::tr("RAM to %1").arg(boxSize(row.rig().ram.size)) : QString();
    switch (*row.upgrade) {
    case UpgradeKind::Nothing: return Tr::tr("Today: %1").arg(hardwareName(row.rig()));
    case UpgradeKind::MoreRam: return ram;
    case UpgradeKind::CardBeside: return joinedWithDots({Tr::tr("Add %1").arg(gpuName(row.rig().gpus.back())), ram});
    default: return joinedWithDots({Tr::tr("Change to %1").arg(qs(row.machine.parts.front().name)), ram});
    }
}

QString gainsText(const UpgradeGain& gain)
{
    const auto times = [](double factor) { return Format::number(factor, 1); };
    return joinedWithDots(
        {gain.speed ? Tr::tr("speed ×%1, first token ×%2 sooner").arg(times(*gain.speed), times(*gain.firstToken))
                    : QString(),
         gain.moreContext > Tokens() ? Tr::tr("context up to %1").arg(Format::tokens(gain.context)) : QString(),
         gain.opens.empty() ? QString() : Tr::tr("also runs %1").arg(opensText(gain))});
}

QString easingText(const Relaxation& eased, const Prices& prices)
{
    const QString asked = Format::plain(eased.asked);
    switch (eased.target) {
    case Target::Budget:
        return Tr::tr("Raise the budget by %1, to %2")
            .arg(priceText(std::ceil(eased.needed - eased.asked), prices), priceText(std::ceil(eased.needed), prices));
    case Target::Speed:
        return Tr::tr("Accept %1 tok/s in place of %2").arg(Format::plain(std::floor(10 * eased.needed) / 10), asked);
    case Target::FirstToken:
        return Tr::tr("Accept a first token after %1 s in place of %2")
            .arg(Format::plain(std::ceil(10 * eased.needed) / 10), asked);
    case Target::Watts: return Tr::tr("Allow %1 W in place of %2").arg(Format::number(eased.needed), asked);
    case Target::Cards: return Tr::tr("Allow %1 cards in place of %2").arg(Format::number(eased.needed), asked);
    case Target::Users: break;
    }
    return Tr::tr("Serve %1 at once in place of %2").arg(Format::number(eased.needed), asked);
}

} // namespace

QString priceText(double amount, const Prices& prices)
{
    return Format::number(amount) + u' ' + qs(prices.currency);
}

QString partName(const PricedPart& part)
{
    const QString quantity = Format::plain(part.quantity);
    if (part.kind != PartKind::Ram)
        return QStringLiteral("%1 × %2").arg(quantity,
                                             part.kind == PartKind::Host ? hostName(part.name) : qs(part.name));
    return QStringLiteral("%1 GiB %2")
        .arg(quantity, part.name == "custom" ? Tr::tr("RAM") : qs(part.name).section(u'-', 0, 1).toUpper());
}

QString partBasis(const PricedPart& part)
{
    if (part.offer == nullptr)
        return part.each ? joinedWithDots({Tr::tr("your price"), qs(part.date)}) : Tr::tr("no price known");
    return joinedWithDots({part.offer->condition == Condition::New ? Tr::tr("new") : Tr::tr("used"), qs(part.date),
                           sourceText(part.offer->source), riskText(part.risk())});
}

QStringList partLines(const Machine& machine)
{
    QStringList lines;
    for (const PricedPart& part : machine.parts)
        lines << QStringLiteral("%1: %2 (%3)")
                     .arg(partName(part), part.each ? Format::number(*part.amount()) : QStringLiteral("–"),
                          partBasis(part));
    return lines;
}

QString rigTitle(const RigRow& row)
{
    if (row.upgrade)
        return upgradeTitle(row);
    const Offer* offer = row.machine.parts.empty() ? nullptr : row.machine.parts.front().offer;
    return offer != nullptr && !offer->name.empty() ? qs(offer->name) : gpusName(row.rig());
}

QString rigSettingsLine(const RigAdvice& advice, const Scenario& asked)
{
    QStringList others;
    for (const RigRow& row : advice.rows) {
        if (!haveOneEngine(row.outcome.scenario, asked))
            others << engineName(row.outcome.scenario.engine());
    }
    others.removeDuplicates();
    return joinedWithDots(
        {settingsLine(asked), others.isEmpty() ? QString() : Tr::tr("some rigs under %1").arg(others.join(u'/'))});
}

QString hostText(const RigRow& row)
{
    const Machine& machine = row.machine;
    if (machine.host == nullptr)
        return {};
    const QString one = QStringLiteral("%1, %2").arg(hostName(machine.host->name), boxSize(row.rig().ram.size));
    return machine.hosts > 1 ? QStringLiteral("%1 × %2").arg(Format::count(machine.hosts), one) : one;
}

QString rigPickText(const RigRow& row)
{
    QStringList names;
    std::ranges::transform(row.picks, std::back_inserter(names), nameOfPick);
    return joinedWithDots(names);
}

QString rigFigures(const RigRow& row, const Prices& prices)
{
    return joinedWithDots({row.machine.price ? priceText(*row.machine.price, prices) : Tr::tr("no price known"),
                           Tr::tr("about %1 tok/s").arg(Format::speed(speedOf(row))),
                           Tr::tr("first token %1").arg(Format::roughDuration(row.wait()))});
}

QString rigDetail(const RigRow& row, const Scenario& asked)
{
    if (row.upgrade)
        return row.isToday() ? offloadName(row.outcome) : gainsText(row.gain);
    const Scenario& scenario = row.outcome.scenario;
    const bool hasUsedCard = std::ranges::any_of(row.machine.parts, [](const PricedPart& part) {
        return (part.kind == PartKind::Gpu || part.kind == PartKind::System) && part.offer != nullptr &&
               part.offer->condition == Condition::Used;
    });
    return joinedWithDots({hasUsedCard ? Tr::tr("bought used") : QString(), riskText(row.machine.risk()), hostText(row),
                           offloadName(row.outcome), parallelName(row.outcome.plan.layout),
                           haveOneEngine(scenario, asked)
                               ? QString()
                               : engineName(scenario.engine()) + u' ' + quantName(scenario.quant()),
                           row.machine.watts ? Format::count(*row.machine.watts) + QStringLiteral(" W") : QString()});
}

QString opensText(const UpgradeGain& gain)
{
    constexpr std::size_t named = 2;
    QStringList names;
    for (const ModelPtr& model : std::span(gain.opens).first(std::min(gain.opens.size(), named)))
        names << qs(model->name);
    return names.join(QStringLiteral(", ")) +
           (gain.opens.size() > named ? QStringLiteral(" +%1").arg(gain.opens.size() - named) : QString());
}

QStringList rigAdviceLines(const RigAdvice& advice, const RigQuery& query)
{
    QStringList lines;
    for (const RigRow& row : advice.picks())
        lines << QStringLiteral("%1: %2").arg(
            rigPickText(row),
            joinedWithDots({rigTitle(row), rigFigures(row, query.prices), rigDetail(row, query.scenario)}));
    if (!lines.isEmpty())
        return lines;
    if (!advice.relaxations.empty())
        lines << Tr::tr("Nothing meets all of the targets. Any one of these changes would do:");
    else if (!advice.anyHoldsModel)
        lines << Tr::tr(
            "None of these devices holds the model under this engine. Try a smaller quant, less context or fewer filters.");
    else
        lines << Tr::tr(
            "Nothing meets the targets, and easing only one of them is not enough. Ease several, or try a smaller model.");
    for (const Relaxation& eased : advice.relaxations) {
        lines << QStringLiteral("%1: %2").arg(
            easingText(eased, query.prices),
            joinedWithDots({wholeRigName(eased.row), rigFigures(eased.row, query.prices)}));
        const Layout& layout = eased.row.outcome.plan.layout;
        if (eased.target == Target::Speed && layout.stages.size() > 1 && layout.tensorParallel() == 1)
            lines.back() = joinedWithDots(
                {lines.back(),
                 Tr::tr("A layer split adds memory, not bandwidth. Tensor parallelism under vLLM adds both.")});
    }
    return lines;
}

QString pricesSentence(const Market& market, const Prices& prices, QDate today)
{
    if (!prices.fromUsd(1))
        return Tr::tr("Street prices are in USD. Give the rate of %1 to use them beside your own.")
            .arg(qs(prices.currency));
    const auto days =
        static_cast<int>(std::max<qint64>(QDate::fromString(qs(market.newestDate), Qt::ISODate).daysTo(today), 0));
    return joinedSentences(
        {Tr::tr("US street prices up to %1, %n day(s) ago.", nullptr, days).arg(qs(market.newestDate)),
         Tr::tr("Some are from GPU Poet (CC BY-SA 4.0) and Awesome Local Inference Recipes (CC BY 4.0).")});
}

QString wholeRigName(const RigRow& row)
{
    return joinedWithDots({rigTitle(row), hostText(row)});
}

} // namespace rigfit
