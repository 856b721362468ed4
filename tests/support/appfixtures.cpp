#include "tests/support/appfixtures.h"

#include "app/common/storage/files.h"

#include <QDir>
#include <nlohmann/json.hpp>

namespace rigfit::fixtures {

QString testsFile(const QString& name)
{
    return QDir(QDir(TESTS_FOLDER).canonicalPath()).filePath(name);
}

QString programFile(const QString& name)
{
    const QDir folder(QDir(PROGRAMS_FOLDER).canonicalPath());
    if (thisSystem == System::Mac && name == "rigfit")
        return folder.filePath("RigFit.app/Contents/MacOS/RigFit");
    return folder.filePath(thisSystem == System::Windows && !name.contains('.') ? name + ".exe" : name);
}

QString Home::path(const QString& name) const
{
    return name.isEmpty() ? m_folder.path() : m_folder.filePath(name);
}

QString Home::write(const QString& name, const std::string& content) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFile(path(name), QByteArray::fromStdString(content));
    return path(name);
}

QString Home::write(const QString& name, const GgufFile& file) const
{
    QFile::resize(write(name, file.header()), file.fileSize().count());
    return path(name);
}

QString Home::writeModelCalled(const std::string& name) const
{
    return write("sha256-01", GgufFile::tiny().text("general.name", name));
}

QByteArray Home::read(const QString& name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Probes Home::probes(System system) const
{
    const auto run = [folder = QDir(path())](const QString& program, const QStringList& arguments) {
        const QFileInfo named(folder, QFileInfo(program).baseName());
        QFile file(named.isDir() ? named.filePath() + '/' + arguments.last() : named.filePath());
        return std::optional(file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString());
    };
    return {system, run, [] { return WindowsFacts(); }, path(), {}};
}

Finished Home::run(const QString& program, const QStringList& arguments, const QMap<QString, QString>& variables) const
{
    QProcessEnvironment environment;
    for (const char* name : {"HOME", "USERPROFILE", "XDG_RUNTIME_DIR"})
        environment.insert(name, path());
    environment.insert("RIGFIT_HOME", path(".local/share/rigfit")); // HOME moves nothing on Windows or a Mac
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("HF_HUB_OFFLINE", "1");
    for (const auto& [name, value] : variables.asKeyValueRange()) {
        if (value.isEmpty())
            environment.remove(name);
        else
            environment.insert(name, value);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(path());
    process.start(programFile(program), arguments);
    process.waitForFinished(120'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
}

Json Home::json(const QStringList& arguments) const
{
    const Finished finished = run("rigfit-cli", arguments + QStringList{"--json"});
    return finished.status == 0 ? Json::parse(finished.out.toStdString()) : Json{{"error", finished.err.toStdString()}};
}

} // namespace rigfit::fixtures
