#include "app/common/storage/files.h"

#include "app/common/system/console.h"
#include "app/common/wording/appfault.h"
#include "app/common/wording/tr.h"
#include "core/base/fields.h"
#include "core/base/limits.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>
#include <QTextStream>
#include <nlohmann/json.hpp>

namespace rigfit {
namespace {

[[noreturn]] void fail(AppFault fault, const QString& path, std::vector<Detail> details)
{
    throw Error(fault, std::move(details), QDir::toNativeSeparators(path).toStdString());
}

/// For the middle of a sentence. Windows ends its own with a full stop.
std::string reasonOf(const QIODevice& file)
{
    const QString reason = file.errorString();
    return reason.chopped(reason.endsWith(u'.') || reason.endsWith(u'。') ? 1 : 0).toStdString();
}

} // namespace

std::string readText(const QString& path)
{
    QFile file(path);
    if (!(path == u'-' ? file.open(standardInput(), QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        fail(AppFault::FileUnreadable, path, {reasonOf(file)});
    if (file.size() > limits::textFile.count())
        fail(AppFault::FileTooLarge, path, {limits::textFile});
    const QByteArray bytes = file.read(file.size() > 0 ? file.size() : limits::textFile.count() + 1);
    if (bytes.size() > limits::textFile.count())
        fail(AppFault::FileTooLarge, path, {limits::textFile});
    return decodeText(bytes);
}

void refuseSpecialFile(const QString& path)
{
    if (const QFileInfo file(path); file.exists() && !file.isFile())
        fail(AppFault::FileUnreadable, path, {Tr::tr("it is not a regular file").toStdString()});
}

std::string readRegularText(const QString& path)
{
    refuseSpecialFile(path);
    return readText(path);
}

std::string decodeText(const QByteArray& bytes)
{
    return QTextStream(bytes).readAll().toStdString();
}

FileStart::FileStart(const QString& path) : m_file(path)
{
    refuseSpecialFile(path);
    if (!m_file.open(QIODevice::ReadOnly))
        fail(AppFault::FileUnreadable, path, {reasonOf(m_file)});
    const qint64 length = std::min<qint64>(m_file.size(), limits::fileHeader.count());
    if (length == 0)
        return;
    const uchar* start = m_file.map(0, length);
    if (!start)
        fail(AppFault::FileUnreadable, path, {reasonOf(m_file)});
    m_bytes = {reinterpret_cast<const char*>(start), static_cast<std::size_t>(length)};
}

QByteArray digestOf(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const bool isRead = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return isRead ? hash.result().toHex() : QByteArray();
}

QString unusedPath(const QString& path, const std::function<bool(const QString&)>& isReusable)
{
    const QFileInfo wanted(path);
    QFileInfo file = wanted;
    for (int number = 2; (file.exists() || file.isSymLink()) && !(isReusable && isReusable(file.filePath())); ++number)
        file.setFile(wanted.dir(), wanted.completeBaseName() + u'-' + QString::number(number) + u'.' + wanted.suffix());
    return file.filePath();
}

void writeFile(const QString& path, const QByteArray& content)
{
    QSaveFile file(path);
    // QSaveFile 6.4 does not notice a failure in the flush that commit() makes.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush() || !file.commit())
        fail(AppFault::FileUnwritable, path, {reasonOf(file)});
}

Json DocumentFormat::read(const QString& path) const
{
    return blaming(path.toStdString(), [&] {
        Json json = parseJson(readText(path));
        const Fields fields(json);
        if (fields.text("format") != name)
            throw Error(AppFault::NotOurFormat, {name});
        if (const Count found = fields.count("version", std::numeric_limits<int>::max()); found > version)
            throw Error(AppFault::NewerFormat, {found});
        return json;
    });
}

void DocumentFormat::write(const QString& path, Json content) const
{
    content["format"] = name;
    content["version"] = version;
    const std::string text = printJson(content) + '\n';
    // What could not be read again must not replace what can.
    if (std::ssize(text) > limits::textFile.count())
        fail(AppFault::FileTooLarge, path, {limits::textFile});
    writeFile(path, QByteArray::fromStdString(text));
}

} // namespace rigfit
