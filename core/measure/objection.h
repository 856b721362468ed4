#pragma once

#include "core/base/names.h"

namespace rigfit {

enum class Doubt : std::uint8_t {
    OtherDevice,
    OtherBackend,
    OtherPlacement,
    CannotRun,
    WithDraft,
    DepthUnknown, ///< and some depth would give this speed as it is
    AboveCeiling,
    FarFromExpected,
    FewTokensAtOnce, ///< of a prompt
};

constexpr Names<Doubt, 9> doubtNames{{"other-device", "other-backend", "other-placement", "cannot-run", "with-draft",
                                      "depth-unknown", "above-ceiling", "far-from-expected", "few-tokens-at-once"}};

/// Why a measurement calibrates nothing.
struct Objection {
    Doubt doubt;
    std::string evidence; ///< what the report said, for another device, backend or placement

    bool operator==(const Objection&) const = default;
};

} // namespace rigfit
