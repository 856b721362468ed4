#pragma once

#include <QWidget>

class QLabel;

namespace rigfit {

/// Stands where a view has nothing to show, and says what to do.
class EmptyState : public QWidget {
public:
    /// `action`, if there is one, goes under the texts.
    EmptyState(const char* name, const char* iconName, QWidget* action = nullptr);

    void say(const QString& title, const QString& whatToDo);

private:
    const char* m_iconName;
    QLabel* m_icon;
    QLabel* m_title;
    QLabel* m_whatToDo;
};

} // namespace rigfit
