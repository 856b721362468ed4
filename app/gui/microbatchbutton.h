#pragma once

#include "app/common/wording/format.h"
#include "app/gui/state/session.h"
#include "core/plan/microbatch.h"

#include <QPushButton>

namespace rigfit {

/// Offers an offloaded plan a better micro-batch, and is hidden while there is none.
class MicroBatchButton : public QPushButton {
public:
    explicit MicroBatchButton(Session& session);

    void offerFor(const Outcome& outcome, const Format& format);

private:
    std::optional<MicroBatchOffer> m_offer;
};

} // namespace rigfit
