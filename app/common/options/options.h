#pragma once

#include "app/common/options/settingoptions.h"
#include "app/common/storage/library.h"
#include "app/common/storage/planfile.h"

#include <QCommandLineParser>

#include <array>

namespace rigfit {

/// The options that describe a typed-in model.
inline constexpr std::array typedOptions{"parameters", "layers", "kv-heads", "head-dim", "active-parameters"};

/// The scenario options of one command line.
class ScenarioOptions {
public:
    /// `planPath` names a plan whose scenario the options change, or is empty. A model's file counts as --model.
    ScenarioOptions(const QCommandLineParser& parser, QString planPath);

    bool isEmpty() const { return m_given.empty() && m_planPath.isEmpty(); }
    const GivenOptions& given() const { return m_given; }
    const QString& planPath() const { return m_planPath; }
    std::optional<std::string> value(const char* name) const;

    /// Afterwards, --command has given way to the options that it stands for.
    Document read(const Catalogue& catalogue, const Library& library, Sizer& sizer);
    /// What was assumed or left out in reading --command.
    const std::vector<Note>& commandNotes() const { return m_commandNotes; }

    /// Throws if the options ask for what the engine cannot run. A stored plan that they leave alone gets its answer.
    void refuseObstacle(Scenario scenario) const;

private:
    Scenario withCommand(Scenario scenario, const Catalogue& catalogue, const Library& library, Sizer& sizer);
    void readChanges(Scenario& scenario, const Catalogue& catalogue, const Library& library, Sizer& sizer) const;
    ModelPtr typedModel() const;
    Scenario withModelAndEngine(Scenario scenario, const Catalogue& catalogue, const Library& library,
                                Sizer& sizer) const;
    void readRig(Scenario& scenario, const Catalogue& catalogue, const Library& library) const;
    void readWorkload(Scenario& scenario) const;
    /// Only --context cuts short a request that the options give. A plan's context, or a command's, gives way.
    void makeRoomForRequest(Scenario& scenario) const;
    void readCompanions(Scenario& scenario, const Catalogue& catalogue, const Library& library, Sizer& sizer) const;

    GivenOptions m_given;
    QString m_planPath;
    std::vector<Note> m_commandNotes;
};

} // namespace rigfit
