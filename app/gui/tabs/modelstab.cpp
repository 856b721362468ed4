#include "app/gui/tabs/modelstab.h"

#include "app/common/tables/tables.h"
#include "app/common/wording/factwords.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "app/gui/results/tableview.h"
#include "app/gui/tabs/disksearch.h"
#include "app/gui/widgets/plainlabel.h"
#include "core/advice/modelsearch.h"
#include "core/base/namewords.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace rigfit {
namespace {

bool isFoundBy(std::span<const std::string> words, const Model& model)
{
    std::string text = model.name;
    for (const std::string& ability : abilityWords(model.facts))
        text += ' ' + ability;
    return holdsWords(text, words);
}

} // namespace

ModelsTab::ModelsTab(Session& session, Preferences& preferences, std::function<std::vector<ModelStore>()> stores,
                     QAction* addFromHub)
    : SearchTab(session, preferences), m_name(new QLineEdit), m_fitting(new QCheckBox), m_resident(new QCheckBox),
      m_disk(new DiskSearch(session, preferences, std::move(stores))), m_title(plainLabel("modelsTitle")),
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

    auto* column = new QVBoxLayout(this);
    column->addLayout(filters);
    column->addWidget(m_disk);
    column->addWidget(m_title);
    column->addWidget(withActionButtons(m_table), 1);
    m_disk->hide();

    keepWorded([this] {
        m_table->retranslate();
        m_table->setAccessibleName(Tr::tr("Models"));
        m_name->setPlaceholderText(Tr::tr("Name or ability"));
        m_fitting->setText(Tr::tr("Only those that fit"));
        m_resident->setText(Tr::tr("No offload"));
    });
    m_source->onChosen(this, [this](Source) { showSource(); });
    connect(m_disk, &DiskSearch::finished, this, &ModelsTab::refresh);
    connect(m_name, &QLineEdit::textChanged, this, &ModelsTab::showResults);
    connect(m_fitting, &QCheckBox::toggled, this, &ModelsTab::showResults);
    connect(m_resident, &QCheckBox::toggled, this, &ModelsTab::showResults);
    connect(m_table, &TableView::rowActivated, this,
            [this](std::size_t row) { this->session().useAndKeep(m_rows[row].scenario); });
}

void ModelsTab::rebuild()
{
    m_source->setChoices({{Source::Catalogue, Tr::tr("Catalogue")}, {Source::Mine, Tr::tr("My models")}});
}

SearchTab::Search ModelsTab::search()
{
    const bool mine = m_source->value() == Source::Mine;
    m_asked = mine ? m_disk->models().size() : session().catalogue().modelEntries().size();
    return [scenario = session().scenario(), mine, own = m_disk->models(), &catalogue = session().catalogue(),
            &sizer = session().sizer()] { return modelsFor(scenario, mine ? own : catalogue.models(), sizer); };
}

void ModelsTab::showResults()
{
    if (!searched())
        return;
    const std::vector<std::string> words = nameWords(foldedName(m_name->text().toStdString()));
    m_rows.clear();
    std::ranges::copy_if(results(), std::back_inserter(m_rows), [&](const Outcome& row) {
        return isFoundBy(words, row.scenario.model()) && (!m_fitting->isChecked() || row.plan.fitsAsTrained()) &&
               (!m_resident->isChecked() || !row.plan.layout.offloads());
    });
    TableModel::Rows rows;
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        if (m_rows[row].scenario.model().id == session().scenario().model().listedId())
            rows.current = row;
    }
    Table table = modelsTable(m_rows, *searched(), format());
    m_title->setText(
        joinedWithDots({Tr::tr("%n model(s)", nullptr, static_cast<int>(m_rows.size())), table.title,
                        modelsLeftOut(m_asked, results().size(), engineName(searched()->scenario.engine()))}));
    m_table->show(std::move(table), preferences().theme(), rows);
}

void ModelsTab::showSource()
{
    m_disk->setVisible(m_source->value() == Source::Mine);
    refresh();
}

} // namespace rigfit
