#pragma once

#include <QPushButton>

class QLabel;

namespace rigfit {

/// A button that says what it does and, under that, what it costs. Both lines wrap.
class CardButton : public QPushButton {
public:
    explicit CardButton(const char* name);

    void showAction(const QString& action, const QString& cost);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    QLabel* m_action;
    QLabel* m_cost;
};

} // namespace rigfit
