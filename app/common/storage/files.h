#pragma once

#include "core/base/json.h"

#include <QFile>

#include <functional>

namespace rigfit {

/// A text file in UTF-8, whatever its byte-order mark says it was in. "-" is standard input.
std::string readText(const QString& path);
/// Opening a pipe or a device may never return, so one is read only if the user names it.
void refuseSpecialFile(const QString& path);
/// For a file that RigFit came upon by itself.
std::string readRegularText(const QString& path);
std::string decodeText(const QByteArray& bytes);

/// The start of a file, as far as any header may reach, without reading it.
class FileStart {
public:
    explicit FileStart(const QString& path);

    std::string_view bytes() const { return m_bytes; }
    Bytes fileSize() const { return Bytes(m_file.size()); }

private:
    QFile m_file;
    std::string_view m_bytes;
};

/// Tells one content of a file from another. Empty if there is no file to read.
QByteArray digestOf(const QString& path);

/// `path`, or else NAME-2.EXT and so on: the first that nothing has, or that `isReusable` takes.
QString unusedPath(const QString& path, const std::function<bool(const QString&)>& isReusable = {});

/// Replaces the file only once all of it is written.
void writeFile(const QString& path, const QByteArray& content);

/// A JSON file of RigFit's own, which starts with its format and version.
struct DocumentFormat {
    const char* name;
    Count version;

    /// Refuses another format, and a version that this release does not know.
    Json read(const QString& path) const;
    void write(const QString& path, Json content) const;
};

} // namespace rigfit
