#include <core/plan/plan.h>
#include <iostream>
int main()
{
    using namespace rigfit;
    const auto model = std::make_shared<const Model>(typedModel({8'000'000'000, 0, 32, 8, 128}));
    const auto sized = sizeModel(model, Engine::LlamaCpp, quantNamed("Q4_K_M", *model, Engine::LlamaCpp));
    const Plan answer = plan({.sized = sized, .rig = {.gpus = {customGpu("My card", gibibytes(16), 448)}}});
    std::cout << verdictNames[answer.verdict()] << ", up to " << answer.maxContext.count() << " tokens\n";
}
