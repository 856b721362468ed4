#include "core/advice/machine.h"

#include "core/engine/enginemodel.h"

#include <algorithm>
#include <limits>

namespace rigfit {

namespace {

/// Nothing if the rating of any part is unknown.
std::optional<Count> ratedWatts(const Rig& rig, const Host& host, Count hosts)
{
    // A server that names no CPU counts for its GPUs alone, which dwarf it.
    Count watts = host.cpuWatts.value_or(0) * hosts;
    for (const Gpu& gpu : rig.gpus) {
        if (!gpu.device->watts)
            return std::nullopt;
        watts += *gpu.device->watts;
    }
    return host.cpuWatts || host.takesModules ? std::optional(watts) : std::nullopt;
}

} // namespace

Risk Machine::risk() const
{
    Risk worst = Risk::None;
    for (const PricedPart& part : parts)
        worst = std::max(worst, part.risk());
    return worst;
}

std::string Machine::date() const
{
    const auto main = std::ranges::min_element(parts, {}, [](const PricedPart& part) {
        return std::pair(part.kind == PartKind::Host || part.kind == PartKind::Ram, part.date);
    });
    return main == parts.end() ? std::string() : main->date;
}

Shop::Shop(const Market& market, const Prices& prices) : m_market(market), m_prices(prices)
{
    for (const Host& host : market.hosts) {
        HostParts parts{part(PartKind::Host, host.priceKey(), host.name, 1), ram(host, gibibytes(1))};
        if (host.isDesktop && prices.hostPc > 0 && !prices.own.contains(parts.bare.key)) {
            parts.bare = {PartKind::Host, parts.bare.key, parts.bare.name, 1, prices.hostPc};
            parts.ramIncluded = Ram().size;
        }
        m_hosts.push_back(std::move(parts));
    }
}

double Shop::HostParts::gibibytesToBuy(Bytes ram) const
{
    return std::max(ram - ramIncluded, Bytes()).real() / gibibytes(1).real();
}

PricedPart Shop::part(PartKind kind, std::string key, std::string name, double quantity) const
{
    PricedPart part{kind, std::move(key), std::move(name), quantity};
    if (const auto own = m_prices.own.find(part.key); own != m_prices.own.end()) {
        part.each = own->second;
        if (const auto date = m_prices.dates.find(part.key); date != m_prices.dates.end())
            part.date = date->second;
    } else if (const Offer* offer = m_market.offerFor(part.key, m_prices.newOnly)) {
        part.each = m_prices.fromUsd(offer->usd);
        part.date = offer->date;
        part.offer = offer;
        if (!offer->name.empty())
            part.name = offer->name;
    }
    return part;
}

PricedPart Shop::gpus(const Gpu& gpu, Count count) const
{
    return part(gpu.device->isWholeMachine() ? PartKind::System : PartKind::Gpu, gpu.spec(), gpu.device->name,
                real(count));
}

PricedPart Shop::ram(const Host& host, Bytes size) const
{
    return part(PartKind::Ram, host.ramPriceKey(), host.ram.id, size.real() / gibibytes(1).real());
}

std::optional<Count> Shop::hostsFor(const Host& host, const Rig& rig, Count replicas)
{
    if (!std::ranges::all_of(rig.gpus, [&](const Gpu& gpu) { return host.takes(*gpu.device); }))
        return std::nullopt;
    const Count gpusEach = std::max<Count>(std::ssize(rig.gpus) / replicas, 1);
    const Count replicasEach = host.slots / gpusEach;
    return replicasEach > 0 ? std::optional(divideRoundingUp(replicas, replicasEach)) : std::nullopt;
}

Machine Shop::assemble(const Rig& rig, const Host& host, Count hosts) const
{
    Machine machine{&host, hosts};
    machine.parts.reserve(3);
    for (auto gpu = rig.gpus.begin(); gpu != rig.gpus.end(); ++gpu) {
        const auto isSame = [&](const Gpu& other) { return other.device == gpu->device; };
        if (std::none_of(rig.gpus.begin(), gpu, isSame))
            machine.parts.push_back(gpus(*gpu, std::ranges::count_if(rig.gpus, isSame)));
    }
    const HostParts& parts = partsOf(host);
    machine.parts.emplace_back(parts.bare).quantity = real(hosts);
    if (const double bought = parts.gibibytesToBuy(rig.ram.size); bought > 0)
        machine.parts.emplace_back(parts.gibibyte).quantity = bought * real(hosts);
    machine.price = sumOf(machine.parts);
    machine.watts = ratedWatts(rig, host, hosts);
    return machine;
}

std::optional<Machine> Shop::cheapestFor(const Rig& rig, Count replicas, Bytes ram) const
{
    const Host* best = nullptr;
    std::pair<double, Count> least;
    for (const Host& host : m_market.hosts) {
        const auto hosts = hostsFor(host, rig, replicas);
        const auto size = host.ramOf(ram);
        if (!hosts || !size)
            continue;
        // The cards are the same in each, and may have no price.
        constexpr double unpriced = std::numeric_limits<double>::infinity();
        const HostParts& parts = partsOf(host);
        const double bought = parts.gibibytesToBuy(size->size);
        const double each =
            parts.bare.each.value_or(unpriced) + (bought > 0 ? bought * parts.gibibyte.each.value_or(unpriced) : 0);
        const std::pair rank(each * real(*hosts), *hosts);
        if (best == nullptr || rank < least) {
            best = &host;
            least = rank;
        }
    }
    if (best == nullptr)
        return std::nullopt;
    Rig fitted = rig;
    fitted.ram = *best->ramOf(ram);
    return assemble(fitted, *best, least.second);
}

Machine Shop::system(const Gpu& gpu) const
{
    Machine machine{.parts = {gpus(gpu, 1)}};
    machine.price = sumOf(machine.parts);
    const Offer* offer = m_market.offerFor(gpu.spec(), false);
    machine.watts = offer != nullptr && offer->watts ? offer->watts : gpu.device->watts;
    return machine;
}

Machine Shop::machineOf(const Scenario& scenario) const
{
    const Rig& rig = scenario.rig;
    if (!rig.gpus.empty() && rig.gpus.front().device->isWholeMachine())
        return system(rig.gpus.front());
    const Host& like = m_market.hostLike(rig.ram);
    if (hostsFor(like, rig, 1))
        return assemble(rig, like, 1);
    return cheapestFor(rig, scenario.engine().place(scenario).replicas, rig.ram.size).value_or(Machine());
}

std::optional<double> sumOf(const std::vector<PricedPart>& parts)
{
    double sum = 0;
    for (const PricedPart& part : parts) {
        if (!part.each)
            return std::nullopt;
        sum += *part.amount();
    }
    return sum;
}

} // namespace rigfit
