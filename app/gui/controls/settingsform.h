#pragma once

#include "app/common/wording/settingwords.h"
#include "app/gui/widgets/panel.h"

class QFormLayout;

namespace rigfit {

/// A form of the scenario's settings. Each row shows only while it applies.
class SettingsForm : public Panel {
public:
    SettingsForm(Session& session, Preferences& preferences);

protected:
    using Applies = std::function<bool(const Scenario&)>;
    using Show = std::function<void(const Scenario&)>;

    void refresh() override;

    void add(const char* option, const Phrase& label, QWidget* field, const Applies& applies, Show show);
    void addSize(const char* option, const Phrase& label, const Applies& applies,
                 std::optional<Bytes>& (*place)(Scenario&), const std::function<QString(const Scenario&)>& placeholder);
    void addSwitch(const char* option, const Phrase& label, const Applies& applies, const Applies& isOn,
                   const std::function<void(Scenario&, bool)>& set);
    /// One of the engines' settings, in the kind of field that suits it.
    void addSetting(const SettingWords& words);

private:
    struct Row {
        QWidget* field;
        Applies applies;
        Show show;
    };

    void addChoiceSetting(const SettingWords& words, const Applies& applies);
    void addTypedSetting(const SettingWords& words, const Applies& applies);
    QString placeholderOf(const Setting& setting) const;

    QFormLayout* m_form;
    std::vector<Row> m_rows;
};

} // namespace rigfit
