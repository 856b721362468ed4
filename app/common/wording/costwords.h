#pragma once

#include "core/advice/ownership.h"

#include <QStringList>

namespace rigfit {

QString wayName(Way way);
/// The machine or the prices that a way stands for.
QString wayDetail(const Costs& costs, Way way);
/// With its unit.
QString costInputLabel(CostInput input, const std::string& currency);
QString costInputHelp(CostInput input);
/// An input, with no more digits than matter.
QString shortAmount(double amount);
/// As many as an amount of this size needs.
int moneyDecimals(double amount);
/// "1.85 USD"
QString moneyName(double amount, const std::string& currency);
/// The scenario and its request.
QString costScenarioLine(const Costs& costs);

/// What is cheapest at the user's use, and from which use owning is.
QString costConclusion(const Costs& costs);
QString crossingSentence(const Crossing& crossing);
/// The payback, why a way is left out, and what is wrong with the own machine.
QStringList costRemarks(const Costs& costs);
/// Every input, by whether it is the user's, assumed, or from the catalogue.
QStringList costInputSentences(const Costs& costs);
/// Where the prices are from, and when.
QStringList costSources(const Costs& costs);

} // namespace rigfit
