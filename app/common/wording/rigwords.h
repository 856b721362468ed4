#pragma once

#include "app/common/wording/format.h"
#include "core/advice/rigrow.h"

#include <QDate>

/// Machines, their prices and the advice on them, in words.
namespace rigfit {

/// "1,388 USD"
QString priceText(double amount, const Prices& prices);

/// "2 × GeForce RTX 3090", "1 × AM4 PC" or "64 GiB DDR4-3200"
QString partName(const PricedPart& part);
/// "used · 2026-11-27 · pcprice.watch", or that it is the user's own, with any reason to doubt it.
QString partBasis(const PricedPart& part);
/// "2 × GeForce RTX 3090: 3,214 (used · …)", for each part.
QStringList partLines(const Machine& machine);

/// "2 × GeForce RTX 3090", a system's name, or what an upgrade changes.
QString rigTitle(const RigRow& row);
/// "AM4 PC, 64 GiB"; empty for a system or an upgrade.
QString hostText(const RigRow& row);
QString rigPickText(const RigRow& row);
/// "1,388 USD · 18 tok/s · first token 6.1 s"
QString rigFigures(const RigRow& row, const Prices& prices);
/// Its host, placement and engine; for an upgrade, its gains.
QString rigDetail(const RigRow& row, const Scenario& asked);
/// "GLM-5.2, MiniMax M3 +2"
QString opensText(const UpgradeGain& gain);

/// A line for each pick, or why there is none and what to ease.
QStringList rigAdviceLines(const RigAdvice& advice, const RigQuery& query);
/// How old the prices are on that day, and whom they are from.
QString pricesSentence(const Market& market, const Prices& prices, QDate today);

/// Its cards and its host.
QString wholeRigName(const RigRow& row);

/// What was asked for, and the other engines that rigs use.
QString rigSettingsLine(const RigAdvice& advice, const Scenario& asked);

} // namespace rigfit
