#include "app/common/system/folders.h"

#include <QDir>
#include <QStandardPaths>

namespace rigfit {
namespace {

QString ownFolderIn(QStandardPaths::StandardLocation location)
{
    const QString home = qEnvironmentVariable("RIGFIT_HOME");
    return home.isEmpty() ? QStandardPaths::writableLocation(location) + QStringLiteral("/rigfit")
                          : QDir(home).absolutePath();
}

} // namespace

QString dataFolder()
{
    return ownFolderIn(QStandardPaths::GenericDataLocation);
}

QString settingsFolder()
{
    return ownFolderIn(QStandardPaths::GenericConfigLocation);
}

} // namespace rigfit
