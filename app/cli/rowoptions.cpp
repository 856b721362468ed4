#include "app/cli/rowoptions.h"

#include "app/common/options/inuseoption.h"
#include "core/base/text.h"
#include "core/engines/sameengine.h"

#include <algorithm>

namespace rigfit {
namespace {

std::vector<std::string> wordsOf(const QString& planPath, const GivenOptions& given)
{
    std::vector<std::string> words;
    if (!planPath.isEmpty())
        words.push_back(planPath.toStdString());
    for (const auto& [name, values] : given) {
        if (values.empty())
            words.push_back("--" + name);
        for (const std::string& text : values)
            words.insert(words.end(), {"--" + name, text});
    }
    return words;
}

/// `isUnnamed` where neither an option nor a plan says what the base's GPUs are.
void writeRig(GivenOptions& given, const Rig& rig, const Rig& base, bool isUnnamed)
{
    if (rig != base || isUnnamed) {
        for (const char* name : {"gpu", rig.backend ? "" : "backend", rig.gpuLimit ? "" : "gpu-limit"})
            given.erase(name);
        std::ranges::transform(rig.gpus, std::back_inserter(given["gpu"]), &Gpu::spec);
    }
    if (const Ram& ram = rig.ram; ram != base.ram)
        given["ram"] = {ram.id + ':' + sizeSpec(ram.size) +
                        (ram.id == "custom" ? ':' + plainNumber(ram.bandwidth) : "")};
    if (rig.inUseOnOthers != base.inUseOnOthers && !rig.gpus.empty())
        given["in-use"] = {inUseSpec(rig)};
}

} // namespace

std::vector<std::string> rowOptions(const ScenarioOptions& options, const Outcome& outcome, const Scenario& base)
{
    const Scenario& row = outcome.scenario;
    GivenOptions given = options.given();
    const auto forgetAll = [&](std::initializer_list<const char*> names) {
        for (const char* name : names)
            given.erase(name);
    };
    const bool newModel =
        row.sized->model != base.sized->model || !row.projector != !base.projector || !row.draft != !base.draft;
    if (newModel) {
        for (const char* name : typedOptions)
            given.erase(name);
        forgetAll({"mmproj", "draft-model", "draft-quant"});
        given["cache-type-v"] = {cacheTypeNames[row.cache.values]};
    }
    if (newModel || (!options.value("model") && !options.value("parameters") && options.planPath().isEmpty()))
        given["model"] = {row.model().id};
    if ((newModel && options.value("model")) || !haveOneEngine(row, base)) // a tag may have chosen it
        given["engine"] = {nameKey(row.engine().name())};
    // A plan's own file needs no name, and may be in no list any more.
    if (newModel || !row.quant().file || row.quant() != base.quant() || options.planPath().isEmpty())
        given["quant"] = {row.quant().spec()};
    writeRig(given, row.rig, base.rig, !options.value("gpu") && options.planPath().isEmpty());
    // Options that name GPUs are refused if the engine would leave some idle unasked.
    writeSettings(given, base, outcome.plan.has(Caveat::IdleGpus) ? spelledOut(outcome) : row,
                  !options.planPath().isEmpty());
    if (row.context != base.context)
        given["context"] = {std::to_string(row.context.count())};
    if (row.cache != base.cache) {
        given["cache-type-k"] = {cacheTypeNames[row.cache.keys]};
        given["cache-type-v"] = {cacheTypeNames[row.cache.values]};
    }
    return wordsOf(options.planPath(), given);
}

} // namespace rigfit
