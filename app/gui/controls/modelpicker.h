#pragma once

#include "app/gui/widgets/panel.h"
#include "app/gui/widgets/picker.h"

class QLabel;

namespace rigfit {

/// The user's models, and then the catalogue's by family. Each key is a model's id.
std::vector<Picker::Item> modelItems(const Session& session);

/// Chooses the model, and manages the user's own.
class ModelPicker : public Panel {
public:
    ModelPicker(Session& session, Preferences& preferences);

    /// The ways to add a model, which the File menu offers too.
    QList<QAction*> addingActions() const { return m_adding; }
    QAction* hubAction() const { return m_adding[2]; }

private:
    void rebuild() override;
    void refresh() override;
    /// Does nothing with an empty path, which a cancelled dialog gives.
    void open(const QString& path);
    void remove();
    /// Takes a tag, a repository, an address or a name with a quant, none of which the list has.
    void lookUp(const Error& unmatched, const std::string& name);

    Picker* m_picker = new Picker("model");
    QLabel* m_facts;
    QList<QAction*> m_adding;
    QAction* m_rename;
    QAction* m_remove;
};

} // namespace rigfit
