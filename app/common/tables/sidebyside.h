#pragma once

#include "app/common/tables/table.h"
#include "app/common/wording/optionwords.h"

namespace rigfit {

/// Whether it meets the need, in the colour of a verdict.
Cell lackCell(const RigRow& option);

/// A column for each option and a row for each plain measure, in as many tables as keep them readable.
std::vector<Table> sideBySide(const Options& options, std::size_t chosen);

} // namespace rigfit
