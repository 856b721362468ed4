#include "app/common/catalogue/marketjson.h"

#include "app/common/catalogue/catalogue.h"
#include "app/common/wording/optionvalues.h"
#include "core/base/fields.h"
#include "core/base/limits.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace rigfit {

namespace {

Host hostFrom(const Fields& fields, const Catalogue& catalogue)
{
    Host host{.id = fields.text("id"),
              .name = fields.text("name"),
              .ram = catalogue.ramNamed(fields.text("ram")),
              .modules = fields.text("modules"),
              .slots = fields.count("slots", limits::gpus),
              .cpuWatts = fields.optionalCount("cpu_watts", limits::watts),
              .isDesktop = fields.flag("desktop"),
              .takesModules = fields.flag("takes_modules")};
    std::ranges::transform(fields.counts("gib", 65'536), std::back_inserter(host.ramSizes), gibibytes);
    return host;
}

std::string keyOfOffer(const Fields& fields, const Catalogue& catalogue)
{
    if (fields.has("gpu"))
        return catalogue.gpuNamed(fields.text("gpu")).spec();
    return fields.has("host") ? Host{.id = fields.text("host")}.priceKey()
                              : Host{.modules = fields.text("ram")}.ramPriceKey();
}

} // namespace

Market builtInMarket(const Catalogue& catalogue)
{
    const Json json = Json::parse(resourceText("market/hardware.json"));
    Market market;
    for (const Fields& host : Fields(json).objects("hosts"))
        market.hosts.push_back(hostFrom(host, catalogue));
    for (const Fields& offer : Fields(json).objects("offers")) {
        market.add(keyOfOffer(offer, catalogue),
                   {offer.text("name"), conditionNames.parse("condition", offer.text("condition")),
                    offer.number("usd", 0, limits::price), offer.text("date"), offer.text("source"),
                    riskNames.parse("risk", offer.text("risk", "none")), offer.optionalCount("watts", limits::watts)});
    }
    market.markOldOffers();
    return market;
}

std::string priceKeyNamed(const std::string& name, const Catalogue& catalogue)
{
    if (!name.starts_with("host") && !name.starts_with("ram"))
        return catalogue.gpuNamed(name).spec();
    std::set<std::string> keys;
    for (const Host& host : catalogue.market().hosts)
        keys.insert({host.priceKey(), host.ramPriceKey()});
    if (!keys.contains(name))
        throwUnknownName("--part-price", name, std::vector(keys.begin(), keys.end()));
    return name;
}

} // namespace rigfit
