#pragma once

#include "core/base/names.h"

#include <QLocale>
#include <QTranslator>

namespace rigfit {

enum class Language : std::uint8_t { English, Chinese, Vietnamese };
constexpr Names<Language, 3> languageCodes{{"en", "zh_CN", "vi"}};

/// The first of the system's languages that RigFit speaks, or else English.
Language systemLanguage();
/// In the language itself.
QString languageName(Language language);

/// Owns the translators, and sets the locale in which numbers are written.
class Translator {
public:
    /// Any but English needs a QCoreApplication.
    void use(Language language);
    Language language() const { return m_language; }

private:
    QTranslator m_own;
    QTranslator m_qt;
    Language m_language = Language::English;
};

/// The value of --language, which must be known before the options' help texts are made.
std::optional<Language> languageIn(const QStringList& arguments);

} // namespace rigfit
