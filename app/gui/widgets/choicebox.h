#pragma once

#include "app/gui/widgets/wheel.h"

#include <QComboBox>

#include <utility>

namespace rigfit {

/// A short list whose items stand for the values of an enumeration, or for none.
template <typename Value>
class ChoiceBox : public QComboBox {
public:
    explicit ChoiceBox(const char* name)
    {
        setObjectName(name);
        setSizeAdjustPolicy(AdjustToContents);
        leaveWheelToParent(this);
    }

    /// Keeps the current value if it is still among them.
    void setChoices(const std::vector<std::pair<Value, QString>>& choices)
    {
        if (choices == m_choices)
            return;
        const int current = currentIndex();
        const auto before = std::exchange(m_choices, choices);
        clear();
        for (const auto& choice : choices)
            addItem(choice.second);
        if (current >= 0)
            setValue(before[current].first);
    }

    Value value() const { return m_choices[currentIndex()].first; }

    void setValue(const Value& value)
    {
        const auto choice = std::ranges::find(m_choices, value, &std::pair<Value, QString>::first);
        if (choice != m_choices.end())
            setCurrentIndex(static_cast<int>(choice - m_choices.begin()));
    }

    template <typename Action>
    void onChosen(QObject* context, Action action)
    {
        connect(this, &QComboBox::activated, context, [this, action] { action(value()); });
    }

private:
    std::vector<std::pair<Value, QString>> m_choices;
};

/// Each of `values`, with the text that `name` gives it.
template <typename Value, typename Values, typename Name>
std::vector<std::pair<Value, QString>> choicesOf(const Values& values, Name name)
{
    std::vector<std::pair<Value, QString>> choices;
    choices.reserve(values.size());
    for (const auto& value : values)
        choices.emplace_back(value, name(value));
    return choices;
}

} // namespace rigfit
