#pragma once

#include "app/common/machine/detector.h"
#include "app/gui/state/worker.h"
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
    RigEditor(Session& session, Preferences& preferences, Probes probes);

private:
    struct Group {
        Gpu gpu;
        int count;
    };

    struct Row {
        QWidget* box;
        Picker* picker;
        QSpinBox* count;
    };

    void rebuild() override;
    void refresh() override;
    void addRowWidgets();
    std::vector<Gpu> gpus() const;
    void pick(std::size_t row, const QString& key);
    void place(std::size_t row, const Gpu& gpu);
    void setCount(std::size_t row, int count);
    void addGpu();
    std::optional<Gpu> newCustomGpu(const UnknownGpu& known);
    void forgetCustomGpu();
    void detect();
    void useDetected(DetectedMachine machine);

    Probes m_probes;
    std::vector<Group> m_groups; ///< the rig's GPUs, where two rows may hold the same kind while one is being chosen
    std::vector<Row> m_rows;
    QVBoxLayout* m_column;
    QLabel* m_facts;
    QLabel* m_detection;
    QPushButton* m_add;
    QAction* m_forget;
    Worker m_worker;
};

} // namespace rigfit
