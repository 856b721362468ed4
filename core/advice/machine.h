#pragma once

#include "core/engine/scenario.h"
#include "core/hardware/market.h"

namespace rigfit {

enum class PartKind : std::uint8_t { Gpu, Host, Ram, System };
constexpr Names<PartKind, 4> partKindNames{{"gpu", "host", "ram", "system"}};

struct PricedPart {
    PartKind kind;
    std::string key;     ///< under which the user may overrule its price
    std::string name;    ///< of the card, system or host, or the kind of RAM
    double quantity = 1; ///< GiB of RAM
    std::optional<double> each;
    std::string date;
    const Offer* offer = nullptr; ///< none for the user's own price

    std::optional<double> amount() const { return each ? std::optional(*each * quantity) : std::nullopt; }
    Risk risk() const { return offer ? offer->risk : Risk::None; }
};

/// What is bought, in the prices' currency. It points into the market.
struct Machine {
    const Host* host = nullptr; ///< none for a whole system
    Count hosts = 1;            ///< replicas may be spread over several
    std::vector<PricedPart> parts;
    std::optional<double> price; ///< nothing unless every part has one
    std::optional<Count> watts;  ///< the rated limits of its GPUs and CPUs, or a system's draw at the wall

    Risk risk() const;
    /// Of the card or system whose price is oldest; with neither, of any part.
    std::string date() const;
};

/// Prices things as one user does.
class Shop {
public:
    Shop(const Market& market, const Prices& prices);

    const Market& market() const { return m_market; }

    PricedPart gpus(const Gpu& gpu, Count count) const;
    PricedPart ram(const Host& host, Bytes size) const;

    /// How many such hosts hold the GPUs, with no replica across two of them. Nothing if none can.
    static std::optional<Count> hostsFor(const Host& host, const Rig& rig, Count replicas);
    /// The rig's GPUs and RAM in so many of that host.
    Machine assemble(const Rig& rig, const Host& host, Count hosts) const;
    /// In the cheapest host that has the slots, with the least RAM that is no smaller than `ram`.
    std::optional<Machine> cheapestFor(const Rig& rig, Count replicas, Bytes ram) const;
    /// A unified machine or a laptop.
    Machine system(const Gpu& gpu) const;
    /// The whole of the scenario's rig as it is given: in the host that its RAM suggests, or else in the cheapest that
    /// has the slots.
    Machine machineOf(const Scenario& scenario) const;

private:
    /// One host without cards, and a GiB of its RAM. A search prices each host thousands of times.
    struct HostParts {
        PricedPart bare;
        PricedPart gibibyte;
        Bytes ramIncluded;

        double gibibytesToBuy(Bytes ram) const;
    };

    const HostParts& partsOf(const Host& host) const { return m_hosts.at(&host - m_market.hosts.data()); }
    PricedPart part(PartKind kind, std::string key, std::string name, double quantity) const;

    const Market& m_market;
    const Prices& m_prices;
    std::vector<HostParts> m_hosts; ///< as in the market
};

std::optional<double> sumOf(const std::vector<PricedPart>& parts);

} // namespace rigfit
