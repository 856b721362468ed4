#pragma once

#include "app/common/storage/planfile.h"

#include <deque>

namespace rigfit {

/// The documents that undo and redo lead to.
class History {
public:
    /// Changes in a row of one such kind are undone together.
    enum class Gesture : std::uint8_t { Single, Context, Batch };

    bool canUndo() const { return !m_undo.empty(); }
    bool canRedo() const { return !m_redo.empty(); }

    void record(const Document& before, Gesture gesture);
    void endGesture() { m_gesture = Gesture::Single; }
    /// Each gives the document to show next, which is `current` if there is no other.
    Document undo(Document current) { return step(std::move(current), m_undo, m_redo); }
    Document redo(Document current) { return step(std::move(current), m_redo, m_undo); }

private:
    Document step(Document current, std::deque<Document>& from, std::deque<Document>& to);

    std::deque<Document> m_undo;
    std::deque<Document> m_redo;
    Gesture m_gesture = Gesture::Single;
};

} // namespace rigfit
