#include "core/engine/setting.h"

#include <algorithm>
#include <cmath>

namespace rigfit {

namespace {

void checkRange(const Setting& setting, double number)
{
    if (number >= setting.least && number <= setting.most)
        return;
    const Input input{setting.key};
    if (setting.kind == SettingKind::Size)
        throw Error(Fault::OutOfRange, {input, Bytes::nearest(setting.least), Bytes::nearest(setting.most)});
    throw Error(Fault::OutOfRange, {input, setting.least, setting.most});
}

} // namespace

void Settings::set(const Setting& setting, SettingValue value)
{
    for (double& number : value) {
        checkRange(setting, number);
        if (setting.kind != SettingKind::Number && setting.kind != SettingKind::Shares)
            number = std::round(number);
    }
    const std::string_view key = setting.key;
    std::erase_if(m_entries, [&](const Entry& entry) { return entry.key == key; });
    const std::optional<double> usual = setting.kind == SettingKind::Shares ? 0 : setting.usual;
    if (std::ranges::any_of(value, [&](double number) { return number != usual; }))
        m_entries.insert(std::ranges::lower_bound(m_entries, key, {}, &Entry::key), {key, std::move(value)});
}

void Settings::set(const Setting& setting, std::optional<double> value)
{
    set(setting, value ? SettingValue{*value} : SettingValue());
}

} // namespace rigfit
