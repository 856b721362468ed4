#pragma once

#include <QEvent>
#include <QWidget>

#include <algorithm>

namespace rigfit {

/// Holds a tab's charts, which take what the picks leave of the first screen. The table is under them.
class LeadArea : public QWidget {
protected:
    void showEvent(QShowEvent* /*event*/) override
    {
        window()->installEventFilter(this);
        followWindow();
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize)
            followWindow();
        return false;
    }

private:
    void followWindow()
    {
        constexpr int above = 400; // the menu, the verdict, the tabs and the picks
        setMinimumHeight(std::clamp(window()->height() - above, 310, 470));
    }
};

} // namespace rigfit
