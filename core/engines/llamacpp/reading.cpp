#include "core/engines/llamacpp/reading.h"

#include "core/base/search.h"
#include "core/engine/commonsettings.h"
#include "core/engine/enginemodel.h"
#include "core/engines/llamacpp/allocation.h"
#include "core/engines/llamacpp/overrides.h"
#include "core/engines/llamacpp/placement.h"
#include "core/engines/llamacpp/settings.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <ranges>

namespace rigfit::llamacpp {

// Spellings and defaults are those of tools/server/README.md and common/fit.cpp, with some that older builds had.
namespace {

constexpr Count anyInt = std::numeric_limits<int>::max();
constexpr std::string_view contextFlag = "c ctx-size LLAMA_ARG_CTX_SIZE";
constexpr std::string_view layersFlag = "ngl gpu-layers n-gpu-layers LLAMA_ARG_N_GPU_LAYERS";
constexpr std::string_view speculationFlag = "spec-type LLAMA_ARG_SPEC_TYPE";
constexpr std::string_view draftFlag = "md model-draft spec-draft-model hfd hfrd hf-repo-draft spec-draft-hf "
                                       "LLAMA_ARG_MODEL_DRAFT LLAMA_ARG_SPEC_DRAFT_MODEL";

constexpr FlagKinds serverFlagKinds{
    .harmless =
        // The server
    "host port reuse-port path api-* a alias tags ssl-* cors-* to timeout sse-* metrics props slots no-slots "
    "slot-* sps media-path ui* no-ui* webui* no-webui* tools* mcp-* hft hf-token offline log-* no-log-* v verbose* "
    "lv verbosity perf no-perf warmup no-warmup check-tensors sleep-idle-seconds server cb nocb *cont-batching "
    "*context-shift *cache-prompt cache-reuse *cache-idle-slots keep n predict n-predict dt defrag-thold "
    // Threads and loading
    "t tb td tbd threads* C Cr Cb Crb cpu-mask* cpu-range* cpu-strict* prio* poll* numa mmap no-mmap mlock dio "
    "ndio *direct-io lm load-mode kvo kv-offload op-offload repack fitc fit-ctx "
    // Prompts
    "jinja no-jinja chat-template* rea reasoning* no-reasoning* *prefill-assistant sp special r reverse-prompt e "
    "*escape spm-infill p prompt sys system-prompt i interactive* cnv no-cnv conversation co color "
    // Sampling
    "s seed temp temperature top-* min-p typical* xtc-* repeat-* *-penalty dry-* adaptive-* dynatemp-* mirostat* "
    "sampler* sampling-seq ignore-eos l logit-bias grammar* j jf json-schema* rope-* yarn-* "
    // When a draft is taken
    "draft-min draft-n-min draft-p-* spec-draft-n-min spec-draft-p-* spec-ngram-*",
    .switches = "jinja no-* mlock *kv-unified kvu swa-full cmoe cpu-moe metrics v verbose",
    .variables = "GGML_CUDA_ENABLE_UNIFIED_MEMORY LLAMA_ARG_RPC LLAMA_ARG_LORA* LLAMA_ARG_FIT_TARGET *KV_OFFLOAD "
                 "*OP_OFFLOAD LLAMA_ARG_N_CPU_FFN LLAMA_ARG_MOE_* LLAMA_ARG_LAZY_MODE LLAMA_ARG_KV_* LLAMA_ARG_SPEC_* "
                 "LLAMA_ARG_MODELS_* LLAMA_ARG_IMAGE_* LLAMA_ARG_EMBEDDINGS LLAMA_ARG_RERANKING LLAMA_ARG_NO_HOST"};

bool speculatesBy(Flags& flags, std::string_view type)
{
    return contains(flags.literal(speculationFlag).value_or(""), type);
}

CommandFiles serverFiles(Flags& flags)
{
    CommandFiles files;
    const auto path = flags.text("m model mu model-url dr docker-repo LLAMA_ARG_MODEL LLAMA_ARG_MODEL_URL");
    const auto repository = flags.text("hf hfr hf-repo LLAMA_ARG_HF_REPO");
    const auto file = flags.text("hff hf-file LLAMA_ARG_HF_FILE");
    files.model.name = repository.value_or(path.value_or(""));
    files.model.mayBePath = !repository;
    if (repository && file)
        files.model.name = repository->substr(0, repository->find(':')) + '/' + *file;

    files.projector = flags.text("mm mmproj mmu mmproj-url LLAMA_ARG_MMPROJ LLAMA_ARG_MMPROJ_URL").value_or("");
    if (flags.isOn("mmproj-auto LLAMA_ARG_MMPROJ_AUTO", "no-mmproj no-mmproj-auto").value_or(true))
        files.fetchesProjector = repository.has_value();
    else
        files.projector.clear();

    const std::string draft = flags.text(draftFlag).value_or("");
    if (speculatesBy(flags, "eagle") || speculatesBy(flags, "dflash") || speculatesBy(flags, "dspark")) {
        flags.decline(speculationFlag);
        flags.decline(draftFlag);
    } else if (!speculatesBy(flags, "mtp")) { // whose file holds the model's own blocks
        files.draft.name = draft;
    }
    return files;
}

Tokens shareOf(Count tokens, Count sequences)
{
    return Tokens(divideRoundingUp(tokens, sequences));
}

std::optional<Count> givenContext(Flags& flags)
{
    return flags.count(contextFlag, 0, anyInt);
}

/// Nothing if the server is left to choose.
std::optional<Count> givenSlots(Flags& flags)
{
    const auto slots = flags.count("np parallel LLAMA_ARG_N_PARALLEL", -1, limits::batch);
    return slots > 0 ? slots : std::nullopt;
}

void readSlots(Flags& flags, Scenario& scenario)
{
    constexpr Count automaticSlots = 4;
    const auto slots = givenSlots(flags);
    const auto unified = flags.isOn("kvu kv-unified LLAMA_ARG_KV_UNIFIED", "no-kvu no-kv-unified");
    scenario.batch = slots.value_or(automaticSlots);
    scenario.settings.set(unifiedCache, !slots || unified.value_or(false) ? 1 : 0);
    const Count total = givenContext(flags).value_or(0);
    scenario.context =
        total > 0 ? shareOf(total, scenario.batch) : shareOf(trainedContextOf(scenario).count(), sharersOf(scenario));
}

void readCache(Flags& flags, Scenario& scenario)
{
    readCacheType(flags, "ctk cache-type-k LLAMA_ARG_CACHE_TYPE_K", scenario.engine(), scenario.cache.keys);
    readCacheType(flags, "ctv cache-type-v LLAMA_ARG_CACHE_TYPE_V", scenario.engine(), scenario.cache.values);
    const bool flash = flags.isOn("fa flash-attn LLAMA_ARG_FLASH_ATTN", "no-fa no-flash-attn").value_or(true);
    scenario.settings.set(flashAttention, flash ? 1 : 0);
    scenario.settings.set(fullWindowCache, flags.isOn("swa-full LLAMA_ARG_SWA_FULL").value_or(false) ? 1 : 0);

    const auto logical = flags.count("b batch-size LLAMA_ARG_BATCH", 1, anyInt);
    const auto physical = flags.count("ub ubatch-size LLAMA_ARG_UBATCH", 0, anyInt);
    scenario.settings.set(microBatch, microBatchFrom(logical, physical).real());
    readServerCaches(flags);
}

void readDevices(Flags& flags, Scenario& scenario)
{
    constexpr std::string_view modeFlag = "sm split-mode LLAMA_ARG_SPLIT_MODE";
    useListedGpus(flags, "dev device LLAMA_ARG_DEVICE", scenario);
    const Count mainGpu = flags.count("mg main-gpu LLAMA_ARG_MAIN_GPU", -1, anyInt).value_or(0);
    const std::string mode = flags.literal(modeFlag).value_or("layer");
    if (mode == "none")
        useGpus(flags, std::vector<std::size_t>(mainGpu < 0 ? 0 : 1, std::max<Count>(mainGpu, 0)), scenario);
    else if (mode == "tensor")
        scenario.settings.set(splitMode, 1);
    else if (mode != "layer")
        flags.decline(modeFlag);
}

bool fitsItself(Flags& flags, const Scenario& scenario)
{
    return flags.isOn("fit LLAMA_ARG_FIT").value_or(true) && !splitsByTensor(scenario);
}

void readPlacement(Flags& flags, Scenario& scenario)
{
    const std::string given = flags.literal(layersFlag).value_or("auto");
    if (!isListed(given, "auto all")) {
        const Count layers = *flags.count(layersFlag, -2, anyInt);
        if (layers >= 0 && layers < slotCount(*scenario.sized))
            scenario.settings.set(gpuLayers, real(layers));
    }
    readTensorSplit(flags, scenario);
    const auto experts = readExpertsInRam(flags, scenario);
    scenario.settings.set(cpuMoeLayers, real(experts.value_or(0)));
    // --fit places a model only if nothing else does.
    if (fitsItself(flags, scenario) && isListed(given, "auto -1") && !experts && !scenario.settings.find(tensorSplit))
        scenario.settings.set(automaticPlacement, 1);
}

void readCompanions(Flags& flags, Scenario& scenario)
{
    const bool hasGpus = !scenario.rig.gpus.empty();
    const bool offloadsProjector = flags.isOn("mmproj-offload LLAMA_ARG_MMPROJ_OFFLOAD", "no-mmproj-offload") != false;
    if (!offloadsProjector && scenario.projector && hasGpus)
        flags.decline("no-mmproj-offload LLAMA_ARG_MMPROJ_OFFLOAD");

    constexpr std::string_view draftLayers = "ngld gpu-layers-draft n-gpu-layers-draft spec-draft-ngl";
    if (!isListed(flags.literal(draftLayers).value_or("all"), "all auto -1") &&
        flags.count(draftLayers, -2, anyInt) < slotCount(scenario.draft ? *scenario.draft : *scenario.sized))
        flags.decline(draftLayers);
    flags.acceptOnly("devd device-draft spec-draft-device", hasGpus ? "" : "none");
    flags.acceptOnly("ctkd cache-type-k-draft spec-draft-type-k", "f16");
    flags.acceptOnly("ctvd cache-type-v-draft spec-draft-type-v", "f16");
}

void readSpeculation(Flags& flags, Scenario& scenario)
{
    scenario.settings.set(common::mtp, speculatesBy(flags, "mtp") ? 1 : 0);
    readDraftTokens(flags, "spec-draft-n-max draft-max draft-n draft LLAMA_ARG_SPEC_DRAFT_N_MAX", scenario);
}

void applyServerFlags(Flags& flags, Scenario& scenario)
{
    readDevices(flags, scenario);
    readSlots(flags, scenario);
    readCache(flags, scenario);
    readSpeculation(flags, scenario);
    readPlacement(flags, scenario);
    readCompanions(flags, scenario);
    for (const std::string& list : flags.texts("override-kv")) {
        if (!std::ranges::all_of(split(list, ','), [](std::string_view change) {
                return change.starts_with("tokenizer.") || contains(change, ".context_length=");
            }))
            flags.decline("override-kv");
    }
}

/// Before it moves any weights, --fit shortens the context until each device has 1 GiB free.
Tokens fittedContext(Flags& flags, Scenario scenario)
{
    constexpr Count step = 256;
    const Count sharers = sharersOf(scenario);
    const Count most = scenario.context.count() * sharers;
    const Count least = std::min(flags.count("fitc fit-ctx LLAMA_ARG_FIT_CTX", 1, anyInt).value_or(4096), most);
    scenario.settings.reset(automaticPlacement);
    validate(scenario);
    const Layout layout = scenario.engine().place(scenario);
    const auto holds = [&](Count tokens) {
        const Usage usage = scenario.engine().allocate(scenario, layout, shareOf(tokens, sharers));
        return usage.verdict == Verdict::Fits && std::ranges::all_of(usage.gpus, [](const Memory& gpu) {
                   return gpu.used().isZero() || gpu.used() + gibibytes(1) <= gpu.usable;
               });
    };
    if (holds(most))
        return scenario.context;
    const Count steps = lastWhere(0, most / step, [&](Count count) { return holds(count * step); });
    return shareOf(std::max(steps * step, least), sharers);
}

void settleServer(Flags& flags, Scenario& scenario, bool mayChooseContext)
{
    if (!mayChooseContext)
        return;
    if (!givenContext(flags)) {
        if (fitsItself(flags, scenario))
            scenario.context = fittedContext(flags, scenario);
        flags.addNote({Caveat::ContextLeftToEngine, {scenario.context * sharersOf(scenario)}});
    }
    if (!givenSlots(flags) && sharersOf(scenario) > 1)
        flags.addNote({Caveat::SlotsShareCache, {scenario.batch, scenario.context * scenario.batch}});
}

} // namespace

constexpr CommandReader llamaServerReader{.programs = "llama-server llama.cpp:server* llama.cpp:full*",
                                          .kinds = serverFlagKinds,
                                          .files = serverFiles,
                                          .apply = applyServerFlags,
                                          .settle = settleServer};

void readTensorSplit(Flags& flags, Scenario& scenario)
{
    std::vector<double> shares = flags.numbers("ts tensor-split LLAMA_ARG_TENSOR_SPLIT", tensorSplit.most);
    const double extra = real(blocksBeyondLayers(scenario));
    const auto backwards = std::views::reverse(shares);
    const auto last = std::ranges::find_if(backwards, [](double share) { return share > 0; });
    if (last != backwards.end() && *last > extra &&
        std::accumulate(shares.begin(), shares.end(), 0.0) == real(slotCount(*scenario.sized)) + extra)
        *last -= extra;
    scenario.settings.set(tensorSplit, shares);
}

void readServerCaches(Flags& flags)
{
    constexpr std::string_view promptsFlag = "cram cache-ram LLAMA_ARG_CACHE_RAM";
    constexpr std::string_view checkpointsFlag = "ctxcp ctx-checkpoints swa-checkpoints LLAMA_ARG_CTX_CHECKPOINTS";
    constexpr Count usualMebibytes = 8192;
    if (const Count size = flags.count(promptsFlag, -1, anyInt).value_or(0); size < 0 || size > usualMebibytes)
        flags.decline(promptsFlag);
    if (flags.count(checkpointsFlag, 0, anyInt) > checkpointsPerSlot)
        flags.decline(checkpointsFlag);
}

} // namespace rigfit::llamacpp
