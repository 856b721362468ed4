#pragma once

#include "app/gui/state/session.h"

#include <QLockFile>
#include <QTimer>

namespace rigfit {

/// Keeps the open plan in the data folder as it changes, so that it outlives its window however that ends. Each window
/// has a file of its own, which it locks; a file with no lock was left behind.
class Autosave {
public:
    /// Writes nothing until it is started.
    explicit Autosave(Session& session);

    /// Goes on with any plan that was left behind, unsaved work first. Further unsaved work is set aside and reported.
    void resumeAny();
    /// Goes on only with a plan of this file, or an untitled one if `path` is empty. False if there is none.
    bool resume(const QString& path);
    /// Leaves all unsaved work for a later window.
    void start();

    enum class Changes : std::uint8_t { Keep, Discard };
    /// Writes now what is still to be written. False if that fails.
    bool flush(Changes changes = Changes::Keep);

    /// Where each plan is now that resumeAny() set aside.
    const QStringList& setAside() const { return m_setAside; }

private:
    struct Stored {
        QString file;
        std::unique_ptr<QLockFile> lock; ///< nothing while another window has it
        Document document;
        PlanOrigin origin;
        bool holdsWork = false; ///< that no plan's file has
    };

    bool resumeIf(const std::function<bool(const Stored&)>& isWanted, bool setsOthersAside);
    std::vector<Stored> survey();
    Stored read(const QString& file) const;
    void restore(Stored& stored);
    void putAside(const Stored& stored);
    QString movedAside(const QString& file) const;
    void claimFile();
    void write(const PlanOrigin& origin);

    Session& m_session;
    QTimer m_pause;
    QString m_file;
    std::unique_ptr<QLockFile> m_lock;
    std::optional<std::pair<Document, PlanOrigin>> m_written; ///< nothing until it is started
    bool m_isFailing = false;
    QStringList m_setAside;
};

} // namespace rigfit
