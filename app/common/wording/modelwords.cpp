#include "app/common/wording/modelwords.h"

#include "app/common/wording/calibration.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "core/engine/request.h"
#include "core/plan/curves.h"

namespace rigfit {
namespace {

QString shortfallName(Shortfall shortfall, const Outcome& outcome)
{
    switch (shortfall) {
    case Shortfall::Memory: return outcome.plan.runs() ? Tr::tr("short of memory") : Tr::tr("too big");
    case Shortfall::Context: return Tr::tr("%1 context at most").arg(Format::tokens(contextCap(outcome.scenario)));
    case Shortfall::Speed: break;
    }
    return isFastEnough(outcome) ? Tr::tr("slow to start") : Tr::tr("too slow");
}

} // namespace

QString modelPickName(ModelPick pick)
{
    switch (pick) {
    case ModelPick::Strongest: return Tr::tr("Strongest");
    case ModelPick::Fastest: return Tr::tr("Fastest of the strong");
    case ModelPick::OnGpu: break;
    }
    return Tr::tr("All on the GPU");
}

QString modelPickFigures(const Outcome& outcome)
{
    const auto& strength = outcome.scenario.model().facts.strength;
    const QString speed = Tr::tr("about %1 tok/s").arg(Format::speed(paceOf(outcome).each.expected));
    return joinedWithDots({strength ? Tr::tr("Tier %1").arg(strength->tier) : QString(),
                           sayingIfCalibrated(speed, outcome.plan.speed),
                           Tr::tr("starts in %1").arg(Format::roughDuration(outcome.service().firstToken.expected))});
}

QString modelPickDetail(const Outcome& outcome, const Format& format)
{
    const SizedModel& sized = *outcome.scenario.sized;
    const bool isKnown = sized.quant.file || sized.quant.copy || sized.quant.kind == Quant::Kind::Stored;
    return joinedWithDots({format.size(outcome.plan.weights), offloadName(outcome),
                           sized.bitsPerWeight() < 4 ? Tr::tr("under 4 bits, so weaker than its scores") : QString(),
                           isKnown ? QString() : Tr::tr("look for a file of this quant")});
}

QString noModelPickSentence(const RankedModels& ranked)
{
    if (ranked.rows.empty())
        return Tr::tr("No model matches. Clear a filter, or choose another engine.");
    const Outcome& best = ranked.rows.front();
    if (shortfallsOf(best).empty())
        return Tr::tr("No pick: the usable models have too few published scores to be ranked with confidence.");
    return Tr::
        tr("None of these is usable, which takes %1 tok/s for each user at this context. Try less context, fewer users or a lower speed.")
            .arg(Format::plain(best.scenario.number(demand::minSpeed)));
}

QString shortfallsText(const Outcome& outcome)
{
    QStringList names;
    for (const Shortfall shortfall : shortfallsOf(outcome))
        names << shortfallName(shortfall, outcome);
    return names.join(QStringLiteral(", "));
}

QString confidenceName(const Strength& strength)
{
    return strength.isFirm ? Tr::tr("fair confidence") : Tr::tr("low confidence");
}

QString tierText(const ModelFacts& facts)
{
    if (!facts.strength)
        return Tr::tr("No tier: too few published scores");
    return joinedWithDots({Tr::tr("Tier %1").arg(facts.strength->tier), confidenceName(*facts.strength)});
}

QString scoresText(const Model& model, const ModelScores& scores)
{
    const auto own = scores.find(model.id);
    if (own == scores.end() || !model.facts.strength)
        return {};
    QStringList parts;
    for (const Score& score : own->second) {
        const QString by = score.measuredBy.empty() ? Tr::tr("a maker's figure") : qs(score.measuredBy);
        parts << QStringLiteral("%1 %2 (%3)")
                     .arg(qs(score.benchmark), Format::plain(score.value),
                          score.date.empty() ? by : by + QStringLiteral(", ") + qs(score.date));
    }
    return joinedWithDots(parts);
}

QString tierCredit()
{
    return Tr::tr(
        "Tiers are estimated from scores of the unquantized models by LMArena and Epoch AI (CC BY 4.0) and by their makers. 1 is the strongest.");
}

} // namespace rigfit
