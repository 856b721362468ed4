#pragma once

#include "app/gui/style/fonts.h"

#include <QTabBar>

#include <algorithm>
#include <optional>
#include <vector>

namespace rigfit {

/// A few alternatives side by side, which stand for the values of an enumeration.
template <typename Value>
class SwitchBar : public QTabBar {
public:
    explicit SwitchBar(const char* name)
    {
        setObjectName(name);
        setDrawBase(false);
        setExpanding(false);
        setUsesScrollButtons(false);
        setFont(typeFont(TypeSize::Caption));
    }

    /// Stays on the user's last choice while that is among them, and else on `usual` or the first.
    void setChoices(const std::vector<std::pair<Value, QString>>& choices, std::optional<Value> usual = {})
    {
        const QSignalBlocker quiet(this);
        if (choices != m_choices) {
            m_choices = choices;
            while (count() > 0)
                removeTab(0);
            for (const auto& choice : choices)
                addTab(choice.second);
            updateGeometry(); // which a hidden bar does not do itself
        }
        setCurrentIndex(std::max(indexOf(indexOf(m_chosen) < 0 ? usual : m_chosen), 0));
    }

    Value value() const { return m_choices[currentIndex()].first; }

    template <typename Action>
    void onChosen(QObject* context, Action action)
    {
        connect(this, &QTabBar::currentChanged, context, [this, action] {
            m_chosen = value();
            action(value());
        });
    }

private:
    int indexOf(std::optional<Value> value) const
    {
        const auto found = std::ranges::find_if(m_choices, [&](const auto& choice) { return choice.first == value; });
        return found == m_choices.end() ? -1 : static_cast<int>(found - m_choices.begin());
    }

    std::vector<std::pair<Value, QString>> m_choices;
    std::optional<Value> m_chosen;
};

} // namespace rigfit
