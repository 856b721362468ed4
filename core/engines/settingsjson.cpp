#include "core/engines/settingsjson.h"

#include "core/base/names.h"
#include "core/engines/registry.h"

#include <nlohmann/json.hpp>

namespace rigfit {

namespace {

/// A fixed default is written too, for programs that read the file.
void putSetting(Json& json, const Setting& setting, const Settings& settings)
{
    const SettingValue* given = settings.find(setting);
    if (setting.kind == SettingKind::Shares) {
        json[setting.key] = given ? *given : SettingValue();
        return;
    }
    const std::optional<double> number = given ? given->front() : setting.usual;
    if (!number)
        return;
    if (setting.kind == SettingKind::Switch)
        json[setting.key] = *number != 0;
    else if (setting.kind == SettingKind::Choice)
        json[setting.key] = setting.choices[static_cast<std::size_t>(*number)];
    else
        json[setting.key] = setting.kind == SettingKind::Number ? Json(*number) : Json(static_cast<Count>(*number));
}

SettingValue settingFromJson(const Fields& fields, const Setting& setting)
{
    switch (setting.kind) {
    case SettingKind::Switch: return {fields.flag(setting.key) ? 1.0 : 0.0};
    case SettingKind::Shares: return fields.numbers(setting.key, setting.least, setting.most);
    case SettingKind::Choice:
        return {static_cast<double>(placeOfName(setting.key, fields.text(setting.key), setting.choices))};
    case SettingKind::Number: return {fields.number(setting.key, setting.least, setting.most)};
    case SettingKind::Whole:
    case SettingKind::Layers:
    case SettingKind::TokenCount:
    case SettingKind::Size: break;
    }
    return {real(fields.countOr(setting.key, static_cast<Count>(setting.most), 0))};
}

} // namespace

Json settingsToJson(const Settings& settings, const EngineModel& engine)
{
    Json json = Json::object();
    for (const Setting* setting : allSettings())
        putSetting(json, settingFor(engine, setting->key), settings);
    return json;
}

Settings settingsFromJson(const Fields& fields, const EngineModel& engine)
{
    Settings settings;
    for (const Setting* any : allSettings()) {
        if (const Setting& setting = settingFor(engine, any->key); fields.has(setting.key))
            settings.set(setting, settingFromJson(fields, setting));
    }
    return settings;
}

} // namespace rigfit
