#include "app/common/wording/optionwords.h"

#include "app/common/wording/labels.h"
#include "app/common/wording/rigwords.h"
#include "app/common/wording/tr.h"

namespace rigfit {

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
    case Lack::Speed: return Tr::tr("No option meets the need: the nearest, “%1”, is too slow.").arg(name);
    case Lack::Wait:
        return Tr::tr("No option meets the need: the nearest, “%1”, takes too long to start an answer.").arg(name);
    case Lack::Margin:
        return Tr::tr("“%1” comes nearest: it is fast enough, but at the limit of what it holds.").arg(name);
    case Lack::Nothing: break;
    }
    const auto meets = [](const RigRow& option) { return lackOf(option) == Lack::Nothing; };
    const auto countOf = [&](const auto& holds) { return std::ranges::count_if(options.rows, holds); };
    if (best.machine.price == 0.0 && countOf([](const RigRow& one) { return one.machine.price == 0.0; }) == 1)
        return Tr::tr("Keep “%1”: it meets the need, and there is nothing to buy.").arg(name);
    if (countOf(meets) == 1 && best.machine.price)
        return Tr::tr("Choose “%1”, at %2: it is the only one of these that meets the need.")
            .arg(name, priceText(*best.machine.price, options.prices));
    if (countOf(meets) == 1)
        return Tr::tr("Choose “%1”: it is the only one of these that meets the need.").arg(name);
    if (countOf([&](const RigRow& one) { return meets(one) && one.machine.price == best.machine.price; }) > 1)
        return Tr::tr("Choose “%1”: it meets the need with the best model or quant at its price.").arg(name);
    const bool allPriced = countOf([&](const RigRow& one) { return meets(one) && !one.machine.price; }) == 0;
    return (allPriced ? Tr::tr("Choose “%1”: at %2, it is the cheapest option that meets the need.")
                      : Tr::tr("Choose “%1”: at %2, it is the cheapest option with a known price that meets the need."))
        .arg(name, priceText(*best.machine.price, options.prices));
}

} // namespace rigfit
