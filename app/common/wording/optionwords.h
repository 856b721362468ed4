#pragma once

#include "app/common/wording/format.h"
#include "core/advice/decision.h"

namespace rigfit {

/// Scenarios that stand side by side, each priced as a whole machine.
struct Options {
    std::vector<RigRow> rows;
    QStringList names;
    Prices prices;

    std::vector<Outcome> outcomes() const;
};

QString priceToBuy(const RigRow& option, const Prices& prices);

/// "Yes", or what it lacks.
QString lackName(Lack lack);

/// Which one to take, and why. There must be one.
QString choiceSentence(const Options& options);

} // namespace rigfit
