#include "core/engines/ollama/launch.h"

#include "core/base/text.h"
#include "core/engine/publishedquants.h"
#include "core/engines/llamacpp/launch.h"
#include "core/engines/ollama/settings.h"
#include "core/quant/published.h"

#include <algorithm>
#include <cctype>

namespace rigfit::ollama {

namespace {

/// The name under which Ollama pulls the plan's weights, or has them already.
std::optional<std::string> ollamaNameOf(const SizedModel& sized)
{
    const Model& model = *sized.model;
    if (const auto& file = sized.quant.file)
        return file->isTag() ? file->address : "hf.co/" + file->address;
    if (sized.quant.kind == Quant::Kind::Stored && contains(model.location, "sha256-") && isAddress(model.name))
        return model.name;
    const PublishedFile* tag = tagLike(sized);
    return tag && standsFor(*tag, sized) ? std::optional(tag->address) : std::nullopt;
}

std::string plainWord(std::string_view text)
{
    constexpr std::size_t longest = 60;
    std::string word;
    for (const char letter : lowerCased(text.substr(0, longest))) {
        if (contains("abcdefghijklmnopqrstuvwxyz0123456789", {&letter, 1}))
            word += letter;
        else if (!word.empty())
            word += letter == '.' || letter == '_' ? letter : '-';
    }
    return word.empty() ? "model" : word;
}

std::string fileOf(Command& command, const SizedModel& sized)
{
    const std::string& location = sized.model->location;
    if (sized.quant.kind == Quant::Kind::Stored && !location.empty() &&
        location.find_first_of("\"\r\n") == std::string::npos)
        return contains(location, " ") ? '"' + location + '"' : location;
    return command.placeholder("./" + plainWord(sized.model->name) + '-' + plainWord(sized.quant.name) + ".gguf");
}

/// Ollama has no setting for these, but its llama-server inherits the environment.
void passOn(Command& command, const std::string& option, const char* variable, std::string value)
{
    std::erase(command.unsupported, option);
    command.environment.emplace_back(variable, std::move(value));
    command.notes.push_back({Caveat::PassedByEnvironment, {variable}});
}

void addPlacement(Command& command, const Scenario& scenario, const Layout& layout)
{
    std::erase(command.unsupported, "--tensor-split");
    // num_gpu would turn --fit off. A split is in whole layers, and so holds only with the rest of the placement.
    if (placesByFit(scenario) && !scenario.isGiven(llamacpp::tensorSplit)) {
        std::erase_if(command.modelfile, [](const std::string& line) { return contains(line, "num_gpu"); });
        std::erase(command.unsupported, "--n-cpu-moe");
    } else if (layout.cpuMoeLayers > 0) {
        passOn(command, "--n-cpu-moe", "LLAMA_ARG_N_CPU_MOE", std::to_string(layout.cpuMoeLayers));
    }
    // A split's shares are for all GPUs, and each that Ollama brings in has a context, even with no layer.
    if (layout.gpusInUse() < 2 && (scenario.isGiven(llamacpp::tensorSplit) || scenario.isOn(spread)))
        command.environment.emplace_back("OLLAMA_SCHED_SPREAD", "1");
    if (!scenario.isGiven(llamacpp::tensorSplit))
        return;
    command.fixGpuOrder(scenario.rig);
    passOn(command, "--tensor-split", "LLAMA_ARG_TENSOR_SPLIT", joinedNumbers(layout.slotsByStage(), ','));
}

} // namespace

const PublishedFile* tagLike(const SizedModel& sized)
{
    const auto rank = [](const PublishedFile& tag) {
        return std::tuple(!tag.context.isZero(), tag.address.ends_with(":latest"), tag.address.size());
    };
    const PublishedFile* best = nullptr;
    for (const PublishedFile& file : sized.model->published) {
        if (file.isTag() && file.quant == sized.quant.name && (best == nullptr || rank(file) < rank(*best)))
            best = &file;
    }
    return sized.quant.kind == Quant::Kind::Mix ? best : nullptr;
}

bool standsFor(const PublishedFile& tag, const SizedModel& sized)
{
    return publishedBytes(publishedQuant(tag), *sized.model, sized.file) <= sized.file.scaled(1.04);
}

Command serveCommand(const Scenario& scenario, const Layout& layout, const Usage& usage)
{
    const SizedModel& sized = *scenario.sized;
    Command command = llamacpp::ollamaCommand(runnerOf(scenario), layout, usage);
    addPlacement(command, scenario, layout);

    const auto name = ollamaNameOf(sized);
    command.modelfile.insert(command.modelfile.begin(), "FROM " + (name ? *name : fileOf(command, sized)));
    const std::string made =
        name.value_or(plainWord(sized.model->name) + ':' + plainWord(sized.quant.name)) + std::string(madeSuffix);
    command.nextLines = {"ollama create " + made + " -f Modelfile", "ollama run " + made};
    command.notes.push_back({Caveat::BareContext, {bareContext(scenario), totalGpuMemory(scenario.rig)}});
    return command;
}

} // namespace rigfit::ollama
