#pragma once

#include "app/gui/widgets/cardbutton.h"
#include "app/gui/widgets/panel.h"

#include <array>

namespace rigfit {

/// Up to three changes of one click each: fixes, ways to go faster, or a better micro-batch.
class OffersRow : public QWidget {
public:
    explicit OffersRow(Session& session);

    /// Returns whether there are any.
    bool offerFor(const Outcome& outcome, const Format& format);

private:
    static constexpr std::size_t most = 3;

    Session& m_session;
    std::array<CardButton*, most> m_buttons{};
    std::vector<Scenario> m_offered;
};

} // namespace rigfit
