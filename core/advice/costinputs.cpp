#include "core/advice/costinputs.h"

#include "core/base/limits.h"

namespace rigfit {
namespace {

std::string costScopeOf(const Rig& rig)
{
    std::string scope;
    for (const Gpu& gpu : rig.gpus)
        scope += (scope.empty() ? "" : "+") + gpu.spec();
    return scope.empty() ? rig.ram.id + ':' + sizeSpec(rig.ram.size) : scope;
}

} // namespace

InputRange rangeOf(CostInput input)
{
    switch (input) {
    case CostInput::Requests: return {1, 1e9};
    case CostInput::Hours: return {0.1, 24};
    case CostInput::Months: return {1, 240};
    case CostInput::Watts: return {1, 1e6};
    case CostInput::Idle:
    case CostInput::ApiCached: return {0, 100};
    default: return {0, limits::price};
    }
}

std::string scopeOf(CostInput input, const Scenario& scenario, const std::string& currency)
{
    switch (input) {
    case CostInput::KwhPrice: return currency;
    case CostInput::Watts: return costScopeOf(scenario.rig);
    case CostInput::Price:
    case CostInput::Rent: return currency + ' ' + costScopeOf(scenario.rig);
    case CostInput::ApiInput:
    case CostInput::ApiOutput: return currency + ' ' + scenario.model().listedId();
    default: return "all";
    }
}

CostInputs inputsFor(const KeptCostInputs& kept, const Scenario& scenario, const std::string& currency)
{
    CostInputs inputs;
    for (const CostInput input : costInputNames.values()) {
        const auto scope = kept.find(scopeOf(input, scenario, currency));
        if (scope != kept.end() && scope->second.contains(input))
            inputs[input] = scope->second.at(input);
    }
    return inputs;
}

} // namespace rigfit
