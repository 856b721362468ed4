#pragma once

#include "app/common/wording/optionwords.h"

namespace rigfit {

/// A report's first page, for a reader who has never heard of a KV cache.

QString reportTitle(const Options& options);

/// Who uses which model for what, and how fast it must be.
QStringList needSentences(const Options& options, std::size_t chosen);

/// What that option gives: the speed, the wait and the power. It is one sentence.
QString resultSentence(const RigRow& option);

/// Whether the user's own plan, which is the first option, will do.
QString ownPlanSentence(const Options& options);

/// That the machine called `name` will do as `option` sets it up, though not as it was `asked`.
QString retuningSentence(const QString& name, const RigRow& option, const Scenario& asked);

/// Empty unless its quant is under 4 bits.
QString qualityWarning(const RigRow& option);

/// The words of the later pages.
QStringList plainTerms();

} // namespace rigfit
