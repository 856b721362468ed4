#include "app/gui/dialogs/hubdialog.h"

#include "app/common/wording/labels.h"
#include "app/common/wording/problems.h"
#include "app/common/wording/tr.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace rigfit {

HubDialog::HubDialog(QWidget* parent, Preferences& preferences)
    : FormDialog(parent, "hubDialog", Tr::tr("Add from Hugging Face")), m_preferences(preferences),
      m_address(add(Tr::tr("Id or address"), new QLineEdit)),
      m_mirror(add(Tr::tr("Mirror"), new QLineEdit(preferences.mirror()))),
      m_list(add(Tr::tr("Files"), new QListWidget))
{
    setMinimumWidth(580);
    m_address->setObjectName("address");
    m_address->setPlaceholderText(QStringLiteral("unsloth/Qwen3-8B-GGUF"));
    m_mirror->setObjectName("mirror");
    m_mirror->setPlaceholderText(Tr::tr("None: use HF_ENDPOINT or huggingface.co"));
    addNote(Tr::tr("Only the config or the file's header is fetched, never the weights."));
    forgetChoices();
    connect(m_address, &QLineEdit::textChanged, this, &HubDialog::forgetChoices);
    connect(m_mirror, &QLineEdit::textChanged, this, &HubDialog::forgetChoices);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &HubDialog::accept);
}

std::optional<Model> HubDialog::choose()
{
    return exec() == Accepted ? m_model : std::nullopt;
}

void HubDialog::accept()
{
    try {
        if (m_choices.empty())
            lookUp();
        else
            fetch();
    } catch (const Error& error) {
        fail(error);
    }
}

HubSettings HubDialog::settings()
{
    m_preferences.setMirror(m_mirror->text().trimmed());
    return HubSettings::from(QProcessEnvironment::systemEnvironment(), QDir::homePath(), m_mirror->text());
}

void HubDialog::lookUp()
{
    m_repository = HubRepository::parse(m_address->text());
    say(Tr::tr("Listing the files…"));
    m_worker.start([hub = settings(), repository = m_repository](
                       const Worker::Cancelled& cancelled) { return HubClient(hub, cancelled).list(repository); },
                   [this](std::vector<HubChoice> choices) { showChoices(std::move(choices)); },
                   [this](const Error& error) { fail(error); });
}

void HubDialog::showChoices(std::vector<HubChoice> choices)
{
    say({});
    m_choices = std::move(choices);
    for (const HubChoice& choice : m_choices)
        m_list->addItem(joinedWithDots({choice.path, choice.isConfig() ? Tr::tr("any quant, calculated")
                                                                       : m_preferences.format().size(choice.size())}));
    if (const auto meant = meantChoice(m_choices, m_repository))
        m_list->setCurrentRow(static_cast<int>(*meant));
    else if (!m_repository.tag.isEmpty())
        say(Tr::tr("No file has the tag %1. Choose one from the list.").arg(m_repository.tag));
    else if (!m_repository.file.isEmpty())
        say(Tr::tr("%1 is none of the models here. Choose one from the list.").arg(m_repository.file));
    m_list->setFocus();
    buttons()->button(QDialogButtonBox::Ok)->setText(Tr::tr("Add"));
}

void HubDialog::fetch()
{
    if (m_list->selectedItems().isEmpty()) {
        say(Tr::tr("Choose a file from the list."));
        return;
    }
    say(Tr::tr("Reading the model…"));
    const HubChoice choice = m_choices[m_list->row(m_list->selectedItems().front())];
    m_worker.start(
        [hub = settings(), repository = m_repository, choice](const Worker::Cancelled& cancelled) {
            return HubClient(hub, cancelled).fetch(repository, choice);
        },
        [this](Model model) {
            m_model = std::move(model);
            done(Accepted);
        },
        [this](const Error& error) { fail(error); });
}

void HubDialog::forgetChoices()
{
    m_worker.cancel();
    say({});
    m_choices.clear();
    m_list->clear();
    buttons()->button(QDialogButtonBox::Ok)->setText(Tr::tr("Look up"));
}

void HubDialog::fail(const Error& error)
{
    say(describe(error));
}

} // namespace rigfit
