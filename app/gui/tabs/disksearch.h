#pragma once

#include "app/common/machine/modelscan.h"
#include "app/gui/state/worker.h"
#include "app/gui/widgets/panel.h"

class QProgressBar;

namespace rigfit {

/// Looks for models on disk, first when it is shown and then on request.
class DiskSearch : public Panel {
    Q_OBJECT

public:
    /// `stores` is asked where to look, beside the user's own folders.
    DiskSearch(Session& session, Preferences& preferences, std::function<std::vector<ModelStore>()> stores);

    /// The library's models, and then those that only the disk has.
    std::vector<ModelPtr> models() const;

Q_SIGNALS:
    void finished();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void scan();
    void report(const ScanResult& result);
    void endScan(const QString& status);
    void listFolders(QMenu* menu);

    std::function<std::vector<ModelStore>()> m_stores;
    QPushButton* m_scan;
    QPushButton* m_cancel;
    QProgressBar* m_progress;
    QLabel* m_status;
    std::vector<ModelPtr> m_found;
    bool m_hasStarted = false;
    Worker m_scanner;
};

} // namespace rigfit
