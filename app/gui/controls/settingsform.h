#pragma once

#include "app/gui/widgets/panel.h"

class QFormLayout;

namespace rigfit {

/// A form of the scenario's settings. Each row shows only while it applies.
class SettingsForm : public Panel {
public:
    SettingsForm(Session& session, Preferences& preferences);

protected:
    using Applies = bool (*)(const Scenario&);
    using Show = std::function<void(const Scenario&)>;

    /// A number in a field that is empty while the default holds.
    struct Number {
        const char* option;
        Phrase label;
        Applies applies;
        double least;
        double most;
        std::function<std::optional<double>(const Scenario&)> get;
        std::function<void(Scenario&, std::optional<double>)> set;
        std::function<QString(const Scenario&)> placeholder;
    };

    void refresh() override;

    void add(const char* option, const Phrase& label, QWidget* field, Applies applies, Show show);
    void addNumber(const Number& number);
    void addSize(const char* option, const Phrase& label, Applies applies, std::optional<Bytes>& (*place)(Scenario&),
                 const std::function<QString(const Scenario&)>& placeholder);
    void addSwitch(const char* option, const Phrase& label, Applies applies, bool& (*place)(Scenario&));

private:
    struct Setting {
        QWidget* field;
        Applies applies;
        Show show;
    };

    QFormLayout* m_form;
    std::vector<Setting> m_settings;
};

} // namespace rigfit
