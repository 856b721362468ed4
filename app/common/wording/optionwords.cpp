#include "app/common/wording/optionwords.h"

#include "app/common/wording/labels.h"
#include "app/common/wording/rigwords.h"
#include "app/common/wording/tr.h"

namespace rigfit {
namespace {

/// `best` lacks nothing.
QString whyBest(const Options& options, const RigRow& best, const QString& name)
{
    const Scenario& scenario = best.outcome.scenario;
    const std::optional<double> price = best.machine.price;
    const auto anyRival = [&](const auto& holds) {
        return std::ranges::any_of(options.rows, [&](const RigRow& one) {
            return &one != &best && lackOf(one) == Lack::Nothing && holds(one, one.outcome.scenario);
        });
    };
    if (anyRival([&](const RigRow&, const Scenario& other) {
            return other.batch != scenario.batch || other.context != scenario.context;
        }))
        return Tr::tr("Choose “%1”: the options ask for different amounts, and it meets the largest need that any can.")
            .arg(name);
    if (anyRival([&](const RigRow& one, const Scenario&) {
            return price && one.machine.price && *one.machine.price < *price;
        }))
        return Tr::tr("Choose “%1”: it meets the need, and the cheaper options do so only at under 4 bits.").arg(name);
    if (anyRival([&](const RigRow& one, const Scenario& other) {
            return one.machine.price == price && modelName(other) != modelName(scenario);
        }))
        return Tr::tr("Choose “%1”: it meets the need with the best model or quant.").arg(name);
    if (anyRival([&](const RigRow& one, const Scenario&) { return one.machine.price == price; }))
        return Tr::tr("Choose “%1”: it meets the need, and is the fastest of those that price does not tell apart.")
            .arg(name);
    if (!price)
        return Tr::tr("Choose “%1”: it meets the need, though its price is not known.").arg(name);
    if (*price == 0)
        return Tr::tr("Keep “%1”: it meets the need, and there is nothing to buy.").arg(name);
    const QString cost = priceText(*price, options.prices);
    if (anyRival([](const RigRow& one, const Scenario&) { return !one.machine.price; }))
        return Tr::tr("Choose “%1”: at %2, it is the cheapest option with a known price that meets the need.")
            .arg(name, cost);
    return (anyRival([](const RigRow&, const Scenario&) { return true; })
                ? Tr::tr("Choose “%1”: at %2, it is the cheapest option that meets the need.")
                : Tr::tr("Choose “%1”, at %2: it is the only one of these that meets the need."))
        .arg(name, cost);
}

} // namespace

std::vector<Outcome> Options::outcomes() const
{
    std::vector<Outcome> all;
    std::ranges::transform(rows, std::back_inserter(all), &RigRow::outcome);
    return all;
}

QString priceToBuy(const RigRow& option, const Prices& prices)
{
    if (!option.machine.price)
        return Tr::tr("no price known");
    return *option.machine.price == 0 ? Tr::tr("already owned") : priceText(*option.machine.price, prices);
}

QString lackName(Lack lack)
{
    switch (lack) {
    case Lack::Nothing: return Tr::tr("Yes");
    case Lack::Memory: return Tr::tr("No: it does not run");
    case Lack::Training: return Tr::tr("No: too long for the model");
    case Lack::Speed: return Tr::tr("No: too slow");
    case Lack::Wait: return Tr::tr("No: too long a wait");
    case Lack::Margin: break;
    }
    return Tr::tr("Only just");
}

QString choiceSentence(const Options& options)
{
    const std::size_t place = bestOption(options.rows);
    const RigRow& best = options.rows[place];
    const QString name = options.names[static_cast<qsizetype>(place)];
    switch (lackOf(best)) {
    case Lack::Memory: return Tr::tr("None of these options runs the model.");
    case Lack::Training:
        return Tr::
            tr("No option meets the need: the model of the nearest, “%1”, was not trained for so long a conversation.")
                .arg(name);
    case Lack::Speed: return Tr::tr("No option meets the need: the nearest, “%1”, is too slow.").arg(name);
    case Lack::Wait:
        return Tr::tr("No option meets the need: the nearest, “%1”, takes too long to start an answer.").arg(name);
    case Lack::Margin:
        return Tr::tr("“%1” comes nearest: it is fast enough, but at the limit of what it holds.").arg(name);
    case Lack::Nothing: break;
    }
    return whyBest(options, best, name);
}

} // namespace rigfit
