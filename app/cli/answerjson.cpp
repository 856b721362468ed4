#include "app/cli/answerjson.h"

#include "app/common/catalogue/factsjson.h"
#include "app/common/storage/scenariojson.h"
#include "app/common/wording/problems.h"
#include "app/common/wording/settingwords.h"

#include <nlohmann/json.hpp>

namespace rigfit {
namespace {

/// Json's own braces first make a list of each pair, which doubles the time of a long answer.
using Object = Json::object_t;

constexpr Names<ContextLimit, 3> contextLimitNames{{"memory", "training", "planner"}};
constexpr Names<LoggedPart, 4> partKeys{{"weights_bytes", "kv_bytes", "state_bytes", "compute_bytes"}};
constexpr Names<Cost, costCount> costNames{{"weights", "cache", "ram", "arithmetic", "latency", "link", "bus"}};

Json memoryToJson(const Memory& memory)
{
    return Object{{"usable_bytes", memory.usable.count()},     {"used_bytes", memory.used().count()},
                  {"weights_bytes", memory.weights.count()},   {"kv_bytes", memory.kv.count()},
                  {"state_bytes", memory.state.count()},       {"compute_bytes", memory.compute.count()},
                  {"overhead_bytes", memory.overhead.count()}, {"projector_bytes", memory.projector.count()},
                  {"draft_bytes", memory.draft.count()},       {"checkpoint_bytes", memory.checkpoints.count()}};
}

Json speedToJson(const Speed& speed, const Service& service)
{
    Json json =
        Object{{"ceiling", speed.ceiling}, {"expected", speed.expected}, {"low", speed.low},
               {"high", speed.high},       {"total", speed.total},       {"limited_by", costNames[speed.bottleneck()]}};
    json["prompt"] = service.prompt.speed();
    json["prompt_limited_by"] = costNames[service.prompt.bottleneck()];
    json["speculation_gain"] = speed.gain();
    if (const auto& speculation = speed.speculation)
        json["speculation"] = {{"gain_low", speculation->gain.low},
                               {"gain_high", speculation->gain.high},
                               {"drafted_tokens", speculation->drafted},
                               {"acceptance", speculation->acceptance},
                               {"pays", speculation->pays()}};
    if (speed.calibration)
        json["calibration"] = *speed.calibration;
    if (service.prompt.calibration)
        json["prompt_calibration"] = *service.prompt.calibration;
    return json;
}

Json requestToJson(const Scenario& scenario, const Service& service)
{
    return Object{{"prompt_tokens", service.request.prompt.count()},
                  {"answer_tokens", service.request.answer.count()},
                  {"cached_tokens", service.request.cached.count()},
                  {"arrivals", arrivalsNames[arrivalsOf(scenario)]},
                  {"task", taskNames[taskOf(scenario)]},
                  {"running", service.running},
                  {"queue_seconds", service.queueing},
                  {"first_token_seconds", service.firstToken.expected},
                  {"first_token_low", service.firstToken.low},
                  {"first_token_high", service.firstToken.high},
                  {"user_tok_s", service.userSpeed.expected},
                  {"user_tok_s_low", service.userSpeed.low},
                  {"user_tok_s_high", service.userSpeed.high},
                  {"total_tok_s", service.total()},
                  {"seconds", service.seconds()}};
}

Json modelSummaryToJson(const SizedModel& sized)
{
    const Model& model = *sized.model;
    Json json = Object{{"id", model.id},
                       {"name", model.name},
                       {"parameters", sized.parameters},
                       {"active_parameters", sized.activeParameters},
                       {"exact", sized.exact},
                       {"trained_context", sized.trainedContext().count()}};
    json.update(factsToJson(model.facts));
    if (model.facts != ModelFacts() && !sized.checkpoint().location.empty())
        json["repository"] = sized.checkpoint().location;
    if (!model.copyOf.empty())
        json["copy_of"] = model.copyOf;
    return json;
}

} // namespace

Json noteToJson(const Note& note)
{
    Json values = Json::array();
    for (const Detail& detail : note.values) {
        std::visit(
            [&](const auto& value) {
                if constexpr (requires { value.real(); })
                    values.push_back(value.count());
                else if constexpr (requires { value.key; })
                    values.push_back(optionOf(value.key));
                else
                    values.push_back(value);
            },
            detail);
    }
    return {{"code", codeOf(note.code)}, {"values", values}};
}

Json answerToJson(const Outcome& outcome)
{
    const auto& [scenario, plan] = outcome;
    const Service service = outcome.service();
    const SizedModel& sized = *scenario.sized;
    const Memory total = plan.usage.total();
    Json json = Object{
        {"quant", sized.quant.name},
        {"engine", nameKey(sized.engine->name())},
        {"context", scenario.context.count()},
        {"batch", scenario.batch},
        {"weights_bytes", plan.weights.count()},
        {"weights_basis", weightsBasisNames[sized.basis()]},
        {"bits_per_weight", sized.bitsPerWeight()},
        {"kv_bytes", total.kv.count()},
        {"state_bytes", total.state.count()},
        {"overhead_bytes", plan.usage.onGpus().overhead.count()},
        {"projector_bytes", total.projector.count()},
        {"draft_bytes", total.draft.count()},
        {"devices", Json::array()},
        {"verdict", verdictNames[plan.verdict()]},
        {"standing", standingNames[plan.standing]},
        {"max_context", plan.maxContext.count()},
        {"max_context_limit", contextLimitNames[plan.contextLimit]},
        {"warnings", Json::array()},
    };
    json["model"] = modelSummaryToJson(sized);
    json["host"] = memoryToJson(plan.usage.host);
    json["placement"] = Object{{"gpu_layers", plan.layout.gpuLayers},
                               {"n_cpu_moe", plan.layout.cpuMoeLayers},
                               {"tensor_parallel", plan.layout.tensorParallel()},
                               {"pipeline_parallel", plan.layout.pipelineStages()},
                               {"replicas", plan.layout.replicas}};
    json["speed"] = speedToJson(plan.speed, service);
    json["speed"]["first_token_seconds"] = coldFirstTokenOf(scenario, plan.layout);
    json["request"] = requestToJson(scenario, service);
    for (std::size_t gpu = 0; gpu < plan.usage.gpus.size(); ++gpu) {
        Json& device = json["devices"].emplace_back(memoryToJson(plan.usage.gpus[gpu]));
        device["id"] = scenario.rig.gpus[gpu].spec();
        const Stage* stage = plan.layout.stageOn(gpu);
        device["layers"] = stage ? stage->holding.heldSlots : 0;
    }
    if (sized.quant.file)
        json["published"] = publishedFileToJson(*sized.quant.file);
    if (const auto& pool = plan.usage.pool)
        json["pool"] = {{"bytes", pool->bytes.count()},
                        {"sequences", pool->sequences},
                        {"utilization", pool->utilization},
                        {"running", plan.usage.verdict == Verdict::TooBig ? 0 : plan.usage.running},
                        {"max_num_seqs", pool->maxSequences}};
    std::ranges::transform(plan.notes, std::back_inserter(json["warnings"]), noteToJson);
    return json;
}

Json capacityToJson(const Scenario& scenario, const Capacity& capacity)
{
    return {{"most_users", capacity.mostUsers},
            {"limited_by", loadLimitNames[capacity.limit]},
            {"queue_starts", capacity.queueStarts ? Json(*capacity.queueStarts) : Json()},
            {"most_that_load", capacity.mostThatLoad},
            {"min_speed", scenario.number(demand::minSpeed)},
            {"max_first_token", scenario.number(demand::maxFirstToken)}};
}

Json allocatedToJson(const Allocated& allocated)
{
    Json json{{"engine", nameKey(allocated.engine->name())}};
    for (const auto& [part, bytes] : allocated.sizes())
        json[partKeys[part]] = bytes.count();
    return json;
}

Json qualityToJson(Quality quality)
{
    const QualityTable& table = *quality.table;
    return {{"measure", qualityMeasureNames[table.measure]},
            {"value", quality.row->value},
            {"model", table.modelId},
            {"subject", qualitySubjectNames[table.subject]},
            {"measured", quality.row->quant},
            {"author", table.author},
            {"source", table.source}};
}

} // namespace rigfit
