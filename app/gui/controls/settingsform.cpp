#include "app/gui/controls/settingsform.h"

#include "app/common/options/optiontable.h"
#include "app/common/wording/optionvalues.h"
#include "app/common/wording/tr.h"
#include "app/gui/widgets/choicebox.h"
#include "app/gui/widgets/numberfield.h"
#include "app/gui/widgets/plaintext.h"
#include "core/base/limits.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QRegularExpression>

namespace rigfit {

namespace {

const Setting& declared(const SettingWords& words, const Scenario& scenario)
{
    return settingFor(scenario.engine(), words.key);
}

/// Also where the engine ignores it.
double shownNumber(const SettingWords& words, const Scenario& scenario)
{
    const Setting& setting = declared(words, scenario);
    const SettingValue* value = scenario.settings.find(setting);
    return value ? value->front() : setting.usualIn(scenario).value_or(0);
}

SettingValue typedValue(const NumberField& field, const Setting& setting, const Format& format)
{
    if (setting.kind == SettingKind::Shares) {
        static const QRegularExpression separators(QStringLiteral("[,;/ ，]+"));
        const QStringList shares = field.text().split(separators, Qt::SkipEmptyParts);
        return shares.isEmpty()
                   ? SettingValue()
                   : sharesFrom(field.accessibleName().toStdString().c_str(), shares.join(u',').toStdString());
    }
    const bool isSize = setting.kind == SettingKind::Size;
    const auto number = field.value(setting.least, isSize ? format.inUnit(Bytes::nearest(setting.most)) : setting.most);
    if (!number)
        return {};
    return {isSize ? format.fromUnit(*number).real() : *number};
}

void showValue(NumberField& field, const Setting& setting, const SettingValue* value, const Format& format)
{
    if (!value)
        field.setValue(std::nullopt);
    else if (setting.kind == SettingKind::Shares)
        field.setText(Format::shares(*value));
    else
        field.setValue(setting.kind == SettingKind::Size ? format.inUnit(Bytes::nearest(value->front()))
                                                         : value->front());
}

} // namespace

SettingsForm::SettingsForm(Session& session, Preferences& preferences)
    : Panel(session, preferences), m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void SettingsForm::refresh()
{
    const Scenario& scenario = session().scenario();
    for (const auto& [field, applies, show] : m_rows) {
        if (field->isHidden() == applies(scenario))
            m_form->setRowVisible(field, applies(scenario));
        if (applies(scenario))
            show(scenario);
    }
}

void SettingsForm::add(const char* option, const Phrase& label, QWidget* field, const Applies& applies, Show show)
{
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_form->addRow(captionFor(field, label, option), field);
    m_rows.push_back({field, applies, std::move(show)});
}

void SettingsForm::addSize(const char* option, const Phrase& label, const Applies& applies,
                           std::optional<Bytes>& (*place)(Scenario&),
                           const std::function<QString(const Scenario&)>& placeholder)
{
    auto* field = new NumberField(option);
    connect(field, &NumberField::committed, this, [this, field, place] {
        session().edit([&](Scenario& scenario) {
            const auto value = field->value(0, format().inUnit(limits::memory));
            place(scenario) = value ? std::optional(format().fromUnit(*value)) : std::nullopt;
        });
    });
    add(option, label, field, applies, [this, field, place, placeholder](Scenario scenario) {
        field->setValue(place(scenario) ? std::optional(format().inUnit(*place(scenario))) : std::nullopt);
        if (placeholder)
            field->setPlaceholderText(placeholder(scenario));
    });
}

void SettingsForm::addSwitch(const char* option, const Phrase& label, const Applies& applies, const Applies& isOn,
                             const std::function<void(Scenario&, bool)>& set)
{
    auto* box = new QCheckBox;
    box->setObjectName(option);
    keepWorded([=] {
        box->setText(label());
        box->setToolTip(plainTip(optionHelp(option)));
    });
    m_form->addRow(box);
    connect(box, &QCheckBox::clicked, this,
            [this, set](bool on) { session().edit([&](Scenario& scenario) { set(scenario, on); }); });
    m_rows.push_back({box, applies, [box, isOn](const Scenario& scenario) { box->setChecked(isOn(scenario)); }});
}

void SettingsForm::addSetting(const SettingWords& words)
{
    // One that is given stays in view even where it is ignored, so that it can be cleared.
    const auto applies = [&words](const Scenario& s) {
        const Setting* own = s.engine().setting(words.key);
        return (own && own->appliesTo(s)) || s.settings.find(declared(words, s));
    };
    const SettingKind kind = declared(words, session().scenario()).kind;
    if (kind == SettingKind::Switch) {
        addSwitch(
            words.option, words.label, applies, [&words](const Scenario& s) { return shownNumber(words, s) != 0; },
            [&words](Scenario& s, bool on) { s.settings.set(declared(words, s), on ? 1 : 0); });
    } else if (kind == SettingKind::Choice) {
        addChoiceSetting(words, applies);
    } else {
        addTypedSetting(words, applies);
    }
}

void SettingsForm::addChoiceSetting(const SettingWords& words, const Applies& applies)
{
    auto* box = new ChoiceBox<double>(words.option);
    box->onChosen(this, [this, &words](double place) {
        session().edit([&](Scenario& s) { s.settings.set(declared(words, s), place); });
    });
    add(words.option, words.label, box, applies, [box, &words](const Scenario& s) {
        std::vector<std::pair<double, QString>> choices;
        for (const std::string_view name : declared(words, s).choices)
            choices.emplace_back(choices.size(), choiceName(name));
        box->setChoices(choices);
        box->setValue(shownNumber(words, s));
    });
}

void SettingsForm::addTypedSetting(const SettingWords& words, const Applies& applies)
{
    auto* field = new NumberField(words.option);
    connect(field, &NumberField::committed, this, [this, field, &words] {
        session().edit([&](Scenario& s) {
            const Setting& setting = declared(words, s);
            // A number that is typed takes over from what the engine worked out.
            if (setting.overruledBy && s.isOn(*setting.overruledBy))
                s = spelledOut(session().outcome());
            s.settings.set(setting, typedValue(*field, setting, format()));
        });
    });
    const auto label = [this, &words] {
        const bool isSize = declared(words, session().scenario()).kind == SettingKind::Size;
        return isSize ? Tr::tr("%1 (%2)").arg(words.label(), format().unitName()) : words.label();
    };
    add(words.option, label, field, applies, [this, field, &words](const Scenario& s) {
        const Setting& setting = declared(words, s);
        const bool overruled = setting.overruledBy && s.isOn(*setting.overruledBy);
        showValue(*field, setting, overruled ? nullptr : s.settings.find(setting), format());
        field->setPlaceholderText(placeholderOf(setting));
    });
}

/// What holds while the field is empty.
QString SettingsForm::placeholderOf(const Setting& setting) const
{
    const Scenario scenario = spelledOut(session().outcome());
    const SettingValue* value = scenario.given(setting);
    const std::optional<double> usual = setting.usualIn(scenario);
    if (!value && !usual)
        return Tr::tr("estimated");
    if (setting.kind != SettingKind::Layers)
        return valueText(setting, value ? *value : SettingValue{*usual}, format());
    const double all = std::max(usual.value_or(0), real(std::ssize(scenario.sized->layers)));
    return Tr::tr("%1 of %2").arg(scenario.number(setting)).arg(all);
}

} // namespace rigfit
