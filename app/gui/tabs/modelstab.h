#pragma once

#include "app/common/machine/modelscan.h"
#include "app/gui/tabs/searchtab.h"
#include "app/gui/widgets/choicebox.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QProgressBar;

namespace rigfit {

class TableView;

/// Which models run on this rig: the catalogue's, or those that the user has added or has on disk.
class ModelsTab : public SearchTab {
public:
    /// `stores` is asked where to look, beside the user's own folders.
    ModelsTab(Session& session, Preferences& preferences, std::function<std::vector<ModelStore>()> stores,
              QAction* addFromHub);

private:
    enum class Source : std::uint8_t { Catalogue, Mine };

    void rebuild() override;
    Search search() override;
    void showResults() override;
    void showSource();
    void use(const Scenario& scenario);
    void scan();
    void endScan(const QString& status);
    void listFolders(QMenu* menu);

    std::function<std::vector<ModelStore>()> m_stores;
    ChoiceBox<Source>* m_source = new ChoiceBox<Source>("source");
    QLineEdit* m_name;
    QCheckBox* m_fitting;
    QCheckBox* m_resident;
    QWidget* m_diskTools = new QWidget;
    QPushButton* m_scan;
    QPushButton* m_cancel;
    QProgressBar* m_progress;
    QLabel* m_scanStatus;
    QLabel* m_title;
    TableView* m_table;

    std::vector<Outcome> m_rows;
    std::optional<ScanResult> m_found;
    Worker m_scanner;
};

} // namespace rigfit
