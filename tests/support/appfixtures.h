#pragma once

#include "app/common/machine/probes.h"
#include "core/base/json.h"
#include "tests/support/fixtures.h"
#include "tests/support/gguffile.h"

#include <QMap>
#include <QProcessEnvironment>
#include <QTemporaryDir>

namespace rigfit::fixtures {

struct Finished {
    int status;
    QString out;
    QString err;
};

/// The full path of a file under tests/, and of a program that was built.
QString testsFile(const QString& name);
QString programFile(const QString& name);

/// An empty home folder, with files that a test makes in it and RigFit's programs run from it.
class Home {
public:
    QString path(const QString& name = {}) const;
    /// Makes the folders on the way, and returns the path.
    QString write(const QString& name, const std::string& content) const;
    QString write(const QString& name, const GgufFile& file) const;
    /// A tiny model with a name that a file may not be able to have.
    QString writeModelCalled(const std::string& name) const;
    QByteArray read(const QString& name) const;

    /// A machine whose root is this folder. A program prints the file of its name, or if that is a folder, the file
    /// there that its last argument names.
    Probes probes(System system = System::Linux) const;

    /// Runs rigfit or rigfit-cli with no display. `variables` are set besides, or unset if they are empty.
    Finished run(const QString& program, const QStringList& arguments,
                 const QMap<QString, QString>& variables = {}) const;
    Json json(const QStringList& arguments) const;

private:
    QTemporaryDir m_folder;
};

} // namespace rigfit::fixtures
