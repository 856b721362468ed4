#include "app/gui/tabs/modelstab.h"

#include "app/common/catalogue/modelscores.h"
#include "app/common/tables/modelstable.h"
#include "app/common/wording/factwords.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/modelwords.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/strengthfigure.h"
#include "app/gui/results/chartview.h"
#include "app/gui/results/tableview.h"
#include "app/gui/style/spacing.h"
#include "app/gui/tabs/disksearch.h"
#include "app/gui/widgets/pickcards.h"
#include "app/gui/widgets/plainlabel.h"
#include "core/advice/decision.h"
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
    : SearchTab(session, preferences), m_name(new QLineEdit), m_usable(new QCheckBox), m_resident(new QCheckBox),
      m_disk(new DiskSearch(session, preferences, std::move(stores))), m_picks(new PickCards("modelPicks")),
      m_chart(new ChartView("strength")), m_title(plainLabel("modelsTitle")), m_table(new TableView("models")),
      m_basis(plainLabel("tierBasis")), m_notes(noteLabel("modelsNotes")), m_scores(publishedScores())
{
    auto* aboveTable = new QHBoxLayout;
    aboveTable->addWidget(m_title, 1);
    aboveTable->addWidget(m_usable);
    aboveTable->addWidget(
        button("addFromHub", [] { return Tr::tr("Add from Hugging Face…"); }, [addFromHub] { addFromHub->trigger(); }));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(space::section, space::item, space::section, space::item);
    column->addLayout(filterRow());
    column->addWidget(m_disk);
    column->addWidget(m_picks);
    auto* lead = new QVBoxLayout(m_chartArea);
    lead->setContentsMargins({});
    lead->addWidget(withActionButtons(m_chart));
    column->addWidget(m_chartArea, 1);
    column->addLayout(aboveTable);
    column->addWidget(withActionButtons(m_table), 1);
    column->addWidget(m_basis);
    column->addWidget(m_notes);
    m_disk->hide();
    m_usable->setObjectName("onlyUsable");
    m_table->setMinimumHeight(fontMetrics().height() * 20);

    keepWorded([this] {
        m_chart->retranslate();
        m_table->retranslate();
        m_table->setAccessibleName(Tr::tr("Models"));
        m_name->setPlaceholderText(Tr::tr("Name or ability"));
        m_abilities[Ability::Coding]->setText(Tr::tr("Coding"));
        m_abilities[Ability::Coding]->setToolTip(
            Tr::tr("Only models tuned for code, or with a published score as a coding agent."));
        m_abilities[Ability::Vision]->setText(Tr::tr("Vision"));
        m_abilities[Ability::Reasoning]->setText(Tr::tr("Reasoning"));
        m_usable->setText(Tr::tr("Only usable"));
        m_resident->setText(Tr::tr("No offload"));
    });
    m_source->onChosen(this, [this](Source) { showSource(); });
    connect(m_disk, &DiskSearch::finished, this, &ModelsTab::refresh);
    connect(m_name, &QLineEdit::textChanged, this, &ModelsTab::showResults);
    connect(m_usable, &QCheckBox::toggled, this, &ModelsTab::showResults);
    connect(m_resident, &QCheckBox::toggled, this, &ModelsTab::showResults);
    const auto take = [this](std::size_t row) { this->session().useAndKeep(m_ranked->rows[row].scenario); };
    connect(m_picks, &PickCards::taken, this, take);
    connect(m_table, &TableView::rowActivated, this, take);
    connect(m_table, &TableView::selectedRowChanged, this, &ModelsTab::showScores);
}

QLayout* ModelsTab::filterRow()
{
    auto* row = new QHBoxLayout;
    m_name->setObjectName("modelName");
    m_name->setClearButtonEnabled(true);
    addLabelled(row, [] { return Tr::tr("Show"); }, m_source);
    addLabelled(row, [] { return Tr::tr("Name"); }, m_name, 1);
    for (const Ability ability : {Ability::Coding, Ability::Vision, Ability::Reasoning}) {
        QCheckBox* box = m_abilities[ability] = new QCheckBox;
        box->setObjectName(qs(abilityNames[ability]));
        row->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &ModelsTab::showResults);
    }
    row->addWidget(m_resident);
    return row;
}

ModelFilter ModelsTab::filter() const
{
    ModelFilter chosen{.onlyUsable = m_usable->isChecked(), .noOffload = m_resident->isChecked()};
    for (const auto& [ability, box] : m_abilities) {
        if (box->isChecked())
            chosen.abilities.push_back(ability);
    }
    return chosen;
}

void ModelsTab::rebuild()
{
    m_source->setChoices({{Source::Catalogue, Tr::tr("Catalogue")}, {Source::Mine, Tr::tr("My models")}});
}

SearchTab::Search ModelsTab::search()
{
    const bool mine = m_source->value() == Source::Mine;
    m_asked = mine ? m_disk->models().size() : session().catalogue().modelEntries().size();
    return [this, scenario = session().scenario(), mine, own = m_disk->models(), &catalogue = session().catalogue(),
            &sizer = session().sizer()] {
        return [this, found = modelsFor(scenario, mine ? own : catalogue.models(), sizer)]() mutable {
            m_results = std::move(found);
        };
    };
}

void ModelsTab::showResults()
{
    if (!searched())
        return;
    const std::vector<std::string> words = nameWords(foldedName(m_name->text().toStdString()));
    std::vector<Outcome> named;
    std::ranges::copy_if(m_results, std::back_inserter(named),
                         [&](const Outcome& row) { return isFoundBy(words, row.scenario.model()); });
    m_ranked = std::make_shared<RankedModels>(rankModels(std::move(named), filter()));
    const Outcome& base = *searched();
    showPicks();
    m_chart->show([ranked = m_ranked, base](const Colors& colors) { return strengthFigure(*ranked, base, colors); },
                  preferences().theme());
    m_chartArea->setHidden(m_chart->figure().isEmpty());

    TableModel::Rows rows;
    for (std::size_t row = 0; row < m_ranked->rows.size(); ++row) {
        if (m_ranked->rows[row].scenario.model().id == session().scenario().model().listedId())
            rows.current = row;
    }
    Table table = modelsTable(*m_ranked, base, m_scores, format());
    m_title->setText(
        joinedWithDots({Tr::tr("%n model(s)", nullptr, static_cast<int>(m_ranked->rows.size())), table.title,
                        modelsLeftOut(m_asked, m_results.size(), engineName(base.scenario.engine()))}));
    m_notes->setText(joinedSentences(table.notes));
    m_table->show(std::move(table), preferences().theme(), rows);
    showScores();
}

void ModelsTab::showPicks()
{
    std::vector<PickCard> cards;
    for (const ModelPick pick : m_ranked->picks) {
        const Outcome& row = m_ranked->rows[cards.size()];
        cards.push_back({modelPickName(pick), modelName(row.scenario), modelPickFigures(row),
                         joinedWithDots({modelPickDetail(row, format()),
                                         lackOf({row, {}}) == Lack::Wait ? Tr::tr("a long wait") : QString()})});
    }
    if (cards.empty())
        m_picks->showEmpty(noModelPickSentence(*m_ranked));
    else
        m_picks->showPicks(cards);
}

void ModelsTab::showScores()
{
    const auto row = m_table->selectedRow();
    if (!row || *row >= m_ranked->rows.size()) {
        m_basis->setText(Tr::tr("Select a row to see what its tier rests on."));
        return;
    }
    const Model& model = m_ranked->rows[*row].scenario.model();
    m_basis->setText(joinedWithDots({qs(model.name), tierText(model.facts), scoresText(model, m_scores)}));
}

void ModelsTab::showSource()
{
    m_disk->setVisible(m_source->value() == Source::Mine);
    refresh();
}

} // namespace rigfit
