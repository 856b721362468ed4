#pragma once

#include "app/gui/widgets/panel.h"
#include "core/advice/machine.h"

class QComboBox;

namespace rigfit {

class NumberField;

/// A machine's price part by part, with the source of each, where the user overrules any in their own currency.
class PartsEditor : public Panel {
    Q_OBJECT

public:
    PartsEditor(Session& session, Preferences& preferences);

    void show(const QString& title, const Machine& machine);

Q_SIGNALS:
    void currencyChanged();

private:
    struct Line {
        QLabel* name = nullptr;
        NumberField* price = nullptr;
        QLabel* basis = nullptr;
        std::string key;
    };

    void rebuild() override;
    void overrule(const Line& line);

    QLabel* m_title;
    QLabel* m_total;
    std::array<Line, 3> m_lines;
    QComboBox* m_currency;
    NumberField* m_rate;
    QLabel* m_rateCaption;
    NumberField* m_hostPc;
    QLabel* m_hostPcCaption;
};

} // namespace rigfit
