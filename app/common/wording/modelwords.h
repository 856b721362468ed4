#pragma once

#include "app/common/wording/format.h"
#include "core/advice/modelranking.h"

/// What is said of the models that a rig can run.
namespace rigfit {

QString modelPickName(ModelPick pick);
/// "Tier 2 · about 36 tok/s · first token in 9 s"
QString modelPickFigures(const Outcome& outcome);
/// The file's size, whether it is known to be published, and where its weights are.
QString modelPickDetail(const Outcome& outcome, const Format& format);
/// What to try where there is no pick.
QString noModelPickSentence(const RankedModels& ranked);

/// "too slow, trained for 32K"; empty for a usable model.
QString shortfallsText(const Outcome& outcome);
QString confidenceName(const Strength& strength);
/// "Tier 2, fair confidence"
QString tierText(const ModelFacts& facts);
/// "Arena text 1,398 (LMArena, 2026-10-15)", for each of the model's scores.
QString scoresText(const Model& model, const ModelScores& scores);
QString tierCredit();

} // namespace rigfit
