#pragma once

#include "app/common/library.h"
#include "app/common/planfile.h"

#include <QCommandLineParser>

namespace rigfit {

/// Adds the options that describe a scenario, which both programs take.
void addScenarioOptions(QCommandLineParser& parser);

/// The scenario that RigFit opens on.
Scenario exampleScenario(const Catalogue& catalogue, Sizer& sizer);

/// The scenario options of one command line.
class ScenarioOptions {
public:
    /// `planPath` names a plan whose scenario the options change, or is empty.
    ScenarioOptions(const QCommandLineParser& parser, QString planPath);

    bool isEmpty() const { return m_given.empty() && m_planPath.isEmpty(); }
    std::optional<std::string> value(const char* name) const;

    Document read(const Catalogue& catalogue, const Library& library, Sizer& sizer) const;

    /// The words that give `row`, which was made from `base`, the scenario that these options give.
    std::vector<std::string> wordsFor(const Scenario& row, const Scenario& base) const;

private:
    using Given = std::map<std::string, std::vector<std::string>>;

    ModelPtr typedModel() const;
    Scenario withModelAndEngine(Scenario scenario, const Catalogue& catalogue, const Library& library,
                                Sizer& sizer) const;
    void readRig(Scenario& scenario, const Catalogue& catalogue, const Library& library) const;
    void readPlacement(Placement& placement) const;
    void readSettings(Scenario& scenario) const;
    void readCompanions(Scenario& scenario, const Catalogue& catalogue, const Library& library, Sizer& sizer) const;

    Given m_given;
    QString m_planPath;
};

/// A catalogue id, the name of one of the user's models, or a path.
ModelPtr modelNamed(const char* option, const std::string& name, const Catalogue& catalogue, const Library& library);

} // namespace rigfit
