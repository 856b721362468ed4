#pragma once

#include "app/gui/dialogs/formdialog.h"
#include "app/gui/state/preferences.h"
#include "app/gui/state/worker.h"
#include "app/hub/hubclient.h"

class QLineEdit;
class QListWidget;

namespace rigfit {

/// Looks a repository up on the Hub, and reads the model that the user picks from it.
class HubDialog : public FormDialog {
public:
    HubDialog(QWidget* parent, Preferences& preferences);

    std::optional<Model> choose();
    void accept() override;

private:
    HubSettings settings();
    void lookUp();
    void showChoices(std::vector<HubChoice> choices);
    void fetch();
    void forgetChoices();
    void fail(const Error& error);

    Preferences& m_preferences;
    QLineEdit* m_address;
    QLineEdit* m_mirror;
    QListWidget* m_list;
    HubRepository m_repository;
    std::vector<HubChoice> m_choices;
    std::optional<Model> m_model;
    Worker m_worker;
};

} // namespace rigfit
