#include "app/gui/tabs/searchtab.h"

namespace rigfit {

SearchTab::SearchTab(Session& session, Preferences& preferences) : Panel(session, preferences)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(60));
    connect(&m_pause, &QTimer::timeout, this, &SearchTab::start);
}

void SearchTab::refresh()
{
    m_worker.cancel();
    m_pause.start();
}

void SearchTab::hideEvent(QHideEvent* /*event*/)
{
    m_interrupted = isSearching();
    m_pause.stop();
    m_worker.cancel();
}

void SearchTab::showEvent(QShowEvent* event)
{
    Panel::showEvent(event);
    if (std::exchange(m_interrupted, false))
        refresh();
}

void SearchTab::start()
{
    m_worker.start([job = search()](const Worker::Cancelled&) { return job(); },
                   [this, base = session().outcome()](const Delivery& deliver) {
                       deliver();
                       m_searched = base;
                       showResults();
                   },
                   [this](const Error& error) { Q_EMIT session().refused(error); });
}

} // namespace rigfit
