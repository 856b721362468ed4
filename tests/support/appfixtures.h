#pragma once

#include "core/base/json.h"
#include "tests/support/fixtures.h"
#include "tests/support/gguffile.h"

#include <QProcessEnvironment>
#include <QTemporaryDir>

namespace rigfit::fixtures {

struct Finished {
    int status;
    QString out;
    QString err;
};

/// An empty home folder, with files that a test makes in it and RigFit's programs run from it.
class Home {
public:
    QString path(const QString& name = {}) const;
    /// Makes the folders on the way, and returns the path.
    QString write(const QString& name, const std::string& content) const;
    QString write(const QString& name, const GgufFile& file) const;
    /// A shell script, to stand in for a system's program.
    QString script(const QString& name, const std::string& body) const;
    QByteArray read(const QString& name) const;

    /// Runs rigfit or rigfit-cli with no display.
    Finished run(const QString& program, const QStringList& arguments, const QString& locale = "C.UTF-8") const;
    Json json(const QStringList& arguments) const;

private:
    QTemporaryDir m_folder;
};

} // namespace rigfit::fixtures
