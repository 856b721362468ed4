#include "app/common/wording/language.h"

#include "app/common/wording/tr.h"

#include <QLibraryInfo>

#include <utility>

namespace rigfit {

Language systemLanguage()
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        for (const Language language : languageCodes.values()) {
            if (name.left(2) == qs(languageCodes[language]).left(2))
                return language;
        }
    }
    return Language::English;
}

QString languageName(Language language)
{
    constexpr std::array names{"English", "简体中文", "Tiếng Việt"};
    return qs(names.at(static_cast<std::size_t>(language)));
}

void Translator::use(Language language)
{
    if (std::exchange(m_language, language) != Language::English) {
        QCoreApplication::removeTranslator(&m_own);
        QCoreApplication::removeTranslator(&m_qt);
    }
    const QString code = qs(languageCodes[language]);
    QLocale::setDefault(QLocale(code));
    if (language == Language::English)
        return;
    // Qt ships no Vietnamese, so its buttons and dialogs have a catalogue of ours.
    const QString qtFolder = language == Language::Vietnamese ? QStringLiteral(":/i18n")
                                                              : QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    if (m_qt.load(QStringLiteral("qtbase_") + code, qtFolder))
        QCoreApplication::installTranslator(&m_qt);
    if (m_own.load(QStringLiteral(":/i18n/rigfit_") + code))
        QCoreApplication::installTranslator(&m_own);
}

std::optional<Language> languageIn(const QStringList& arguments)
{
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        if (arguments[index].section(u'=', 0, 0) == u"--language") {
            const QString code =
                arguments[index].contains(u'=') ? arguments[index].section(u'=', 1) : arguments.value(index + 1);
            return languageCodes.parse("--language", code.toStdString());
        }
    }
    return std::nullopt;
}

} // namespace rigfit
