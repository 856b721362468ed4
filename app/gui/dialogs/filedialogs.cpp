#include "app/gui/dialogs/filedialogs.h"

#include "app/common/wording/problems.h"
#include "app/common/wording/tr.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>

namespace rigfit {
namespace {

QString filterFor(FileType type)
{
    return qs(fileTypeNames[type] + " (*" + fileExtensions[type] + ')');
}

bool mayReplaceFile(QWidget* parent, const QFileInfo& file)
{
    QMessageBox question(QMessageBox::Warning, QStringLiteral("RigFit"),
                         Tr::tr("%1 exists already. Replace it?").arg(file.fileName()),
                         QMessageBox::Yes | QMessageBox::No, parent);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::No);
    return question.exec() == QMessageBox::Yes;
}

/// Not with a default suffix: a desktop's own dialog asks about the name as typed, and Qt appends to it afterwards.
QString askWithFilters(QWidget* parent, const QString& name, const QStringList& filters)
{
    static const QRegularExpression extension(QStringLiteral(R"(\.[A-Za-z]+$)")); // "qwen3.5" has none
    const auto extensionOf = [](const QString& filter) { return u'.' + filter.section(u'.', -1).chopped(1); };
    QFileDialog dialog(parent, Tr::tr("Save as"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectFile(name + extensionOf(filters.front()));
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().value(0);
        if (path.contains(extension))
            return path;
        path += extensionOf(filters.value(filters.indexOf(dialog.selectedNameFilter()), filters.front()));
        if (!QFileInfo::exists(path) || mayReplaceFile(parent, QFileInfo(path)))
            return path;
    }
    return {};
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
