#pragma once

#include "core/hardware/device.h"

#include <map>

namespace rigfit {

enum class Condition : std::uint8_t { New, Used };
constexpr Names<Condition, 2> conditionNames{{"new", "used"}};

/// Why a buyer may not get this at this price, or may not want it.
enum class Risk : std::uint8_t { None, Old, Uncertain, Modified };
constexpr Names<Risk, 4> riskNames{{"none", "old", "uncertain", "modified"}};

/// A street price of a card, a whole system, a host, or a GiB of RAM.
struct Offer {
    std::string name; ///< of a system
    Condition condition = Condition::New;
    double usd = 0;
    std::string date; ///< 2026-11-27, or 2026-11
    std::string source;
    Risk risk = Risk::None;
    std::optional<Count> watts; ///< of a system, at the wall
};

/// A computer without its cards and RAM.
struct Host {
    std::string id;
    std::string name; ///< empty for the server that stands for any that holds eight cards or modules
    Ram ram;          ///< its kind
    std::string modules;
    std::vector<Bytes> ramSizes; ///< with every channel filled, smallest first
    Count slots = 0;             ///< of eight lanes or more
    std::optional<Count> cpuWatts;
    bool isDesktop = false;
    bool takesModules = false;

    std::string priceKey() const { return "host:" + id; }
    std::string ramPriceKey() const { return "ram:" + modules; }
    /// A data-centre card has no fan, and needs a server's airflow.
    bool takes(const Device& device) const;
    /// Its RAM in the least size that is no smaller.
    std::optional<Ram> ramOf(Bytes least) const;
};

struct Market {
    /// By Gpu::spec(), or by a host's keys.
    std::multimap<std::string, Offer, std::less<>> offers;
    std::vector<Host> hosts;
    std::string newestDate;

    void add(const std::string& key, Offer offer);
    /// Marks the offers of cards and systems that are months older than the newest. Prices were rising fast.
    void markOldOffers();
    /// The cheapest of those that are least risky.
    const Offer* offerFor(std::string_view key, bool newOnly) const;
    /// The one whose RAM is most like this.
    const Host& hostLike(const Ram& ram) const;
};

/// How one user prices things, in one currency.
struct Prices {
    std::string currency = "USD";
    std::optional<double> perUsd;             ///< without it, only the user's own prices are in another currency
    std::map<std::string, double> own;        ///< by the market's keys
    std::map<std::string, std::string> dates; ///< on which those were given, where known
    double hostPc = 0; ///< a desktop with the RAM that a rig is assumed to have, in place of the market's
    bool newOnly = false;

    std::optional<double> fromUsd(double usd) const;
    bool operator==(const Prices&) const = default;
};

} // namespace rigfit
