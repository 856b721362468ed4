#include "core/hardware/market.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace rigfit {

namespace {

Count monthOf(std::string_view date)
{
    const auto parts = split(date, '-');
    const auto number = [&](std::size_t part) {
        return part < parts.size() ? parseNumber(parts[part]).value_or(0) : 0;
    };
    return static_cast<Count>(12 * number(0) + number(1));
}

} // namespace

bool Host::takes(const Device& device) const
{
    if (device.isModule)
        return takesModules;
    if (device.deviceClass != DeviceClass::DataCenter)
        return true;
    // Cards of the FP8 generations cost many times their host, and nobody puts them on a used DDR4 board.
    const bool isCurrent = device.matrix && device.matrix->fp8;
    return !isDesktop && (!isCurrent || modules.starts_with("ddr5"));
}

std::optional<Ram> Host::ramOf(Bytes least) const
{
    const auto size = std::ranges::lower_bound(ramSizes, least);
    return size == ramSizes.end() ? std::nullopt : std::optional(Ram{ram.id, *size, ram.bandwidth});
}

void Market::add(const std::string& key, Offer offer)
{
    newestDate = std::max(newestDate, offer.date);
    offers.emplace(key, std::move(offer));
}

void Market::markOldOffers()
{
    constexpr Count monthsOfTrust = 3;
    for (auto& [key, offer] : offers) {
        if (offer.risk == Risk::None && !key.starts_with("host:") &&
            monthOf(newestDate) - monthOf(offer.date) > monthsOfTrust)
            offer.risk = Risk::Old;
    }
}

const Offer* Market::offerFor(std::string_view key, bool newOnly) const
{
    const auto rank = [](const Offer& offer) { return std::tuple(offer.risk != Risk::None, offer.usd); };
    const Offer* best = nullptr;
    for (auto [entry, end] = offers.equal_range(key); entry != end; ++entry) {
        const Offer& offer = entry->second;
        if ((!newOnly || offer.condition == Condition::New) && (best == nullptr || rank(offer) < rank(*best)))
            best = &offer;
    }
    return best;
}

const Host& Market::hostLike(const Ram& ram) const
{
    const auto generation = [](const Ram& one) { return std::string_view(one.id).substr(0, one.id.find('-')); };
    return *std::ranges::min_element(hosts, {}, [&](const Host& host) {
        return std::tuple(generation(host.ram) != generation(ram),
                          std::abs(std::log(host.ram.bandwidth / ram.bandwidth)));
    });
}

std::optional<double> Prices::fromUsd(double usd) const
{
    if (currency == "USD")
        return usd;
    return perUsd ? std::optional(usd * *perUsd) : std::nullopt;
}

} // namespace rigfit
