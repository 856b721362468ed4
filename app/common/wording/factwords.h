#pragma once

#include "core/model/modelfacts.h"

#include <QStringList>

namespace rigfit {

/// "reasoning, vision": those that the model is known to have.
QString abilitiesText(const ModelFacts& facts);

/// What a search finds them by, in English and in the user's language.
std::vector<std::string> abilityWords(const ModelFacts& facts);

/// The month and the abilities.
QString briefFacts(const ModelFacts& facts);

/// A line for each fact, with what the date is of and what is unknown.
QString fullFacts(const ModelFacts& facts, const std::string& repository);

/// Empty if none is left out.
QString modelsLeftOut(std::size_t asked, std::size_t answered, const QString& engine);

} // namespace rigfit
