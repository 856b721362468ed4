#include "app/gui/tabs/disksearch.h"

#include "app/common/storage/modelidentity.h"
#include "app/common/wording/appfault.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/problems.h"
#include "app/common/wording/tr.h"
#include "app/gui/widgets/plainlabel.h"
#include "app/gui/widgets/plaintext.h"

#include <QElapsedTimer>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>

namespace rigfit {

DiskSearch::DiskSearch(Session& session, Preferences& preferences, std::function<std::vector<ModelStore>()> stores)
    : Panel(session, preferences), m_stores(std::move(stores)),
      m_scan(button(
          "scan", [] { return Tr::tr("Search the disk again"); }, [this] { scan(); })),
      m_cancel(button(
          "cancelScan", [] { return Tr::tr("Cancel"); }, [this] { endScan(describe(Error(AppFault::Cancelled))); })),
      m_progress(new QProgressBar), m_status(plainLabel("scanStatus"))
{
    auto* menu = new QMenu(this);
    QPushButton* folders = button("folders", [] { return Tr::tr("Folders"); }, [] {});
    folders->setMenu(menu);
    m_progress->setRange(0, 0);
    m_progress->setMaximumWidth(120);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* tool : std::initializer_list<QWidget*>{folders, m_scan, m_cancel, m_progress})
        row->addWidget(tool);
    row->addWidget(m_status, 1);

    keepWorded([this] { m_progress->setAccessibleName(Tr::tr("Searching the disk")); });
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listFolders(menu); });
}

std::vector<ModelPtr> DiskSearch::models() const
{
    std::vector<ModelPtr> all = session().library().models;
    std::ranges::copy_if(m_found, std::back_inserter(all), [&](const ModelPtr& model) {
        return asEntryOf(session().library().models, model) == model; // else the library lists it
    });
    return all;
}

void DiskSearch::showEvent(QShowEvent* event)
{
    Panel::showEvent(event);
    if (!std::exchange(m_hasStarted, true))
        scan();
}

void DiskSearch::scan()
{
    std::vector<ModelStore> stores = m_stores();
    for (const std::string& folder : session().library().folders)
        stores.push_back({qs(folder)});
    m_scan->hide();
    m_cancel->show();
    m_progress->show();

    const auto job = [this, stores](const Worker::Cancelled& cancelled) {
        QElapsedTimer sinceReport;
        return scanModels(stores, [&](const QString& path, int models) {
            if (!sinceReport.isValid() || sinceReport.hasExpired(100)) {
                sinceReport.start();
                QMetaObject::invokeMethod(
                    this,
                    [this, name = QFileInfo(path).fileName(), models] {
                        if (m_scanner.isBusy())
                            m_status->setText(joinedWithDots({Tr::tr("%n model(s)", nullptr, models), name}));
                    },
                    Qt::QueuedConnection);
            }
            return !cancelled;
        });
    };
    m_scanner.start(
        job,
        [this](ScanResult found) {
            report(found);
            m_found = std::move(found.models);
            Q_EMIT finished();
        },
        [this](const Error& error) { endScan(describe(error)); });
}

void DiskSearch::report(const ScanResult& result)
{
    QStringList causes;
    for (const Error& error : std::span(result.skipped).first(std::min<std::size_t>(result.skipped.size(), 12)))
        causes << describe(error);
    const auto skipped = static_cast<int>(result.skipped.size());
    endScan(joinedSentences(
        {Tr::tr("%n model(s) found on disk.", nullptr, static_cast<int>(result.models.size())),
         skipped > 0 ? Tr::tr("%n file(s) skipped; point here to see why.", nullptr, skipped) : QString()}));
    m_status->setToolTip(plainTip(causes.join(u'\n')));
    m_status->setAccessibleDescription(causes.join(u'\n'));
}

void DiskSearch::endScan(const QString& status)
{
    m_scanner.cancel();
    m_scan->show();
    m_cancel->hide();
    m_progress->hide();
    m_status->setText(status);
    m_status->setToolTip({});
}

void DiskSearch::listFolders(QMenu* menu)
{
    const auto setSearched = [this](const std::string& folder, bool searchedToo) {
        session().changeLibrary([&](Library& library) {
            std::erase(library.folders, folder);
            if (searchedToo)
                library.folders.push_back(folder);
        });
        scan();
    };
    menu->clear();
    menu->addAction(Tr::tr("Add a folder…"), this, [this, setSearched] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, Tr::tr("Folders")); !folder.isEmpty())
            setSearched(folder.toStdString(), true);
    });
    for (const std::string& folder : session().library().folders)
        menu->addAction(plainCaption(Tr::tr("Stop searching %1").arg(qs(folder))), this,
                        [=] { setSearched(folder, false); });
}

} // namespace rigfit
