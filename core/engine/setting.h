#pragma once

#include "core/base/problem.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace rigfit {

struct Scenario;

enum class SettingKind : std::uint8_t {
    Switch,
    Whole,
    Layers, ///< a count above the model's means all of them
    TokenCount,
    Number,
    Size,
    Shares, ///< one for each GPU
    Choice,
};

/// One of an engine's settings. Options, plan files, the window, resets and "ignored here" all follow from this.
struct Setting {
    const char* key; ///< in plan files. Engines that mean the same by a key may each declare it
    SettingKind kind;
    double least = 0;
    double most = 1;
    std::span<const std::string_view> choices;

    std::optional<double> usual;                   ///< its default
    double (*usualFor)(const Scenario&) = nullptr; ///< in place of that, where it depends on the scenario

    /// Where it has a meaning, if not everywhere. Elsewhere it counts as not given, and `excuse` says so.
    bool (*applies)(const Scenario&) = nullptr;
    Caveat (*excuse)(const Scenario&) = nullptr;
    const Setting* overruledBy = nullptr; ///< a switch that works it out instead

    bool followsModel = false; ///< chosen for one model, and so reset with it
    bool followsGpus = false;
    bool resetMayFix = false; ///< going back to its default may make a plan fit
    double halvesTo = 0;      ///< if not 0, halving it, down to this, may make a plan fit

    std::optional<double> usualIn(const Scenario& scenario) const { return usualFor ? usualFor(scenario) : usual; }
    bool appliesTo(const Scenario& scenario) const { return applies == nullptr || applies(scenario); }
};

/// A switch is 0 or 1, a choice its place among the choices, and a size its bytes. Only shares have several.
using SettingValue = std::vector<double>;

/// The settings that were given, by key. One that is given its fixed default counts as not given.
class Settings {
public:
    struct Entry {
        std::string_view key;
        SettingValue value;

        bool operator==(const Entry&) const = default;
    };

    const SettingValue* find(const Setting& setting) const
    {
        for (const Entry& entry : m_entries) {
            // A plan asks a hundred times, and the first two letters settle most of those.
            if (entry.key[0] == setting.key[0] && entry.key[1] == setting.key[1] &&
                (entry.key.data() == setting.key || entry.key == setting.key))
                return &entry.value;
        }
        return nullptr;
    }
    /// Throws if it is out of range. An empty value, or shares that are all 0, resets it.
    void set(const Setting& setting, SettingValue value);
    void set(const Setting& setting, std::optional<double> value);
    void reset(const Setting& setting) { set(setting, std::nullopt); }
    template <typename Predicate>
    void resetIf(Predicate ofKey)
    {
        std::erase_if(m_entries, [&](const Entry& entry) { return ofKey(entry.key); });
    }
    const std::vector<Entry>& entries() const { return m_entries; }

    bool operator==(const Settings&) const = default;

private:
    std::vector<Entry> m_entries; ///< in the order of their keys
};

} // namespace rigfit
