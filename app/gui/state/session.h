#pragma once

#include "app/common/catalogue/publishedruns.h"
#include "app/common/storage/librarystore.h"
#include "app/gui/state/history.h"

#include <QDateTime>
#include <QObject>

namespace rigfit {

/// Words in whatever the language is when they are asked for.
using Notice = std::function<QString()>;

/// The file that a document was opened from or saved to.
struct PlanOrigin {
    QString path;      ///< empty while it is untitled
    QByteArray digest; ///< of the file at that time
    bool isModified = false;

    bool operator==(const PlanOrigin&) const = default;
};

/// The one owner of the scenario. Controls ask it for changes, and everything shows what it announces.
class Session : public QObject {
    Q_OBJECT

public:
    using Gesture = History::Gesture;

    explicit Session(const QString& dataFolder);

    const Catalogue& catalogue() const { return m_catalogue; }
    Sizer& sizer() const { return m_sizer; }
    const Library& library() const { return m_library; }
    /// Why the library could not be read, if so.
    const std::optional<Error>& libraryFault() const { return m_libraryFault; }
    const QString& dataFolder() const { return m_store.folder(); }
    /// Both take in the catalogue's and the user's own.
    std::vector<DevicePtr> devices() const;
    ModelPtr findModel(std::string_view id) const;

    const Outcome& outcome() const { return m_outcome; }
    const Scenario& scenario() const { return m_outcome.scenario; }
    const Document& document() const { return m_document; }
    /// With the library's calibrations.
    std::vector<Pin> pins() const;
    /// The published and the user's own measurements that lie on the current speed curve.
    std::vector<Measurement> measurementsOnCurve() const;

    /// If the change throws or gives a scenario that the engine refuses, the plan stays as it was.
    bool edit(const std::function<void(Scenario&)>& change, Gesture gesture = Gesture::Single);
    bool use(const Scenario& scenario);
    bool useModel(const ModelPtr& model);
    bool useQuant(const Quant& quant);
    bool useGpus(const std::vector<Gpu>& gpus);
    bool useRig(const Rig& rig);
    void endGesture() { m_history.endGesture(); }

    bool isPinned() const;
    bool canPin() const;
    void pin();
    void unpin(std::size_t index);
    /// An empty name gives it back the automatic one.
    void renamePin(std::size_t index, const std::string& name);

    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }
    void undo();
    void redo();

    /// Starts afresh with a document.
    void reset(Document document, const PlanOrigin& origin = {});
    /// Starts afresh with a plan's file. Throws if it cannot be read.
    void open(const QString& path);
    PlanOrigin origin() const { return {m_path, m_digest, isModified()}; }
    const QString& path() const { return m_path; }
    void markSaved(const QString& path);
    bool isModified() const { return m_document != m_saved; }

    bool changeLibrary(const std::function<void(Library&)>& change);
    /// Takes in what another window has stored.
    void reloadLibrary();
    /// Adds a model to the library and plans with it.
    bool import(const std::function<Model()>& load);
    /// Plans with the scenario, and adds its model to the library unless it is the catalogue's.
    void useAndKeep(Scenario scenario);
    /// Plans what a pasted command would run on this rig, as one step.
    void useCommand(std::string_view text);
    void renameModel(const ModelPtr& model, const std::string& name);

    /// Runs `action`, and announces the error if it throws one.
    bool attempt(const std::function<void()>& action);

Q_SIGNALS:
    void changed();
    void libraryChanged();
    void refused(const rigfit::Error& error);
    /// What was assumed or left out in making the plan, as it now is, from a command.
    void readCommand(const std::vector<rigfit::Note>& notes);
    /// Something about stored work, which the user should know whatever they do next.
    void noticed(const rigfit::Notice& notice);

private:
    Scenario calibrated(Scenario scenario) const;
    void commit(Document document, Gesture gesture);
    void show(Document document);
    void adopt(Library library);
    void reportUnread(const UnreadEntries& unread);

    Catalogue m_catalogue;
    mutable Sizer m_sizer;
    mutable PublishedRuns m_published{m_catalogue, m_sizer};
    LibraryStore m_store;
    Library m_library;
    std::optional<Error> m_libraryFault;
    QDateTime m_libraryTime;
    std::shared_ptr<const Calibrations> m_calibrations;

    Document m_document;             ///< without calibrations, which belong to the library
    std::optional<Document> m_saved; ///< nothing if it was modified before this window had it
    QString m_path;
    QByteArray m_digest;
    Outcome m_outcome;
    History m_history;
};

} // namespace rigfit
