#include "app/cli/commands.h"
#include "app/common/catalogue/tariffsjson.h"
#include "app/common/tables/costtable.h"
#include "app/common/wording/costwords.h"
#include "app/common/wording/optionvalues.h"

#include <nlohmann/json.hpp>

namespace rigfit::commands {
namespace {

std::string costOption(CostInput input)
{
    std::string name = costInputNames[input];
    std::ranges::replace(name, '_', '-');
    return name;
}

CostInputs givenCostInputs(Invocation& run, const Scenario& scenario, const Prices& prices)
{
    CostInputs given = inputsFor(run.library().costInputs, scenario, prices.currency);
    for (const CostInput input : costInputNames.values()) {
        const auto text = run.value(costOption(input).c_str());
        if (text == "default") {
            given.erase(input);
        } else if (text) {
            const std::string option = "--" + costOption(input);
            if (input == CostInput::Requests || input == CostInput::Price || input == CostInput::Watts)
                refuseGroupedDigits(option, *text);
            const auto [least, most] = rangeOf(input);
            given[input] = inRange(option.c_str(), numberFrom(option.c_str(), *text), least, most);
        }
    }
    return given;
}

Json finiteOrNull(std::optional<double> value)
{
    return value && std::isfinite(*value) ? Json(*value) : Json();
}

Json wayToJson(const Costs& costs, const CostLine& line)
{
    Json json{{"way", wayNames[line.way]},
              {"monthly", line.serves(costs.requests()) ? Json(line.at(costs.requests())) : Json()},
              {"fixed_monthly", line.fixed},
              {"most_requests", finiteOrNull(line.end)}};
    if (const Outcome* outcome = costs.outcomeOf(line.way)) {
        json["gpus"] = Json::array();
        for (const Gpu& gpu : outcome->scenario.rig.gpus)
            json["gpus"].push_back(gpu.spec());
        json["engine"] = outcome->scenario.engine().name();
        json["quant"] = outcome->scenario.quant().name;
        json["user_tok_s"] = outcome->service().userSpeed.expected;
    }
    if (line.way == Way::Own) {
        json["electricity_monthly"] = finiteOrNull(costs.electricity());
        if (!costs.given.contains(CostInput::Price))
            json["listed"] = {{"date", costs.priceDate}};
    } else if (line.way == Way::Rent && costs.rental && costs.rental->offer) {
        const RentalOffer& offer = *costs.rental->offer;
        json["listed"] = {{"date", offer.date}, {"provider", offer.provider}, {"floor", offer.isFloor}};
    } else if (line.way == Way::Api && costs.api) {
        json["listed"] = {
            {"date", costs.api->date}, {"providers", costs.api->providers}, {"source", costs.api->source}};
    }
    return json;
}

Json costsToJson(const Costs& costs)
{
    const CostLine* cheapest = costs.cheapest();
    Json json{{"currency", costs.currency},
              {"cheapest", cheapest ? Json(wayNames[cheapest->way]) : Json()},
              {"payback_months", finiteOrNull(costs.paybackMonths())},
              {"ways", Json::array()},
              {"crossings", Json::array()}};
    for (const CostLine& line : costs.lines)
        json["ways"].push_back(wayToJson(costs, line));
    for (const Crossing& crossing : crossingsOf(costs.allLines))
        json["crossings"].push_back({{"requests", crossing.requests},
                                     {"monthly", crossing.cost},
                                     {"cheaper_below", wayNames[crossing.cheaperBelow]},
                                     {"cheaper_above", wayNames[crossing.cheaperAbove]}});
    for (const auto& [input, value] : costs.inputs)
        json["inputs"][costInputNames[input]] = {{"value", value}, {"given", costs.given.contains(input)}};
    return json;
}

} // namespace

void cost(Invocation& run)
{
    run.takesScenario();
    run.takesTableFormats();
    run.takesPrices();
    for (const CostInput input : costInputNames.values())
        run.addOption(costOption(input).c_str(), "N", costInputHelp(input));
    run.parse();
    ScenarioOptions options = run.options();
    const Outcome outcome(run.document(options).scenario);
    options.refuseObstacle(outcome.scenario);
    const Prices prices = run.prices();
    const Costs costs = costsOf(outcome, run.library().machineFor(outcome.scenario, run.catalogue.market(), prices),
                                builtInTariffs(run.catalogue), prices, givenCostInputs(run, outcome.scenario, prices));
    if (run.wantsJson())
        run.print(costsToJson(costs));
    else
        run.print(costTable(costs));
}

} // namespace rigfit::commands
