#include "app/common/catalogue/tariffsjson.h"

#include "core/base/fields.h"
#include "core/base/limits.h"

#include <nlohmann/json.hpp>

namespace rigfit {

Tariffs builtInTariffs(const Catalogue& catalogue)
{
    const Json rentalJson = Json::parse(resourceText("market/rental.json"));
    const Fields rental(rentalJson);
    Tariffs tariffs;
    for (const Fields& offer : rental.objects("offers"))
        tariffs.rentals.push_back({catalogue.gpuNamed(offer.text("device")).device,
                                   offer.number("usd_per_hour", 0, limits::price), offer.text("provider"),
                                   offer.text("date"), offer.flag("floor")});

    const Json apiJson = Json::parse(resourceText("market/api.json"));
    const Fields api(apiJson);
    for (const Fields& offer : api.objects("offers"))
        tariffs.apis[offer.text("model")] = {offer.number("usd_input", 0, limits::price),
                                             offer.number("usd_output", 0, limits::price),
                                             offer.count("providers", 1000), offer.text("date"), offer.text("source")};
    return tariffs;
}

} // namespace rigfit
