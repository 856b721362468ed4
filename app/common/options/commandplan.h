#pragma once

#include "app/common/storage/library.h"
#include "core/plan/pastedcommand.h"

namespace rigfit {

/// Finds the models that a pasted command names, and plans with them. It reads files of this machine, and nothing else.
class CommandPlan {
public:
    CommandPlan(std::string_view text, const Catalogue& catalogue, const Library& library, Sizer& sizer);

    /// The command's plan on the scenario's rig.
    Scenario planned(Scenario scenario);

    // The same in steps, between which options may overrule it.

    Scenario withItsEngine(const Scenario& scenario) const;
    /// Throws if the model is unknown or, unless another will be given, its quant is.
    Scenario withItsModel(Scenario scenario, bool takesQuant);
    /// For a model that was given in place of the command's own, if that can have the quant.
    Scenario withItsQuant(const Scenario& scenario) const;
    /// The scenario keeps its engine, also if that is not the command's.
    Scenario withItsFlags(const Scenario& scenario);
    void settle(Scenario& scenario, bool mayChooseContext) { m_command.settle(scenario, mayChooseContext); }

    std::vector<Note> notes() const { return m_command.notes(); }

private:
    /// Nothing if the name is unknown.
    SizedPtr find(const ModelArgument& argument, bool takesQuant = true);
    void addCompanions(Scenario& scenario);

    PastedCommand m_command;
    const Catalogue& m_catalogue;
    const Library& m_library;
    Sizer& m_sizer;
};

} // namespace rigfit
