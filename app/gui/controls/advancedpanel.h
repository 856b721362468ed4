#pragma once

#include "app/gui/widgets/panel.h"

namespace rigfit {

/// Every setting beyond the simple case. Each row shows only where the engine and the rig give it a meaning.
class AdvancedPanel : public Panel {
public:
    AdvancedPanel(Session& session, Preferences& preferences);

private:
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

    struct Setting {
        QWidget* field;
        Applies applies;
        Show show;
    };

    void refresh() override;
    void addPlacement();
    void addMemory();
    void addLlamaCpp();
    void addVllm();
    void addCompanions();

    void add(const char* option, const Phrase& label, QWidget* field, Applies applies, Show show);
    void addNumber(const Number& number);
    void addSize(const char* option, const Phrase& label, Applies applies, std::optional<Bytes>& (*place)(Scenario&),
                 const std::function<QString(const Scenario&)>& placeholder);
    void addSwitch(const char* option, const Phrase& label, Applies applies, bool& (*place)(Scenario&));

    QFormLayout* m_form;
    std::vector<Setting> m_settings;
};

} // namespace rigfit
