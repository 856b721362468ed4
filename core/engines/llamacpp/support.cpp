#include "core/engines/llamacpp/support.h"

#include "core/engine/commonsettings.h"
#include "core/engine/enginemodel.h"
#include "core/engines/llamacpp/allocation.h"
#include "core/engines/llamacpp/settings.h"
#include "core/formats/family.h"

#include <algorithm>

namespace rigfit::llamacpp {

namespace {

/// A quantized row of the cache is a whole number of blocks in each head (src/llama-context.cpp).
bool hasUnquantizableHeads(const Scenario& scenario)
{
    constexpr Count block = 32;
    const bool keys = isQuantized(scenario.cache.keys);
    const bool values = isQuantized(scenario.cache.values);
    if (values && familyNamed(scenario.model().family).llamaCpp.oddHeadSize)
        return true;
    return std::ranges::any_of(scenario.sized->cacheKinds, [&](const CacheKind& kind) {
        return (keys && kind.shape().keyDim % block != 0) || (values && kind.shape().valueDim % block != 0);
    });
}

} // namespace

void checkCache(const Scenario& scenario)
{
    if (isQuantized(scenario.cache.values) && !scenario.isOn(flashAttention))
        throw Error(Fault::QuantizedValuesNeedFlashAttention);
    if (scenario.cache.keys != scenario.cache.values && hasLatentCache(scenario))
        throw Error(Fault::LatentCacheTypesDiffer);
}

std::optional<Error> obstacleOf(const Scenario& scenario)
{
    constexpr Count mostSlots = 256; // LLAMA_MAX_SEQ
    if (scenario.batch > mostSlots)
        return Error(Fault::TooManySlots, {mostSlots});
    if (hasUnquantizableHeads(scenario))
        return Error(Fault::HeadNotQuantizable);
    const std::string& family = scenario.model().family;
    if (scenario.isOn(common::mtp) && !familyNamed(family).llamaCpp.runsMtp)
        return Error(Fault::MtpNotSupported, {scenario.engine().name(), family});
    if (splitsByTensor(scenario) && familyNamed(family).llamaCpp.refusesTensorSplit)
        return Error(Fault::TensorSplitNotSupported, {family});
    if (splitsByTensor(scenario) && !scenario.isOn(flashAttention))
        return Error(Fault::TensorSplitNeedsFlashAttention);
    for (const Gpu& gpu : scenario.rig.gpus) {
        // docs/backend/CANN.md
        const std::string& quant = scenario.quant().name;
        if (gpu.device->vendor == Vendor::Huawei && quant != "F16" && quant != "Q8_0" && quant != "Q4_0")
            return Error(Fault::QuantNotOnDevice, {quant, gpu.device->name, "F16, Q8_0, Q4_0"});
    }
    return std::nullopt;
}

void addSupportNotes(const Scenario& scenario, std::vector<Note>& notes)
{
    if (const SettingValue* split = scenario.given(tensorSplit); split && split->size() != scenario.rig.gpus.size())
        notes.push_back({Caveat::SplitDoesNotMatchGpus});
    if (scenario.isOn(common::mtp) && !scenario.sized->predictor.isInFile)
        notes.push_back({Caveat::NeedsFileWithPredictor});
    if (scenario.rig.hasMixedVendors())
        notes.push_back({Caveat::MixedVendors});
    if (attendsOnCpu(scenario))
        notes.push_back({Caveat::CacheWithoutFastKernel});
    // common/speculative.cpp allows this much padding between the two.
    constexpr Count allowedDifference = 128;
    const Count own = scenario.model().vocabulary;
    if (scenario.draft && own > 0 && std::abs(scenario.draft->model->vocabulary - own) > allowedDifference)
        notes.push_back({Caveat::DraftVocabularyDiffers});
}

bool hasLatentCache(const Scenario& scenario)
{
    return std::ranges::any_of(scenario.sized->cacheKinds, &CacheKind::isLatent);
}

} // namespace rigfit::llamacpp
