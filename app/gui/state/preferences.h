#pragma once

#include "app/common/wording/format.h"
#include "app/common/wording/language.h"
#include "app/gui/style/theme.h"

#include <QObject>
#include <QSettings>

#include <functional>

namespace rigfit {

/// What the Plan tab draws speed against.
enum class SpeedAxis : std::uint8_t { Context, Users };
constexpr Names<SpeedAxis, 2> speedAxisNames{{"context", "users"}};

/// How the user likes RigFit to look, kept between runs.
class Preferences : public QObject {
    Q_OBJECT

public:
    enum class Keeping : std::uint8_t { Stored, ThisRunOnly };

    /// Applies what is stored in the INI file at `path`.
    explicit Preferences(const QString& path);
    static QString usualPath();

    Language language() const { return m_translator.language(); }
    Theme theme() const { return m_theme; }
    Format format() const { return m_format; }
    SpeedAxis speedAxis() const;
    QString mirror() const;
    QStringList recentPlans() const;
    QByteArray geometry() const;
    /// True the first time that it is ever asked.
    bool takeFirstLaunch();

    void setLanguage(Language language, Keeping keeping = Keeping::Stored);
    void setTheme(Theme theme, Keeping keeping = Keeping::Stored);
    void setUnit(SizeUnit unit, Keeping keeping = Keeping::Stored);
    void setSpeedAxis(SpeedAxis axis);
    void setMirror(const QString& mirror);
    void addRecentPlan(const QString& path);
    void setGeometry(const QByteArray& geometry);

    /// Words and numbers are in that language while `action` runs, and the window stays as it is.
    void inLanguage(Language language, const std::function<void()>& action);

    /// Runs `apply` now and after every change, for as long as `context` lives.
    void follow(const QObject* context, const std::function<void()>& apply) const;

Q_SIGNALS:
    /// The language, theme or unit is another.
    void changed();

private:
    void keep(const char* key, const std::string& value, Keeping keeping);

    QSettings m_settings;
    Translator m_translator;
    Theme m_theme = Theme::Light;
    Format m_format;
};

} // namespace rigfit
