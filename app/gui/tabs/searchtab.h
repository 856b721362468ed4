#pragma once

#include "app/gui/state/worker.h"
#include "app/gui/widgets/panel.h"

#include <QTimer>

namespace rigfit {

/// A tab whose rows come from a search in the background. It waits for a drag to pause, and the latest request wins.
class SearchTab : public Panel {
public:
    SearchTab(Session& session, Preferences& preferences);

    bool isSearching() const { return m_pause.isActive() || m_worker.isBusy(); }

protected:
    /// Keeps what was found. It runs on the UI thread, unless a later search has begun.
    using Delivery = std::function<void()>;
    using Search = std::function<Delivery()>;

    /// What to run for the session as it is now. It runs on another thread, so it takes copies.
    virtual Search search() = 0;
    virtual void showResults() = 0;

    void refresh() override;
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;
    /// The scenario that the results are for; nothing before the first search ends.
    const std::optional<Outcome>& searched() const { return m_searched; }

private:
    void start();

    std::optional<Outcome> m_searched;
    bool m_interrupted = false;
    QTimer m_pause;
    Worker m_worker;
};

} // namespace rigfit
