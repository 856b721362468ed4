#include "core/advice/quantcomparison.h"

#include "core/engine/copyquants.h"
#include "core/engine/publishedquants.h"
#include "core/plan/curves.h"
#include "core/plan/ladder.h"
#include "core/quant/published.h"

#include <algorithm>

namespace rigfit {
namespace {

/// A smaller gain in size or speed is no reason for another pick.
constexpr double leastQuantGain = 1.05;

using QuantRows = std::vector<const Outcome*>;

std::string_view plainNameOf(const Quant& quant)
{
    const Mix* mix = quant.kind == Quant::Kind::Published ? plainMixOf(quant.name) : nullptr;
    return mix ? mix->name : std::string_view(quant.name);
}

bool isUsableQuant(const Outcome& row)
{
    return row.plan.verdict() == Verdict::Fits && isFastEnough(row);
}

/// Only a figure of the very file counts.
std::optional<double> ownFigureOf(const Outcome& row, const QualityTable* table)
{
    const auto quality = qualityOf(row, table);
    return quality && table->subject == QualitySubject::Files && table->modelId == row.scenario.model().id
               ? std::optional(quality->row->value)
               : std::nullopt;
}

std::vector<Outcome> everyQuant(const Scenario& scenario, std::span<const QualityTable> tables, Sizer& sizer)
{
    std::vector<Quant> quants = quantsFor(scenario.model(), scenario.engine());
    std::ranges::copy(copyQuantsFor(scenario.model(), scenario.engine()), std::back_inserter(quants));
    for (const Quant& quant : publishedQuantsFor(scenario.model(), scenario.engine())) {
        const auto names = [&](const QualityRow& row) {
            return quant.file && row.publisher == quant.file->publisher() && row.quant == quant.name;
        };
        if (std::ranges::any_of(tables, [&](const QualityTable& one) { return std::ranges::any_of(one.rows, names); }))
            quants.push_back(quant);
    }
    if (std::ranges::count(quants, scenario.quant()) == 0)
        quants.push_back(scenario.quant());
    std::vector<Outcome> outcomes;
    outcomes.reserve(quants.size());
    for (const Quant& quant : quants)
        outcomes.emplace_back(withQuant(scenario, quant, sizer));
    std::erase_if(outcomes,
                  [&](const Outcome& one) { return one.plan.obstacle && one.scenario.quant() != scenario.quant(); });
    return widestFirst(std::move(outcomes));
}

/// The usable quants that the ladder advises, their published variants, and the usual ones of 8 bits or more.
QuantRows advisableAmong(std::span<const Outcome> rows, const Scenario& scenario, Sizer& sizer)
{
    const Ladder ladder = ladderFor(scenario, sizer);
    QuantNames names{ladder.start.quant().name};
    for (const Scenario& wider : ladder.above)
        names.emplace_back(wider.quant().name);
    names.insert(names.end(), ladder.fourBits.begin(), ladder.fourBits.end());
    names.insert(names.end(), ladder.underFourBits.begin(), ladder.underFourBits.end());
    QuantRows advisable;
    for (const Outcome& row : rows) {
        const SizedModel& sized = *row.scenario.sized;
        const bool isWide = isUsual(sized) && sized.bitsPerWeight() >= 8 && !sized.model->mxfp4Experts;
        const bool isAdvised =
            isWide || sized.quant.copy != nullptr || std::ranges::count(names, plainNameOf(sized.quant)) > 0;
        const bool isKnown = sized.basis() != WeightsBasis::Estimated || sized.quant.kind != Quant::Kind::Published;
        if (isAdvised && isKnown && isUsableQuant(row) && !widensCheckpoint(sized, sizer))
            advisable.push_back(&row);
    }
    return advisable;
}

/// The widest, unless a narrower file was measured to diverge less. Other measures are too noisy to overrule size.
const Outcome* bestQualityOf(const QuantRows& widest, const QualityTable* table)
{
    if (widest.empty())
        return nullptr;
    const Outcome* best = widest.front();
    if (table == nullptr || table->measure != QualityMeasure::Divergence)
        return best;
    for (const Outcome* row : widest) {
        const auto least = ownFigureOf(*best, table);
        const auto own = ownFigureOf(*row, table);
        if (least && own && *own < *least)
            best = row;
    }
    return best;
}

double rateOfQuant(const Outcome* row)
{
    return paceOf(*row).each.expected;
}

std::vector<std::pair<QuantPick, Quant>> picksAmong(const QuantComparison& comparison, QuantRows advisable)
{
    std::vector<std::pair<QuantPick, Quant>> picks;
    const Outcome* first = nullptr;
    const auto add = [&](QuantPick pick, const Outcome* row) {
        picks.emplace_back(pick, row->scenario.quant());
        first = first ? first : row;
        std::erase(advisable, row);
    };
    const Outcome* best = bestQualityOf(advisable, comparison.quality);
    const auto advised =
        std::ranges::find(comparison.rows, comparison.recommendation.outcome.scenario, &Outcome::scenario);
    if (comparison.recommendation.recommends() && advised != comparison.rows.end())
        add(QuantPick::Recommended, &*advised);
    if (best != nullptr && (first == nullptr || best->plan.weights > first->plan.weights.scaled(leastQuantGain)))
        add(QuantPick::BestQuality, best);
    std::erase_if(advisable,
                  [&](const Outcome* row) { return isUnderFourBits(row->scenario) || !comparison.isLeading(*row); });
    if (first != nullptr && !advisable.empty()) {
        const Outcome* fastest = std::ranges::max(advisable, {}, rateOfQuant);
        if (rateOfQuant(fastest) > rateOfQuant(first) * leastQuantGain)
            add(QuantPick::Fastest, fastest);
    }
    return picks;
}

/// Where a smaller cache was measured to cost much, a quant of 4 bits or more is the better way to make room.
Recommendation sparingAFragileCache(const Scenario& scenario, std::span<const QualityTable> tables, Sizer& sizer)
{
    constexpr double fragile = 0.05; // more than Q4_K_S costs Llama 3 8B; other models' q8_0 caches cost 0.005 or less
    Recommendation usual = recommend(scenario, sizer);
    const auto loss = cacheQualityOf(usual.outcome.scenario, tables);
    if (usual.fix != FixKind::EightBitCache || !loss || loss->row->value < fragile)
        return usual;
    const Recommendation other = recommend(scenario, sizer, Freedom::QuantAndPlacement);
    return other.recommends() && other.fix != FixKind::UnderFourBits ? other : usual;
}

/// The usual quants. Where variants of one were measured and it was not, the smallest of them takes its place.
std::vector<Quant> usualOrMeasured(std::span<const Outcome> widest, const QualityTable* table)
{
    std::vector<Quant> quants;
    for (const Outcome& row : widest) {
        if (!isUsual(*row.scenario.sized) || row.scenario.quant().kind == Quant::Kind::Published)
            continue;
        const Outcome* shown = &row;
        for (const Outcome& variant : ownFigureOf(row, table) ? std::span<const Outcome>() : widest) {
            if (plainNameOf(variant.scenario.quant()) == row.scenario.quant().name && ownFigureOf(variant, table))
                shown = &variant;
        }
        quants.push_back(shown->scenario.quant());
    }
    return quants;
}

} // namespace

QuantComparison compareQuants(const Scenario& scenario, std::span<const QualityTable> tables, Sizer& sizer)
{
    QuantComparison comparison{.rows = everyQuant(scenario, tables, sizer),
                               .recommendation = sparingAFragileCache(scenario, tables, sizer)};
    comparison.quality = qualityTableFor(comparison.rows, tables);
    std::erase_if(comparison.rows, [&](const Outcome& row) { // measured in another table, or replaced since
        const Quant& quant = row.scenario.quant();
        return quant.file && quant != scenario.quant() && !ownFigureOf(row, comparison.quality);
    });
    comparison.leading = usualOrMeasured(comparison.rows, comparison.quality);
    comparison.leading.push_back(scenario.quant());
    std::vector<Quant> picked;
    for (const auto& [pick, quant] : picksAmong(comparison, advisableAmong(comparison.rows, scenario, sizer))) {
        comparison.picks.push_back(pick);
        comparison.leading.push_back(quant);
        picked.push_back(quant);
    }
    std::ranges::stable_sort(comparison.rows, {}, [&](const Outcome& row) {
        return std::tuple(std::ranges::find(picked, row.scenario.quant()) - picked.begin(),
                          row.plan.obstacle.has_value(), row.plan.verdict(), !isUsableQuant(row),
                          !comparison.isLeading(row));
    });
    return comparison;
}

std::vector<Outcome> widestFirst(std::vector<Outcome> outcomes)
{
    std::ranges::stable_sort(outcomes, std::greater(), [](const Outcome& outcome) { return outcome.plan.weights; });
    return outcomes;
}

bool isUnderFourBits(const Scenario& scenario)
{
    const QuantNames narrow = scenario.engine().quantAdvice(scenario.model()).underFourBits;
    return std::ranges::count(narrow, plainNameOf(scenario.quant())) > 0;
}

} // namespace rigfit
