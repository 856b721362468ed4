#include "app/common/options/settingoptions.h"

#include "app/common/wording/optionvalues.h"
#include "app/common/wording/settingwords.h"
#include "core/engines/registry.h"

#include <algorithm>
#include <set>

namespace rigfit {

namespace {

constexpr Names<bool, 2> switchNames{{"off", "on"}};

bool isValueOfOption(const SettingWords& words)
{
    return words.help == nullptr;
}

bool isWordOf(const SettingWords& words, std::string_view option, const std::string& text)
{
    return words.option == option && nameKey(text) == words.word;
}

SettingValue valueFrom(const Setting& setting, const SettingWords& words, const std::string& text)
{
    const std::string option = optionOf(words.key);
    const auto whole = [&](double most, Parse parse) {
        return real(countFrom(words.option, text, static_cast<Count>(setting.least), static_cast<Count>(most), parse));
    };
    switch (setting.kind) {
    case SettingKind::Switch: return {switchNames.parse(option, text) ? 1.0 : 0.0};
    case SettingKind::Whole: return {whole(setting.most, parseNumber)};
    // Everyone types -ngl 99 or 999, so a count above any model's is no error.
    case SettingKind::Layers: return {std::min(whole(std::numeric_limits<int>::max(), parseNumber), setting.most)};
    case SettingKind::TokenCount: return {whole(setting.most, parseTokens)};
    case SettingKind::Size: return {sizeFrom(option.c_str(), text).real()};
    case SettingKind::Shares: return sharesFrom(option.c_str(), text);
    case SettingKind::Choice: return {static_cast<double>(placeOfName(option, text, setting.choices))};
    case SettingKind::Number: break;
    }
    const bool hasSign = std::string_view(words.value) == "PERCENT" && text.ends_with('%');
    return {numberFrom(option.c_str(), hasSign ? text.substr(0, text.size() - 1) : text)};
}

std::string textOf(const Setting& setting, const SettingValue& value)
{
    const auto count = static_cast<Count>(value.front());
    if (setting.kind == SettingKind::Switch)
        return switchNames[count != 0];
    if (setting.kind == SettingKind::Choice)
        return std::string(setting.choices[count]);
    if (setting.kind == SettingKind::Size)
        return std::to_string(count) + 'B';
    return joinedNumbers(value, ',');
}

/// The word of a switch that shares the option and is on, as Ollama's automatic placement is by default.
std::optional<std::string> wordThatIsOn(std::string_view option, const Scenario& scenario)
{
    for (const SettingWords& words : settingWords()) {
        if (words.option == option && isValueOfOption(words) && scenario.isOn(settingFor(scenario.engine(), words.key)))
            return words.word;
    }
    return std::nullopt;
}

/// Nothing if every setting of the option is at its default.
std::optional<std::vector<std::string>> valuesOfOption(std::string_view option, const Scenario& scenario)
{
    bool isSwitchedOff = false; // where on is the default
    for (const SettingWords& words : settingWords()) {
        if (words.option != option)
            continue;
        const Setting& setting = settingFor(scenario.engine(), words.key);
        const SettingValue* value = scenario.settings.find(setting);
        if (!value && !isSwitchedOff)
            continue;
        if (isValueOfOption(words) && value && value->front() == 0) {
            isSwitchedOff = true;
            continue;
        }
        if (isValueOfOption(words) || !value)
            return std::vector<std::string>{words.word};
        return *words.value == '\0' ? std::vector<std::string>() : std::vector{textOf(setting, *value)};
    }
    return std::nullopt;
}

} // namespace

void readSettings(const GivenOptions& given, Scenario& scenario)
{
    for (const SettingWords& words : settingWords()) {
        const auto values = given.find(words.option);
        if (values == given.end())
            continue;
        const Setting& setting = settingFor(scenario.engine(), words.key);
        if (values->second.empty()) {
            scenario.settings.set(setting, 1);
            continue;
        }
        const std::string& text = values->second.back();
        if (isValueOfOption(words))
            scenario.settings.set(setting, isWordOf(words, words.option, text) ? 1 : 0);
        else if (std::ranges::any_of(settingWords(),
                                     [&](const SettingWords& other) { return isWordOf(other, words.option, text); }))
            scenario.settings.reset(setting);
        else
            scenario.settings.set(setting, valueFrom(setting, words, text));
    }
    // A switch that is only a word of an option is not given where its default follows from the other values.
    for (const SettingWords& words : settingWords()) {
        const Setting& setting = settingFor(scenario.engine(), words.key);
        if (isValueOfOption(words) && given.contains(words.option) &&
            scenario.number(setting) == setting.usualIn(scenario))
            scenario.settings.reset(setting);
    }
}

void resetWhatOverrules(const GivenOptions& given, Scenario& scenario)
{
    for (const SettingWords& words : settingWords()) {
        if (const Setting* other = settingFor(scenario.engine(), words.key).overruledBy;
            other != nullptr && given.contains(words.option))
            scenario.settings.reset(*other);
    }
}

void writeSettings(GivenOptions& given, const Scenario& before, const Scenario& after, bool hasPlanFile)
{
    // Only an option that either of them gives can differ.
    std::set<std::string_view> options;
    for (const Scenario* scenario : {&before, &after}) {
        for (const auto& [key, value] : scenario->settings.entries())
            options.insert(wordsOf(settingFor(scenario->engine(), key)).option);
    }
    for (const SettingWords& words : settingWords()) {
        if (isValueOfOption(words) || !options.contains(words.option))
            continue;
        const auto values = valuesOfOption(words.option, after);
        if (values == valuesOfOption(words.option, before))
            continue;
        if (values)
            given[words.option] = *values;
        else if (const auto on = wordThatIsOn(words.option, after); on && hasPlanFile)
            given[words.option] = {*on};
        else if (hasPlanFile && *words.value != '\0')
            given[words.option] = {words.word};
        else
            given.erase(words.option);
    }
}

} // namespace rigfit
