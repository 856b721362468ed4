#include "app/gui/dialogs/filedialogs.h"

#include "app/common/tr.h"
#include "app/common/wording/problems.h"

#include <QFileDialog>
#include <QMessageBox>

namespace rigfit {
namespace {

QString filterFor(FileType type)
{
    return qs(fileTypeNames[type] + " (*" + fileExtensions[type] + ')');
}

QString askWithFilters(QWidget* parent, const QString& name, const QStringList& filters)
{
    QFileDialog dialog(parent, Tr::tr("Save as"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useSuffixOf = [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.section(u'.', -1).chopped(1));
    };
    useSuffixOf(filters.front());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useSuffixOf);
    dialog.selectFile(name + u'.' + dialog.defaultSuffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace

QString askWhereToSave(QWidget* parent, const QString& name, const std::vector<FileType>& types)
{
    QStringList filters;
    std::ranges::transform(types, std::back_inserter(filters), filterFor);
    return askWithFilters(parent, name, filters);
}

QString askWhereToSavePlan(QWidget* parent, const QString& name)
{
    return askWithFilters(parent, name, {Tr::tr("RigFit plans") + QStringLiteral(" (*.rigfit)")});
}

QString askWhatToOpen(QWidget* parent, const QString& title, const QString& filter)
{
    const QString all = Tr::tr("All files") + QStringLiteral(" (*)");
    return QFileDialog::getOpenFileName(parent, title, {},
                                        filter.isEmpty() ? all : filter + QStringLiteral(";;") + all);
}

bool reportingErrors(QWidget* parent, const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const Error& error) {
        QMessageBox box(QMessageBox::Warning, QStringLiteral("RigFit"), describe(error), QMessageBox::Ok, parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return false;
    }
}

} // namespace rigfit
