#include "app/gui/state/history.h"

namespace rigfit {

void History::record(const Document& before, Gesture gesture)
{
    constexpr std::size_t mostSteps = 200;
    if (gesture == Gesture::Single || gesture != m_gesture)
        m_undo.push_back(before);
    if (m_undo.size() > mostSteps)
        m_undo.pop_front();
    m_redo.clear();
    m_gesture = gesture;
}

Document History::step(Document current, std::deque<Document>& from, std::deque<Document>& to)
{
    if (from.empty())
        return current;
    to.push_back(std::move(current));
    Document next = std::move(from.back());
    from.pop_back();
    endGesture();
    return next;
}

} // namespace rigfit
