#pragma once

#include "app/gui/widgets/panel.h"
#include "app/gui/widgets/picker.h"

class QLabel;
class QSpinBox;
class QToolButton;
class QVBoxLayout;

namespace rigfit {

/// The rig's GPUs: a row for each kind, with how many there are.
class RigEditor : public Panel {
public:
    RigEditor(Session& session, Preferences& preferences);

    /// To make and forget custom GPUs.
    QList<QAction*> customGpuActions() const { return {m_custom, m_forget}; }

private:
    struct Group {
        Gpu gpu;
        int count;
    };

    struct Row {
        QWidget* box;
        Picker* picker;
        QSpinBox* count;
        QToolButton* remove;
    };

    void rebuild() override;
    void refresh() override;
    void addRowWidgets();
    std::vector<Gpu> gpus() const;
    void pick(std::size_t row, const QString& key);
    void place(std::size_t row, const Gpu& gpu);
    void setCount(std::size_t row, int count);
    void addGpu();
    void addCustomGpu();
    void forgetCustomGpu();

    std::vector<Group> m_groups; ///< the rig's GPUs, where two rows may hold the same kind while one is being chosen
    std::vector<Row> m_rows;
    QVBoxLayout* m_column;
    QLabel* m_facts;
    QToolButton* m_add;
    QAction* m_custom;
    QAction* m_forget;
};

} // namespace rigfit
