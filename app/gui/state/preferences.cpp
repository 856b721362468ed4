#include "app/gui/state/preferences.h"

#include "app/common/system/folders.h"
#include "app/common/wording/tr.h"

#include <QApplication>
#include <QScopeGuard>
#include <QToolTip>

namespace rigfit {
namespace {

template <typename Enum, std::size_t Size>
Enum stored(const QSettings& settings, const char* key, const Names<Enum, Size>& names, Enum fallback)
{
    for (const Enum value : names.values()) {
        if (isSameName(settings.value(key).toString().toStdString(), names[value]))
            return value;
    }
    return fallback;
}

} // namespace

Preferences::Preferences(const QString& path) : m_settings(path, QSettings::IniFormat)
{
    setLanguage(stored(m_settings, "language", languageCodes, systemLanguage()), Keeping::ThisRunOnly);
    setTheme(stored(m_settings, "theme", themeNames, Theme::Light), Keeping::ThisRunOnly);
    setUnit(stored(m_settings, "unit", sizeUnitNames, SizeUnit::GiB), Keeping::ThisRunOnly);
}

QString Preferences::usualPath()
{
    return settingsFolder() + QStringLiteral("/settings.ini");
}

SpeedAxis Preferences::speedAxis() const
{
    return stored(m_settings, "speed_axis", speedAxisNames, SpeedAxis::Context);
}

QString Preferences::mirror() const
{
    return m_settings.value("mirror").toString();
}

QStringList Preferences::recentPlans() const
{
    return m_settings.value("recent").toStringList();
}

QByteArray Preferences::geometry() const
{
    return m_settings.value("geometry").toByteArray();
}

bool Preferences::takeFirstLaunch()
{
    const bool isFirst = !m_settings.value("machine_detected").toBool();
    if (isFirst) // any value that is set has the file written, and waits for the disk twice
        m_settings.setValue("machine_detected", true);
    return isFirst;
}

void Preferences::setLanguage(Language language, Keeping keeping)
{
    m_translator.use(language);
    keep("language", languageCodes[language], keeping);
}

void Preferences::setTheme(Theme theme, Keeping keeping)
{
    m_theme = theme;
    QApplication::setPalette(paletteOf(theme));
    QToolTip::setPalette(paletteOf(theme));
    keep("theme", themeNames[theme], keeping);
}

void Preferences::setUnit(SizeUnit unit, Keeping keeping)
{
    m_format.unit = unit;
    keep("unit", sizeUnitNames[unit], keeping);
}

void Preferences::setSpeedAxis(SpeedAxis axis)
{
    m_settings.setValue("speed_axis", qs(speedAxisNames[axis]));
}

void Preferences::setMirror(const QString& mirror)
{
    m_settings.setValue("mirror", mirror);
}

void Preferences::addRecentPlan(const QString& path)
{
    constexpr qsizetype mostRecent = 8;
    QStringList paths = recentPlans();
    paths.removeAll(path);
    paths.prepend(path);
    m_settings.setValue("recent", paths.mid(0, mostRecent));
}

void Preferences::setGeometry(const QByteArray& geometry)
{
    m_settings.setValue("geometry", geometry);
}

void Preferences::inLanguage(Language language, const std::function<void()>& action)
{
    const auto restore = qScopeGuard([this, usual = m_translator.language()] { m_translator.use(usual); });
    m_translator.use(language);
    action();
}

void Preferences::follow(const QObject* context, const std::function<void()>& apply) const
{
    apply();
    connect(this, &Preferences::changed, context, apply);
}

void Preferences::keep(const char* key, const std::string& value, Keeping keeping)
{
    if (keeping == Keeping::Stored)
        m_settings.setValue(key, qs(value));
    Q_EMIT changed();
}

} // namespace rigfit
