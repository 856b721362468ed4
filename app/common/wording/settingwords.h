#pragma once

#include "core/engine/scenario.h"

#include <QString>

namespace rigfit {

struct Format;

/// What the command line, the window and comparisons call one of the engines' settings.
struct SettingWords {
    using Text = QString (*)();

    const char* key;
    const char* option;
    const char* value; ///< as the help shows it; empty for a switch that takes none
    Text label;
    Text help = nullptr;   ///< nothing for a switch that is one value of another setting's option
    Text phrase = nullptr; ///< in a comparison, if "label: value" reads badly
    /// The option's value that turns such a switch on. For any other setting, the one that resets it.
    const char* word = "default";
};

/// In the order in which the window shows them.
std::span<const SettingWords> settingWords();

const SettingWords& wordsOf(const Setting& setting);

/// The prompt's and the answer's, which are shown apart from the other settings.
bool isRequestLength(const SettingWords& words);

/// The option that gives the input of this key, with its dashes.
std::string optionOf(std::string_view key);

/// One of the values of a setting that is a choice, in the current language.
QString choiceName(std::string_view spelling);

QString valueText(const Setting& setting, const SettingValue& value, const Format& format);

/// Empty for a setting that is at its default.
QString settingPhrase(const SettingWords& words, const Scenario& scenario, const Format& format);

} // namespace rigfit
