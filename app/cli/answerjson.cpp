#include "app/cli/answerjson.h"

#include "app/cli/rowoptions.h"
#include "app/common/catalogue/factsjson.h"
#include "app/common/storage/scenariojson.h"
#include "app/common/wording/problems.h"
#include "app/common/wording/settingwords.h"

#include <nlohmann/json.hpp>

#include <ranges>

namespace rigfit {
namespace {

constexpr Names<ContextLimit, 3> contextLimitNames{{"memory", "training", "planner"}};
constexpr Names<LoggedPart, 4> partKeys{{"weights_bytes", "kv_bytes", "state_bytes", "compute_bytes"}};
constexpr Names<Cost, costCount> costNames{{"weights", "cache", "ram", "arithmetic", "latency", "link", "bus"}};

void writeMemory(JsonWriter& out, const Memory& memory)
{
    out.member("usable_bytes", memory.usable);
    out.member("used_bytes", memory.used());
    out.member("weights_bytes", memory.weights);
    out.member("kv_bytes", memory.kv);
    out.member("state_bytes", memory.state);
    out.member("compute_bytes", memory.compute);
    out.member("overhead_bytes", memory.overhead);
    out.member("projector_bytes", memory.projector);
    out.member("draft_bytes", memory.draft);
    out.member("checkpoint_bytes", memory.checkpoints);
}

void writeMemories(JsonWriter& out, const Outcome& outcome)
{
    const Usage& usage = outcome.plan.usage;
    const Memory total = usage.total();
    out.member("kv_bytes", total.kv);
    out.member("state_bytes", total.state);
    out.member("overhead_bytes", usage.onGpus().overhead);
    out.member("projector_bytes", total.projector);
    out.member("draft_bytes", total.draft);
    out.key("devices").objects(std::views::iota(std::size_t{0}, usage.gpus.size()), [&](std::size_t gpu) {
        const Stage* stage = outcome.plan.layout.stageOn(gpu);
        out.member("id", outcome.scenario.rig.gpus[gpu].spec());
        out.member("layers", stage ? stage->holding.heldSlots : 0);
        writeMemory(out, usage.gpus[gpu]);
    });
    out.key("host").object([&] { writeMemory(out, usage.host); });
    if (const auto& pool = usage.pool) {
        out.key("pool").object([&] {
            out.member("bytes", pool->bytes);
            out.member("sequences", pool->sequences);
            out.member("utilization", pool->utilization);
            out.member("running", usage.verdict == Verdict::TooBig ? 0 : usage.running);
            out.member("max_num_seqs", pool->maxSequences);
        });
    }
}

void writePlacement(JsonWriter& out, const Layout& layout)
{
    out.member("gpu_layers", layout.gpuLayers);
    out.member("n_cpu_moe", layout.cpuMoeLayers);
    out.member("tensor_parallel", layout.tensorParallel());
    out.member("pipeline_parallel", layout.pipelineStages());
    out.member("replicas", layout.replicas);
}

void writeSpeed(JsonWriter& out, const Outcome& outcome, const Service& service)
{
    const Speed& speed = outcome.plan.speed;
    out.member("ceiling", speed.ceiling);
    out.member("expected", speed.expected);
    out.member("low", speed.low);
    out.member("high", speed.high);
    out.member("total", speed.total);
    out.member("limited_by", costNames[speed.bottleneck()]);
    out.member("prompt", service.prompt.speed());
    out.member("prompt_limited_by", costNames[service.prompt.bottleneck()]);
    out.member("first_token_seconds", coldFirstTokenOf(outcome.scenario, outcome.plan.layout));
    out.member("speculation_gain", speed.gain());
    if (const auto& speculation = speed.speculation) {
        out.key("speculation").object([&] {
            out.member("gain_low", speculation->gain.low);
            out.member("gain_high", speculation->gain.high);
            out.member("drafted_tokens", speculation->drafted);
            out.member("acceptance", speculation->acceptance);
            out.member("pays", speculation->pays());
        });
    }
    if (speed.calibration)
        out.member("calibration", *speed.calibration);
    if (service.prompt.calibration)
        out.member("prompt_calibration", *service.prompt.calibration);
}

void writeRequest(JsonWriter& out, const Scenario& scenario, const Service& service)
{
    out.member("prompt_tokens", service.request.prompt);
    out.member("answer_tokens", service.request.answer);
    out.member("cached_tokens", service.request.cached);
    out.member("arrivals", arrivalsNames[arrivalsOf(scenario)]);
    out.member("task", taskNames[taskOf(scenario)]);
    out.member("running", service.running);
    out.member("queue_seconds", service.queueing);
    out.member("first_token_seconds", service.firstToken.expected);
    out.member("first_token_low", service.firstToken.low);
    out.member("first_token_high", service.firstToken.high);
    out.member("user_tok_s", service.userSpeed.expected);
    out.member("user_tok_s_low", service.userSpeed.low);
    out.member("user_tok_s_high", service.userSpeed.high);
    out.member("total_tok_s", service.total());
    out.member("seconds", service.seconds());
}

void writeModel(JsonWriter& out, const SizedModel& sized)
{
    const Model& model = *sized.model;
    out.member("id", model.id);
    out.member("name", model.name);
    out.member("parameters", sized.parameters);
    out.member("active_parameters", sized.activeParameters);
    out.member("exact", sized.exact);
    out.member("trained_context", sized.trainedContext());
    out.members(factsToJson(model.facts));
    if (model.facts != ModelFacts() && !sized.checkpoint().location.empty())
        out.member("repository", sized.checkpoint().location);
    if (!model.copyOf.empty())
        out.member("copy_of", model.copyOf);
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

void writeAnswer(JsonWriter& out, const Outcome& outcome, const AnswerExtras& extras)
{
    const Scenario& scenario = outcome.scenario;
    const Plan& plan = outcome.plan;
    const Service service = outcome.service();
    const SizedModel& sized = *scenario.sized;
    out.key("model").object([&] {
        writeModel(out, sized);
        if (extras.writeMoreOfModel)
            extras.writeMoreOfModel();
    });
    out.member("quant", sized.quant.name);
    if (sized.quant.file)
        out.member("published", publishedFileToJson(*sized.quant.file));
    out.member("engine", nameKey(sized.engine->name()));
    out.member("context", scenario.context);
    out.member("batch", scenario.batch);
    out.member("verdict", verdictNames[plan.verdict()]);
    out.member("standing", standingNames[plan.standing]);
    out.member("max_context", plan.maxContext);
    out.member("max_context_limit", contextLimitNames[plan.contextLimit]);
    out.member("weights_bytes", plan.weights);
    out.member("weights_basis", weightsBasisNames[sized.basis()]);
    out.member("bits_per_weight", sized.bitsPerWeight());
    writeMemories(out, outcome);
    out.key("placement").object([&] { writePlacement(out, plan.layout); });
    out.key("speed").object([&] { writeSpeed(out, outcome, service); });
    out.key("request").object([&] { writeRequest(out, scenario, service); });
    out.key("warnings").list([&] {
        for (const std::span<const Note> notes : {std::span(plan.notes), extras.notes})
            std::ranges::for_each(notes, [&](const Note& note) { out.value(noteToJson(note)); });
    });
}

void writeRow(JsonWriter& out, const Outcome& row, const ScenarioOptions& options, const Scenario& base,
              const std::function<void()>& writeMoreOfModel)
{
    writeAnswer(out, row, {options.commandNotes(), writeMoreOfModel});
    out.key("options").list([&] {
        for (const std::string& word : rowOptions(options, row, base))
            out.value(word);
    });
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
