#pragma once

#include "app/gui/widgets/panel.h"
#include "core/measure/startuplog.h"

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace rigfit {

class NumberField;
class TableView;

/// Runs the plan, and checks it against what the machine then reports.
class RunTab : public Panel {
public:
    RunTab(Session& session, Preferences& preferences);

private:
    void refresh() override;
    void check(const std::string& text);
    void openFile();
    Tokens typedDepth() const;
    void addTypedSpeed();
    void keep(const std::vector<Measurement>& measurements);
    void forget(const std::function<bool(const Measurement&)>& isMeant);
    void forgetSelected();

    QPlainTextEdit* m_pasted;
    NumberField* m_speed;
    QLineEdit* m_depth;
    TableView* m_agreement;
    TableView* m_measured;
    QWidget* m_measuredBox = new QWidget;
    QLabel* m_remarks;
    QPushButton* m_forgetOne;
    QPushButton* m_forgetRig;
    std::optional<Allocated> m_logged;
};

} // namespace rigfit
