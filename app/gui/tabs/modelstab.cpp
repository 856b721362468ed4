#include "app/gui/tabs/modelstab.h"

#include "app/common/tables.h"
#include "app/common/tr.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/problems.h"
#include "app/gui/widgets/plaintext.h"
#include "app/gui/widgets/tableview.h"
#include "core/base/text.h"
#include "core/plan/modelsearch.h"

#include <QCheckBox>
#include <QElapsedTimer>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>

namespace rigfit {

ModelsTab::ModelsTab(Session& session, Preferences& preferences, std::function<std::vector<ModelStore>()> stores,
                     QAction* addFromHub)
    : SearchTab(session, preferences), m_stores(std::move(stores)), m_name(new QLineEdit), m_fitting(new QCheckBox),
      m_resident(new QCheckBox), m_scan(button(
                                     "scan", [] { return Tr::tr("Search the disk again"); }, [this] { scan(); })),
      m_cancel(button(
          "cancelScan", [] { return Tr::tr("Cancel"); }, [this] { endScan(describe(Error(Fault::Cancelled))); })),
      m_progress(new QProgressBar), m_scanStatus(plainLabel("scanStatus")), m_title(plainLabel("modelsTitle")),
      m_table(new TableView("models"))
{
    m_name->setObjectName("modelName");
    m_name->setClearButtonEnabled(true);
    m_fitting->setObjectName("onlyFitting");
    auto* filters = new QHBoxLayout;
    addLabelled(filters, [] { return Tr::tr("Show"); }, m_source);
    addLabelled(filters, [] { return Tr::tr("Name"); }, m_name, 1);
    filters->addWidget(m_fitting);
    filters->addWidget(m_resident);
    filters->addWidget(
        button("addFromHub", [] { return Tr::tr("Add from Hugging Face…"); }, [addFromHub] { addFromHub->trigger(); }));

    auto* menu = new QMenu(this);
    QPushButton* folders = button("folders", [] { return Tr::tr("Folders"); }, [] {});
    folders->setMenu(menu);
    m_progress->setRange(0, 0);
    m_progress->setMaximumWidth(120);
    auto* tools = new QHBoxLayout(m_diskTools);
    tools->setContentsMargins({});
    for (QWidget* tool : std::initializer_list<QWidget*>{folders, m_scan, m_cancel, m_progress})
        tools->addWidget(tool);
    tools->addWidget(m_scanStatus, 1);

    auto* column = new QVBoxLayout(this);
    column->addLayout(filters);
    column->addWidget(m_diskTools);
    column->addWidget(m_title);
    column->addWidget(withActionButtons(m_table), 1);
    m_diskTools->hide();
    endScan({});

    keepWorded([this] {
        m_table->retranslate();
        m_table->setAccessibleName(Tr::tr("Models"));
        m_progress->setAccessibleName(Tr::tr("Searching the disk"));
        m_fitting->setText(Tr::tr("Only those that fit"));
        m_resident->setText(Tr::tr("No offload"));
    });
    m_source->onChosen(this, [this](Source) { showSource(); });
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listFolders(menu); });
    connect(m_name, &QLineEdit::textChanged, this, &ModelsTab::showResults);
    connect(m_fitting, &QCheckBox::toggled, this, &ModelsTab::showResults);
    connect(m_resident, &QCheckBox::toggled, this, &ModelsTab::showResults);
    connect(m_table, &TableView::rowActivated, this, [this](std::size_t row) { use(Scenario(m_rows[row].scenario)); });
}

void ModelsTab::rebuild()
{
    m_source->setChoices({{Source::Catalogue, Tr::tr("Catalogue")}, {Source::Mine, Tr::tr("My models")}});
}

SearchTab::Search ModelsTab::search()
{
    const bool mine = m_source->value() == Source::Mine;
    std::vector<ModelPtr> own = session().library().models;
    if (m_found)
        std::ranges::copy_if(m_found->models, std::back_inserter(own), [&](const ModelPtr& model) {
            const ModelPtr known = session().library().findModel(model->id);
            return !known || known->location != model->location;
        });
    return [scenario = session().scenario(), mine, own, &catalogue = session().catalogue(),
            &sizer = session().sizer()] { return modelsFor(scenario, mine ? own : catalogue.models(), sizer); };
}

void ModelsTab::showResults()
{
    if (!searched())
        return;
    const std::string words = nameKey(m_name->text().toStdString());
    m_rows.clear();
    std::ranges::copy_if(results(), std::back_inserter(m_rows), [&](const Outcome& row) {
        const std::string name = nameKey(row.scenario.model().name);
        return std::ranges::all_of(split(words, '-'), [&](std::string_view word) { return contains(name, word); }) &&
               (!m_fitting->isChecked() || row.plan.verdict() == Verdict::Fits) &&
               (!m_resident->isChecked() || offloadName(row).isEmpty());
    });
    TableModel::Rows rows;
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        if (m_rows[row].scenario.model().id == session().scenario().model().id)
            rows.current = row;
    }
    Table table = modelsTable(m_rows, *searched(), format());
    m_title->setText(joinedWithDots({Tr::tr("%n model(s)", nullptr, static_cast<int>(m_rows.size())), table.title}));
    m_table->show(std::move(table), preferences().theme(), rows);
}

void ModelsTab::showSource()
{
    m_diskTools->setVisible(m_source->value() == Source::Mine);
    if (m_source->value() == Source::Mine && !m_found && !m_scanner.isBusy())
        scan();
    refresh();
}

void ModelsTab::use(const Scenario& scenario)
{
    const ModelPtr& model = scenario.sized->model;
    if (!session().catalogue().findModel(model->id) && !session().library().findModel(model->id))
        session().changeLibrary([&](Library& library) { library.add(model); });
    session().use(scenario);
}

void ModelsTab::scan()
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
                            m_scanStatus->setText(joinedWithDots({Tr::tr("%n model(s)", nullptr, models), name}));
                    },
                    Qt::QueuedConnection);
            }
            return !cancelled;
        });
    };
    m_scanner.start(
        job,
        [this](ScanResult found) {
            QStringList causes;
            for (const Error& error : std::span(found.skipped).first(std::min<std::size_t>(found.skipped.size(), 12)))
                causes << describe(error);
            const auto skipped = static_cast<int>(found.skipped.size());
            endScan(joinedSentences(
                {Tr::tr("%n model(s) found on disk.", nullptr, static_cast<int>(found.models.size())),
                 skipped > 0 ? Tr::tr("%n file(s) skipped; point here to see why.", nullptr, skipped) : QString()}));
            m_scanStatus->setToolTip(plainTip(causes.join(u'\n')));
            m_scanStatus->setAccessibleDescription(causes.join(u'\n'));
            m_found = std::move(found);
            refresh();
        },
        [this](const Error& error) { endScan(describe(error)); });
}

void ModelsTab::endScan(const QString& status)
{
    m_scanner.cancel();
    m_scan->show();
    m_cancel->hide();
    m_progress->hide();
    m_scanStatus->setText(status);
    m_scanStatus->setToolTip({});
}

void ModelsTab::listFolders(QMenu* menu)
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
