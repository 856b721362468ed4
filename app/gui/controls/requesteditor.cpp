#include "app/gui/controls/requesteditor.h"

#include "app/common/wording/labels.h"
#include "app/common/wording/settingwords.h"
#include "app/common/wording/tr.h"
#include "app/common/wording/typedinput.h"
#include "app/gui/style/spacing.h"
#include "app/gui/widgets/numberfield.h"

#include <QBoxLayout>
#include <QLabel>

namespace rigfit {

namespace {

QString presetLabel(UseCase use)
{
    const Preset preset = presetOf(use);
    return joinedWithDots(
        {useCaseName(use), Tr::tr("%1 in, %2 out").arg(Format::tokens(preset.prompt), Format::tokens(preset.answer))});
}

void showLength(NumberField& field, Tokens length)
{
    if (const QString text = Format::tokens(length); text != field.text() && !(field.hasFocus() && field.isModified()))
        field.setText(text);
}

} // namespace

RequestEditor::RequestEditor(Session& session, Preferences& preferences) : Panel(session, preferences)
{
    auto* column = new QVBoxLayout(this);
    auto* row = new QHBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(space::line);
    row->setSpacing(space::item);
    column->addWidget(m_use);
    column->addLayout(row);
    m_prompt = addLength(row, demand::prompt, [] { return Tr::tr("Prompt"); });
    m_answer = addLength(row, demand::answer, [] { return Tr::tr("Answer"); });

    m_use->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    keepWorded([this] { m_use->setAccessibleName(Tr::tr("Use")); });
    m_use->onChosen(this, [&session](std::optional<UseCase> use) {
        if (use)
            session.edit([&](Scenario& scenario) { scenario = withUseCase(scenario, *use); });
    });
}

void RequestEditor::refresh()
{
    const Scenario& scenario = session().scenario();
    const std::optional<UseCase> use = useCaseOf(scenario);
    auto choices = choicesOf<std::optional<UseCase>>(useCases, presetLabel);
    if (!use)
        choices.emplace_back(std::nullopt, Tr::tr("Custom"));
    m_use->setChoices(choices);
    m_use->setValue(use);
    showLength(*m_prompt, scenario.tokens(demand::prompt));
    showLength(*m_answer, scenario.tokens(demand::answer));
}

NumberField* RequestEditor::addLength(QBoxLayout* row, const Setting& setting, const Phrase& label)
{
    const char* option = wordsOf(setting).option;
    auto* field = new NumberField(option);
    field->setAlignment(Qt::AlignRight);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->addWidget(captionFor(field, label, option));
    row->addWidget(field, 1);
    connect(field, &NumberField::committed, this, [this, field, &setting] {
        session().edit([&](Scenario& scenario) {
            if (field->text().trimmed().isEmpty())
                scenario.settings.reset(setting);
            else
                scenario.settings.set(setting, real(typedCount(field->accessibleName(), field->text(),
                                                               limits::context.count(), "2048, 2K")));
            scenario = withRoomForRequest(scenario);
        });
    });
    return field;
}

} // namespace rigfit
