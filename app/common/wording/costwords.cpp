#include "app/common/wording/costwords.h"

#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"

namespace rigfit {
namespace {

QString cheapestSentence(const Costs& costs)
{
    const QString use = Format::number(costs.requests());
    const CostLine* best = costs.cheapest();
    if (best == nullptr)
        return Tr::tr("Nothing with a price serves %1 requests a day.").arg(use);
    const QString cost = moneyName(best->at(costs.requests()), costs.currency);
    if (costs.cheapest(best->way) == nullptr)
        return Tr::tr("At %1 requests a day only one way can be priced. %2: %3 a month.")
            .arg(use, wayName(best->way), cost);
    switch (best->way) {
    case Way::Own: return Tr::tr("At %1 requests a day, owning is cheapest: %2 a month.").arg(use, cost);
    case Way::Rent: return Tr::tr("At %1 requests a day, renting is cheapest: %2 a month.").arg(use, cost);
    default: return Tr::tr("At %1 requests a day, an API is cheapest: %2 a month.").arg(use, cost);
    }
}

QString owningSentence(const Costs& costs)
{
    if (!costs.outcome.plan.runs())
        return Tr::tr("This rig does not run the plan, so owning it is left out.");
    if (!costs.inputs.contains(CostInput::Price))
        return Tr::tr("To compare owning, give the machine's price.");
    if (!costs.inputs.contains(CostInput::Watts))
        return Tr::tr("To compare owning, give the machine's watts.");
    if (costs.line(Way::Own) == nullptr || costs.lines.size() < 2)
        return {};
    const std::vector<Lead> leads = leadsOf(costs.allLines);
    const auto own = std::ranges::find(leads, Way::Own, &Lead::way);
    if (own == leads.end())
        return Tr::tr("Owning is never the cheapest.");
    if (own->from < 1)
        return Tr::tr("Owning wins up to %1 a day.").arg(Format::rough(own->to));
    return Tr::tr("Owning wins from %1 to %2 a day.").arg(Format::rough(own->from), Format::rough(own->to));
}

QString paybackSentence(const Costs& costs)
{
    const auto months = costs.paybackMonths();
    if (!months)
        return {};
    if (std::isinf(*months))
        return Tr::tr("The machine never pays back: its electricity alone costs more.");
    if (const double longest = rangeOf(CostInput::Months).most; *months > longest)
        return Tr::tr("The machine does not pay back within %1 years.").arg(Format::number(longest / 12));
    return Tr::tr("The machine pays back in %1 months.").arg(Format::rough(*months));
}

QString ownRemark(const Costs& costs)
{
    const CostLine* own = costs.line(Way::Own);
    if (own == nullptr)
        return {};
    if (!own->serves(costs.requests()))
        return Tr::tr("This rig serves only %1 requests in %2 hours.")
            .arg(Format::rough(own->end), Format::plain(costs.inputs.at(CostInput::Hours)));
    const double speed = costs.outcome.service().userSpeed.expected;
    if (const double least = costs.outcome.scenario.number(demand::minSpeed); speed < least)
        return Tr::tr("This rig gives each user %1 tok/s, under the target of %2.")
            .arg(Format::speed(speed), Format::plain(least));
    return {};
}

bool isAssumedInput(CostInput input)
{
    using enum CostInput;
    return std::ranges::count(std::array{Requests, Hours, Months, Idle, KwhPrice, ApiCached}, input) > 0;
}

} // namespace

QString wayName(Way way)
{
    switch (way) {
    case Way::Own: return Tr::tr("Own");
    case Way::Rent: return Tr::tr("Rent");
    default: return QStringLiteral("API");
    }
}

QString wayDetail(const Costs& costs, Way way)
{
    if (way == Way::Own)
        return hardwareName(costs.outcome.scenario.rig);
    if (way == Way::Rent && costs.rental) {
        const Scenario& rented = costs.rental->outcome.scenario;
        if (rented.sized == costs.outcome.scenario.sized)
            return hardwareName(rented.rig);
        return joinedWithDots({hardwareName(rented.rig), engineName(rented.engine()), quantName(rented.quant())});
    }
    return Tr::tr("%1 in, %2 out (%3/M tokens)")
        .arg(shortAmount(costs.inputs.at(CostInput::ApiInput)), shortAmount(costs.inputs.at(CostInput::ApiOutput)),
             qs(costs.currency));
}

QString costInputLabel(CostInput input, const std::string& currency)
{
    switch (input) {
    case CostInput::Requests: return Tr::tr("Requests a day");
    case CostInput::Hours: return Tr::tr("Hours on each day");
    case CostInput::Price: return Tr::tr("Machine (%1)").arg(qs(currency));
    case CostInput::Months: return Tr::tr("Write-off (months)");
    case CostInput::Watts: return Tr::tr("Busy power (W)");
    case CostInput::Idle: return Tr::tr("Idle power (%)");
    case CostInput::KwhPrice: return Tr::tr("Electricity (%1/kWh)").arg(qs(currency));
    case CostInput::Rent: return Tr::tr("Rent (%1/h)").arg(qs(currency));
    case CostInput::ApiInput: return Tr::tr("API input (%1/M)").arg(qs(currency));
    case CostInput::ApiOutput: return Tr::tr("API output (%1/M)").arg(qs(currency));
    default: return Tr::tr("API cached input (%)");
    }
}

QString costInputHelp(CostInput input)
{
    switch (input) {
    case CostInput::Requests: return Tr::tr("Requests a day, from all users together.");
    case CostInput::Hours: return Tr::tr("Hours a day for which your own or a rented machine is on.");
    case CostInput::Price: return Tr::tr("The price of the whole machine; 0 if you already own it.");
    case CostInput::Months: return Tr::tr("Months over which its price is written off.");
    case CostInput::Watts: return Tr::tr("Watts that it draws while it works.");
    case CostInput::Idle: return Tr::tr("The percentage of those watts that it draws while it waits.");
    case CostInput::KwhPrice: return Tr::tr("The price of a kilowatt-hour.");
    case CostInput::Rent:
        return Tr::tr("Your own quote for an hour of this rig, in place of the cheapest rented GPUs.");
    case CostInput::ApiInput: return Tr::tr("An API's price for a million input tokens.");
    case CostInput::ApiOutput: return Tr::tr("An API's price for a million output tokens.");
    default: return Tr::tr("The percentage of the input price that an API charges for the context before the prompt.");
    }
}

QString shortAmount(double amount)
{
    const double scale = amount < 100 ? 1e4 : 1;
    return Format::plain(std::round(amount * scale) / scale);
}

int moneyDecimals(double amount)
{
    if (amount > 0 && amount < 0.1)
        return 3;
    return amount < 10 ? 2 : 0;
}

QString moneyName(double amount, const std::string& currency)
{
    return Format::number(amount, moneyDecimals(amount)) + u' ' + qs(currency);
}

QString costScenarioLine(const Costs& costs)
{
    const Request request = requestOf(costs.outcome.scenario, costs.outcome.scenario.context);
    return joinedWithDots({scenarioLine(costs.outcome), requestName(request.prompt, request.answer)});
}

QString costConclusion(const Costs& costs)
{
    if (costs.lacksRate && costs.lines.size() < wayNames.spellings.size())
        return Tr::tr("Market prices are in USD. Give the exchange rate to %1 to use them.").arg(qs(costs.currency));
    return joinedSentences({cheapestSentence(costs), owningSentence(costs)});
}

QString crossingSentence(const Crossing& crossing)
{
    return Tr::tr("Cheaper below %1 requests a day: %2. Above: %3.")
        .arg(Format::rough(crossing.requests), wayName(crossing.cheaperBelow), wayName(crossing.cheaperAbove));
}

QStringList costRemarks(const Costs& costs)
{
    QStringList remarks{paybackSentence(costs), ownRemark(costs)};
    if (!costs.rental)
        remarks << Tr::tr("No rented GPUs run this plan fast enough.");
    if (costs.line(Way::Api) == nullptr && !costs.api)
        remarks << Tr::tr("No API price is known for this model; you can give one.");
    remarks.removeAll(QString());
    return remarks;
}

QStringList costInputSentences(const Costs& costs)
{
    QStringList given;
    QStringList assumed;
    QStringList known;
    for (const auto& [input, value] : costs.inputs) {
        QStringList& unlessGiven = isAssumedInput(input) ? assumed : known;
        (costs.given.contains(input) ? given : unlessGiven)
            << costInputLabel(input, costs.currency) + u' ' + shortAmount(value);
    }
    QStringList sentences;
    for (const auto& [frame, parts] :
         {std::pair(Tr::tr("Yours: %1."), given), std::pair(Tr::tr("Assumed: %1."), assumed),
          std::pair(Tr::tr("Listed: %1."), known)}) {
        if (!parts.isEmpty())
            sentences << frame.arg(joinedWithDots(parts));
    }
    return sentences;
}

QStringList costSources(const Costs& costs)
{
    const auto isListed = [&](Way way, CostInput input) {
        return costs.line(way) != nullptr && !costs.given.contains(input);
    };
    QStringList sources;
    if (isListed(Way::Own, CostInput::Price) && !costs.priceDate.empty())
        sources << Tr::tr("Machine: prices of %1.").arg(qs(costs.priceDate));
    if (isListed(Way::Rent, CostInput::Rent) && costs.rental && costs.rental->offer) {
        const RentalOffer& offer = *costs.rental->offer;
        sources << (offer.isFloor ? Tr::tr("Rent: the lowest offer at %1 on %2, so expect to pay more.")
                                  : Tr::tr("Rent: %1 on %2."))
                       .arg(qs(offer.provider), qs(offer.date));
    }
    if (costs.api && (isListed(Way::Api, CostInput::ApiInput) || isListed(Way::Api, CostInput::ApiOutput)))
        sources << Tr::tr("API: median of %n provider(s) on %1 (%2).", nullptr, static_cast<int>(costs.api->providers))
                       .arg(qs(costs.api->date), qs(costs.api->source));
    return sources;
}

} // namespace rigfit
