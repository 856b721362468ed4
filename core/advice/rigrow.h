#pragma once

#include "core/advice/machine.h"
#include "core/plan/plan.h"

namespace rigfit {

enum class RigPick : std::uint8_t { Keep, Cheapest, BestValue, Fastest };
constexpr Names<RigPick, 4> rigPickNames{{"keep", "cheapest", "best-value", "fastest"}};

/// What an upgrade gains over today's rig.
struct UpgradeGain {
    std::optional<double> speed;      ///< times as fast; nothing where today's cannot run the model
    std::optional<double> firstToken; ///< times as soon
    Tokens context;                   ///< the largest that it holds
    Tokens moreContext;
    std::vector<ModelPtr> opens; ///< stronger models that become usable, strongest first
};

enum class UpgradeKind : std::uint8_t { Nothing, MoreRam, CardBeside, CardInstead, OtherMachine };
constexpr Names<UpgradeKind, 5> upgradeKindNames{
    {"nothing", "more-ram", "card-beside", "card-instead", "other-machine"}};

/// A machine that can be bought, with the scenario as it would run there.
struct RigRow {
    RigRow(Outcome planned, Machine bought)
        : outcome(std::move(planned)), service(outcome.service()), machine(std::move(bought))
    {
    }

    Outcome outcome;
    Service service;
    Machine machine;
    std::vector<RigPick> picks; ///< one rig may win on several counts
    bool unbeaten = false;      ///< no rig with a sure price is as cheap and faster, or as fast and cheaper
    std::optional<UpgradeKind> upgrade;
    UpgradeGain gain;

    const Rig& rig() const { return outcome.scenario.rig; }
    Count cards() const { return std::ssize(rig().gpus); }
    double speed() const { return service.userSpeed.expected; }
    double wait() const { return service.firstToken.expected; }
    bool isToday() const { return upgrade == UpgradeKind::Nothing; }
};

/// The speed and the wait are the scenario's own settings, and the users its batch.
struct RigTargets {
    static constexpr Count inOneCase = 4; ///< cards

    std::optional<double> budget; ///< a rig with no price meets none
    std::optional<Count> mostCards;
    std::optional<Count> mostWatts; ///< nor does one with no rating

    /// By default 4, and 16 of a data-centre class.
    Count mostCardsOf(const Device& device) const;
};

struct RigFilter {
    std::optional<Vendor> vendor;
    std::optional<DeviceClass> deviceClass;
    std::string name;         ///< a part of the device's name
    bool fewestCards = false; ///< leave out a rig when fewer of its cards fit and meet the targets

    std::vector<DevicePtr> among(std::span<const DevicePtr> devices) const;
};

struct RigQuery {
    Scenario scenario;
    RigTargets targets;
    RigFilter filter;
    Prices prices;
    bool keepsRam = false;  ///< the scenario's, in place of what each rig needs
    bool anyEngine = false; ///< a rig may use another, in that engine's usual quant
};

enum class Target : std::uint8_t { Budget, Speed, FirstToken, Watts, Cards, Users };

/// With one target eased so far, this rig meets them all.
struct Relaxation {
    Target target;
    double asked;
    double needed;
    RigRow row;
};

struct RigAdvice {
    std::vector<RigRow> rows;            ///< the picks, then the cheapest first, then those with no price
    std::vector<Relaxation> relaxations; ///< where nothing is picked
    bool anyHoldsModel = false;

    std::span<const RigRow> picks() const;
};

} // namespace rigfit
