#include "app/gui/state/autosave.h"

#include "app/common/catalogue/example.h"
#include "app/common/wording/problems.h"
#include "app/common/wording/tr.h"

#include <QDir>
#include <nlohmann/json.hpp>

namespace rigfit {
namespace {

/// Nothing if a living window has it. QLockFile takes over the lock of one that was killed.
std::unique_ptr<QLockFile> lockOn(const QString& file)
{
    auto lock = std::make_unique<QLockFile>(file + QStringLiteral(".lock"));
    return lock->tryLock(0) || lock->error() != QLockFile::LockFailedError ? std::move(lock) : nullptr;
}

} // namespace

Autosave::Autosave(Session& session) : m_session(session)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::seconds(1)); // each change restarts it, so a drag writes nothing
    QObject::connect(&m_pause, &QTimer::timeout, &m_pause, [this] { flush(); });
    QObject::connect(&session, &Session::changed, &m_pause, qOverload<>(&QTimer::start));
}

void Autosave::resumeAny()
{
    resumeIf([](const Stored&) { return true; }, true);
}

bool Autosave::resume(const QString& path)
{
    const QFileInfo file(path);
    return resumeIf(
        [&](const Stored& stored) {
            if (path.isEmpty() || stored.origin.path.isEmpty())
                return path == stored.origin.path;
            return stored.holdsWork && file.exists() && file == QFileInfo(stored.origin.path);
        },
        false);
}

void Autosave::start()
{
    resumeIf([](const Stored&) { return false; }, false);
}

bool Autosave::flush(Changes changes)
{
    m_pause.stop();
    PlanOrigin origin = m_session.origin();
    origin.isModified = origin.isModified && changes == Changes::Keep;
    if (!m_written || *m_written == std::pair(m_session.document(), origin))
        return true;
    try {
        write(origin);
        m_isFailing = false;
    } catch (const Error& error) {
        if (!std::exchange(m_isFailing, true))
            Q_EMIT m_session.noticed([error] { return describe(error); });
    }
    return !m_isFailing;
}

bool Autosave::resumeIf(const std::function<bool(const Stored&)>& isWanted, bool setsOthersAside)
{
    std::vector<Stored> all = survey();
    const auto chosen = std::ranges::find_if(all, [&](const Stored& one) { return one.lock && isWanted(one); });
    if (chosen != all.end())
        restore(*chosen);
    else if (!all.empty())
        m_session.reset({all.front().document.scenario}); // the user's rig is a better start than the example's
    for (const Stored& other : all) {
        if (other.lock && !other.holdsWork)
            QFile::remove(other.file);
        else if (other.lock && setsOthersAside)
            putAside(other);
    }
    m_written = {m_session.document(), m_session.origin()};
    return chosen != all.end();
}

/// Those that hold work come first, and then the newest.
std::vector<Autosave::Stored> Autosave::survey()
{
    std::vector<Stored> all;
    const QDir folder(m_session.dataFolder());
    for (const QString& name : folder.entryList({QStringLiteral("last-plan*.json")}, QDir::Files, QDir::Time)) {
        const QString file = folder.filePath(name);
        auto lock = lockOn(file);
        try {
            all.push_back(read(file));
            all.back().lock = std::move(lock);
        } catch (const Error& error) {
            if (!lock)
                continue;
            Q_EMIT m_session.noticed([error, kept = QDir::toNativeSeparators(movedAside(file))] {
                return Tr::tr("The last plan cannot be opened. It is kept as %1").arg(kept) + u'\n' +
                       describe(Error(error.code(), error.values()));
            });
        }
    }
    std::ranges::stable_partition(all, &Stored::holdsWork);
    return all;
}

Autosave::Stored Autosave::read(const QString& file) const
{
    const Json json = planFormat.read(file);
    Stored stored{.file = file, .document = planFromJson(json, file, m_session.catalogue(), m_session.sizer())};
    if (const auto origin = Fields(json).optionalObject("origin"))
        stored.origin = {qs(origin->text("path")), QByteArray::fromStdString(origin->text("sha256")),
                         origin->flag("modified")};
    const Rig& rig = stored.document.scenario.rig;
    const auto keptRig = m_session.library().nameOf(rig).empty() ? std::nullopt : std::optional(rig);
    stored.holdsWork = stored.origin.path.isEmpty()
                           ? stored.document != Document{newScenario(m_session.catalogue(), m_session.sizer(), keptRig)}
                           : stored.origin.isModified;
    return stored;
}

void Autosave::restore(Stored& stored)
{
    m_file = stored.file;
    m_lock = std::move(stored.lock);
    if (stored.origin.path.isEmpty() || stored.origin.isModified) {
        m_session.reset(stored.document, stored.origin);
        return;
    }
    try {
        m_session.open(stored.origin.path);
    } catch (const Error&) { // the file is gone or damaged, so this copy is all that is left of it
        m_session.reset(stored.document, {.isModified = true});
    }
}

void Autosave::putAside(const Stored& stored)
{
    m_setAside << movedAside(stored.file);
    Q_EMIT m_session.noticed([kept = QDir::toNativeSeparators(m_setAside.back())] {
        return Tr::tr("Another window left an unsaved plan. It is among the recent plans, as %1").arg(kept);
    });
}

/// Returns where the file is now.
QString Autosave::movedAside(const QString& file) const
{
    const QDir folder(m_session.dataFolder() + QStringLiteral("/recovered"));
    const QString day = QFileInfo(file).lastModified().date().toString(Qt::ISODate);
    const QString target = unusedPath(folder.filePath(day + QStringLiteral(".rigfit")));
    return QDir().mkpath(folder.path()) && QFile::rename(file, target) ? target : file;
}

void Autosave::claimFile()
{
    QDir().mkpath(m_session.dataFolder());
    for (int number = 1; !m_lock; ++number) {
        const QString ending = number == 1 ? QString() : u'-' + QString::number(number);
        m_file = m_session.dataFolder() + QStringLiteral("/last-plan%1.json").arg(ending);
        m_lock = lockOn(m_file);
        if (QFileInfo::exists(m_file))
            m_lock.reset();
    }
}

void Autosave::write(const PlanOrigin& origin)
{
    if (!m_lock || !m_lock->isLocked()) {
        m_lock.reset();
        claimFile();
    }
    Json json = planToJson(m_session.document(), m_session.catalogue(), Paths::Keep);
    json["origin"] = {
        {"path", origin.path.toStdString()}, {"sha256", origin.digest.toStdString()}, {"modified", origin.isModified}};
    planFormat.write(m_file, std::move(json));
    m_written = {m_session.document(), origin};
}

} // namespace rigfit
