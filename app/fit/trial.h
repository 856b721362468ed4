#pragma once

#include "app/common/catalogue/publishedruns.h"
#include "core/speed/timemodel.h"

namespace rigfit {

enum class Figure : std::uint8_t { Decoding, Prompt, UserRate, Total, FirstToken };

/// One published figure, and how it was predicted without its author.
struct Trial {
    Figure figure = Figure::Decoding;
    Scenario scenario;
    std::string group;
    Regime regime = Regime::Step;
    Time time;
    double seconds = 0; ///< as measured
    double weight = 1;

    double heldOutRatio = 0; ///< measured over predicted speed
    double heldOutDoubt = 1;
    Spread heldOutSpread;

    bool isInRange() const { return heldOutSpread.holds(heldOutRatio); }
};

/// Of the steps, the prompts and the load tests.
std::vector<Trial> publishedTrials(const Catalogue& catalogue, Sizer& sizer);

} // namespace rigfit
