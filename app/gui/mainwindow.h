#pragma once

#include "app/common/machine/detector.h"
#include "app/common/machine/modelstores.h"
#include "app/gui/documentcontroller.h"

#include <QMainWindow>

class QTabWidget;

namespace rigfit {

class QuantsTab;
class ScenarioPanel;

enum class Tab : std::uint8_t { Plan, Quants, Compare, Rigs, Models, Run, Formulas };
constexpr Names<Tab, 7> tabNames{{"plan", "quants", "compare", "rigs", "models", "run", "formulas"}};

/// What the window may ask of the machine that it runs on.
struct Surroundings {
    Probes probes;
    std::function<std::vector<ModelStore>()> modelStores;
};

class MainWindow : public QMainWindow {
public:
    MainWindow(Session& session, Preferences& preferences, Surroundings surroundings);

    DocumentController& documents() { return m_documents; }
    void showTab(Tab tab);
    /// Does nothing if it has been done before, in any run.
    void detectAtFirstLaunch();
    bool isSearching() const;

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Tabs are made when first shown, so that start-up pays for one.
    void fillCurrentTab();
    QWidget* makeTab(Tab tab);
    void retranslate();
    void showTitle();
    void showPinCount();
    void exportView();

    Session& m_session;
    Preferences& m_preferences;
    Surroundings m_surroundings;
    DocumentController m_documents;
    ScenarioPanel* m_controls;
    QTabWidget* m_tabs;
    QuantsTab* m_quants = nullptr;
};

} // namespace rigfit
