#include "core/advice/modelfiles.h"

#include "core/engine/copyquants.h"
#include "core/engine/publishedquants.h"
#include "core/plan/ladder.h"
#include "core/plan/speedups.h"
#include "core/quant/published.h"

#include <algorithm>

namespace rigfit {
namespace {

/// The plain mix comes before its variants, and a tag before a file of the Hub. `latest` may move to another model.
std::vector<Quant> listedQuantsLike(const Scenario& scenario)
{
    const Model& model = scenario.model();
    const std::string& name = scenario.quant().name;
    std::vector<Quant> quants = copyQuantsFor(model, scenario.engine());
    std::erase_if(quants, [&](const Quant& copy) { return copy.name != name; });
    for (const PublishedFile& file : model.published) {
        const Mix* mix = plainMixOf(file.quant);
        const bool isOtherRevision = !file.context.isZero();
        if (mix != nullptr && mix->name == name && !isOtherRevision && loads(scenario.engine(), file))
            quants.push_back(publishedQuant(file));
    }
    std::ranges::stable_sort(quants, {}, [&](const Quant& quant) {
        return std::tuple(!quant.file || !quant.file->isTag(), quant.name != name, quant.spec().ends_with(":latest"));
    });
    return quants;
}

std::optional<Outcome> inListedFile(const Outcome& advised, Sizer& sizer)
{
    for (const Quant& quant : listedQuantsLike(advised.scenario)) {
        Scenario scenario = withQuant(advised.scenario, quant, sizer);
        auto listed = ifItFits(scenario);
        if (!listed && advised.plan.layout.offloads()) // a larger file may need more in RAM
            listed = ifItFits(placingItself(scenario));
        if (listed && listed->plan.standing <= advised.plan.standing &&
            (isFastEnough(*listed) || !isFastEnough(advised)))
            return listed;
    }
    return std::nullopt;
}

/// A listed file a step down is better advice than a wider one that may not exist.
std::optional<Outcome> inListedFileBelow(const Outcome& advised, Sizer& sizer)
{
    Ladder ladder = ladderFor(advised.scenario, sizer);
    ladder.above.push_back(std::move(ladder.start));
    for (Scenario& step : ladder.above) {
        if (step.sized->file >= advised.scenario.sized->file || listedQuantsLike(step).empty())
            continue;
        if (auto listed = inListedFile(Outcome(std::move(step)), sizer))
            return listed;
    }
    return std::nullopt;
}

/// The widest file under `limit` that is usable, and is listed or of a usual quant.
std::optional<Outcome> inNarrowerFile(const Scenario& scenario, Bytes limit, Sizer& sizer)
{
    QuantAdvice advice = scenario.engine().quantAdvice(scenario.model());
    std::ranges::copy(advice.underFourBits, std::back_inserter(advice.fourBits));
    for (const std::string_view name : advice.fourBits) {
        const bool isUsualName = std::ranges::count(advice.usual, name) > 0;
        if (!isUsualName && scenario.model().published.empty())
            continue;
        Scenario narrower = withQuantNamed(scenario, name, sizer);
        auto fitting = narrower.sized->file < limit ? ifItFits(std::move(narrower)) : std::nullopt;
        if (!fitting || !isFastEnough(*fitting))
            continue;
        if (auto listed = inListedFile(*fitting, sizer))
            return listed;
        if (isUsualName)
            return fitting;
    }
    return std::nullopt;
}

} // namespace

bool mayHold(const Scenario& scenario, const Model& model, double bits)
{
    const Rig& rig = scenario.rig;
    const bool usesRam = rig.gpus.empty() || (scenario.engine().traits().offloads && !rig.hasOneMemory());
    return real(model.parameters()) * bits / 8 < (rig.memoryOfGpus() + (usesRam ? rig.ram.size : Bytes())).real();
}

Outcome inFileToDownload(const Scenario& scenario, Sizer& sizer)
{
    const auto asUsual = [&] { return Outcome(startOfLadder(scenario, sizer)); };
    if (!mayHold(scenario, scenario.model(), leastAdvisedBits))
        return asUsual();
    Recommendation advice = recommend(scenario, sizer, Freedom::QuantAndPlacement);
    Outcome& advised = advice.outcome;
    if (advice.reason == Reason::NothingFits)
        return std::move(advised);

    // Automatic placement makes anything fit, at a crawl, where a smaller file might stay on the GPUs.
    const Bytes onGpus = scenario.rig.memoryOfGpus();
    if (advice.reason == Reason::TooSlow && !advice.fix && advised.plan.layout.offloads() &&
        real(scenario.model().parameters()) * leastAdvisedBits / 8 < onGpus.real()) {
        if (auto narrower = inNarrowerFile(advised.scenario, onGpus, sizer))
            return std::move(*narrower);
    }
    if (auto listed = inListedFile(advised, sizer))
        return std::move(*listed);
    if (advice.reason == Reason::RoomToSpare && advised.scenario.quant().kind == Quant::Kind::Mix)
        return inListedFileBelow(advised, sizer).value_or(advised);
    const bool wasNarrowed = advice.fix == FixKind::SmallerQuant || advice.fix == FixKind::UnderFourBits;
    if (!wasNarrowed || isUsual(*advised.scenario.sized))
        return std::move(advised);
    auto narrower = inNarrowerFile(advised.scenario, advised.scenario.sized->file, sizer);
    return narrower ? std::move(*narrower) : asUsual();
}

} // namespace rigfit
