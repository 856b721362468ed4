#include "app/gui/controls/settingsform.h"

#include "app/common/options/optiontable.h"
#include "app/gui/widgets/numberfield.h"
#include "app/gui/widgets/plaintext.h"
#include "core/base/limits.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>

namespace rigfit {

SettingsForm::SettingsForm(Session& session, Preferences& preferences)
    : Panel(session, preferences), m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void SettingsForm::refresh()
{
    const Scenario& scenario = session().scenario();
    for (const auto& [field, applies, show] : m_settings) {
        if (field->isHidden() == applies(scenario))
            m_form->setRowVisible(field, applies(scenario));
        if (applies(scenario))
            show(scenario);
    }
}

void SettingsForm::add(const char* option, const Phrase& label, QWidget* field, Applies applies, Show show)
{
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_form->addRow(captionFor(field, label, option), field);
    m_settings.push_back({field, applies, std::move(show)});
}

void SettingsForm::addNumber(const Number& number)
{
    auto* field = new NumberField(number.option);
    connect(field, &NumberField::committed, this, [this, field, number] {
        session().edit([&](Scenario& scenario) { number.set(scenario, field->value(number.least, number.most)); });
    });
    add(number.option, number.label, field, number.applies, [field, number](const Scenario& scenario) {
        field->setValue(number.get(scenario));
        if (number.placeholder)
            field->setPlaceholderText(number.placeholder(scenario));
    });
}

void SettingsForm::addSize(const char* option, const Phrase& label, Applies applies,
                           std::optional<Bytes>& (*place)(Scenario&),
                           const std::function<QString(const Scenario&)>& placeholder)
{
    addNumber({option, label, applies, 0, Format().inUnit(limits::memory),
               [this, place](Scenario scenario) {
                   return place(scenario) ? std::optional(format().inUnit(*place(scenario))) : std::nullopt;
               },
               [this, place](Scenario& scenario, std::optional<double> value) {
                   place(scenario) = value ? std::optional(format().fromUnit(*value)) : std::nullopt;
               },
               placeholder});
}

void SettingsForm::addSwitch(const char* option, const Phrase& label, Applies applies, bool& (*place)(Scenario&))
{
    auto* box = new QCheckBox;
    box->setObjectName(option);
    keepWorded([=] {
        box->setText(label());
        box->setToolTip(plainTip(optionHelp(option)));
    });
    m_form->addRow(box);
    connect(box, &QCheckBox::clicked, this,
            [this, place](bool on) { session().edit([&](Scenario& scenario) { place(scenario) = on; }); });
    m_settings.push_back({box, applies, [box, place](Scenario scenario) { box->setChecked(place(scenario)); }});
}

} // namespace rigfit
