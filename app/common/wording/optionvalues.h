#pragma once

#include "core/base/text.h"
#include "core/base/units.h"

#include <string>
#include <string_view>
#include <vector>

namespace rigfit {

/// A size given for `option`, such as 24GiB.
Bytes sizeFrom(const char* option, std::string_view text);

/// The same for the capacity of a memory, whose box says GB and means GiB.
Bytes capacityFrom(const char* option, std::string_view text);

double numberFrom(const char* option, std::string_view text);

using Parse = std::optional<double> (*)(std::string_view);

/// `name` is the option's, without its dashes.
Count countFrom(const char* name, const std::string& text, Count least, Count most, Parse parse = parseNumber);

/// Throws for 32.000, which is thirty-two thousand in much of the world.
void refuseGroupedDigits(const std::string& option, std::string_view text);

/// A tensor split: `3,1`, or llama-bench's `3/1`.
std::vector<double> sharesFrom(const char* option, std::string text);

/// Of money, where 1.500 might mean either of two things.
double amountFrom(const char* option, const std::string& text, double least, double most);

} // namespace rigfit
