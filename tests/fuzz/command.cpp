// Pasted commands: any text gives a plan or a clear refusal, and any word survives each shell's quoting.
#include "core/plan/pastedcommand.h"
#include "core/plan/shellsplitting.h"
#include "tests/fuzz/exercise.h"

#include <algorithm>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    using namespace rigfit;
    using namespace rigfit::fixtures;
    static const std::array models{
        modelOf(tinyConfig()),
        modelOf(tinyConfig(R"("model_type": "mixtral", "num_local_experts": 4, "num_experts_per_tok": 2)"))};
    static const auto rigs =
        std::to_array<std::vector<Gpu>>({{card(24)}, {card(24), card(8)}, {mac(32)}, {}, {card(1)}});
    static Sizer sizer;
    const std::string text(data, size);

    errorOf([&] {
        PastedCommand pasted(text);
        const ModelPtr& model = models.at(size % models.size());
        Scenario scenario{.sized = sizer(model, pasted.engine(), loadableQuant(*model, pasted.engine())),
                          .rig = {.gpus = rigs.at(size % rigs.size())}};
        pasted.applyTo(scenario);
        pasted.settle(scenario);
        pasted.notes();
        require(std::isfinite(plan(scenario).speed.ceiling));
    });

    // Quoting turns control characters into spaces.
    if (std::ranges::none_of(text, [](char letter) { return static_cast<unsigned char>(letter) < ' '; })) {
        const Command command{.words = {"program", text}};
        for (const Shell shell : shellNames.values())
            require(splitStatements(commandLine(command, shell), shell) == std::vector<Statement>{command.words});
    }
    return 0;
}
