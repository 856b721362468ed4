#pragma once

#include "app/common/machine/detector.h"
#include "app/common/machine/modelscan.h"
#include "app/gui/documentcontroller.h"

#include <QMainWindow>

class QLabel;
class QTabWidget;

namespace rigfit {

class QuantsTab;
class ScenarioPanel;

enum class Tab : std::uint8_t { Plan, Quants, Rigs, Models, Run, Working };
constexpr Names<Tab, 6> tabNames{{"plan", "quants", "rigs", "models", "run", "working"}};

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
    bool isSearching() const;

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeMessageBar();
    /// Tabs are made when first shown, so that start-up pays for one.
    void fillCurrentTab();
    QWidget* makeTab(Tab tab);
    void retranslate();
    void showTitle();
    void showError(const Error& error);

    Session& m_session;
    Preferences& m_preferences;
    Surroundings m_surroundings;
    DocumentController m_documents;
    ScenarioPanel* m_controls;
    QTabWidget* m_tabs;
    QuantsTab* m_quants = nullptr;
    QLabel* m_message;
    QWidget* m_messageBar;
    std::optional<Error> m_error; ///< shown until the plan next changes
    Document m_erredOn;
};

/// The style and fonts that the window is designed for.
void prepareApplication();

} // namespace rigfit
