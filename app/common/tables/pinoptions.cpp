#include "app/common/tables/pinoptions.h"

#include "app/common/wording/comparison.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"

namespace rigfit {

Options optionsOf(std::span<const Pin> pins, const Market& market, const Library& library, const Format& format)
{
    Options options{.prices = library.activePrices()};
    for (const Pin& pin : pins)
        options.rows.emplace_back(Outcome(pin.scenario), library.machineFor(pin.scenario, market, options.prices));
    options.names = pins.size() == 1 ? QStringList{hardwareName(pins.front().scenario.rig)}
                                     : shortNames(options.outcomes(), format);
    const QStringList automatic = options.names;
    for (qsizetype index = 0; index < automatic.size(); ++index) {
        const Rig& rig = pins[index].scenario.rig;
        const std::string machine = automatic[index] == hardwareName(rig) ? library.nameOf(rig) : std::string();
        QString& name = options.names[index];
        if (const std::string& own = pins[index].name; !own.empty() || !machine.empty())
            name = qs(own.empty() ? machine : own);
        else if (automatic.count(name) > 1) // they differ in RAM that is not read, which is still paid for
            name = joinedWithDots({name, ramName(rig.ram)});
        if (options.names.first(index).contains(name))
            name = Tr::tr("%1 (%2)").arg(name, QString::number(index + 1));
    }
    return options;
}

} // namespace rigfit
