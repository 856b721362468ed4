#pragma once

#include "app/common/catalogue/catalogue.h"
#include "app/common/storage/unreadentries.h"
#include "core/advice/costinputs.h"
#include "core/advice/machine.h"
#include "core/hardware/market.h"
#include "core/measure/measurement.h"

namespace rigfit {

/// A rig that the user has, or has in mind, and that outlives any plan.
struct NamedRig {
    std::string name;
    Rig rig;
    bool isOwned = false; ///< so that it costs nothing to buy
};

/// What the user has added to RigFit.
struct Library {
    std::vector<ModelPtr> models;
    std::vector<DevicePtr> gpus;
    std::vector<NamedRig> machines;
    std::vector<Measurement> measurements;
    std::vector<std::string> folders; ///< searched for models, beside the usual stores
    std::string currency = "USD";
    std::map<std::string, Prices> prices; ///< by currency, so that changing it relabels nothing
    KeptCostInputs costInputs;
    UnreadEntries unread;

    Prices pricesIn(const std::string& code) const;
    Prices activePrices() const { return pricesIn(currency); }
    ModelPtr findModel(std::string_view idOrName) const;
    /// Empty if it is none of the user's machines.
    std::string nameOf(const Rig& rig) const;
    /// Whether one of the owned machines has its GPUs, and as much RAM.
    bool owns(const Rig& rig) const;
    /// The scenario's rig as a whole machine, which is free if the user owns it.
    Machine machineFor(const Scenario& scenario, const Market& market, const Prices& asked) const;
    /// Each takes the place of an entry with the same id or name.
    void add(const ModelPtr& model);
    void add(const DevicePtr& gpu);
    void add(const NamedRig& machine);
    /// Measuring the same scenario at the same depth again replaces the earlier figure.
    void add(std::span<const Measurement> added, const Catalogue& catalogue);
};

/// The user's own price for a part, as of today. Nothing takes it back.
void setOwnPrice(Prices& prices, const std::string& key, std::optional<double> amount);

} // namespace rigfit
