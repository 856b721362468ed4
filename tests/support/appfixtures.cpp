#include "tests/support/appfixtures.h"

#include "app/common/storage/files.h"

#include <QDir>
#include <nlohmann/json.hpp>

namespace rigfit::fixtures {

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

QString Home::script(const QString& name, const std::string& body) const
{
    QFile::setPermissions(write(name, "#!/bin/sh\n" + body + '\n'), QFile::ReadOwner | QFile::ExeOwner);
    return path(name);
}

QByteArray Home::read(const QString& name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Finished Home::run(const QString& program, const QStringList& arguments, const QString& locale) const
{
    QProcessEnvironment environment;
    environment.insert("HOME", path());
    environment.insert("XDG_RUNTIME_DIR", path());
    environment.insert("LC_ALL", locale);
    environment.insert("HF_HUB_OFFLINE", "1");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(path());
    process.start(PROGRAMS_FOLDER "/" + program, arguments);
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
