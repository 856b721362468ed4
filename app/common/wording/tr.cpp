#include "app/common/wording/tr.h"

#include <QLocale>
#include <QTranslator>

namespace {

struct EnglishPlurals : QTranslator {
    EnglishPlurals() { std::ignore = load(QStringLiteral(":/i18n/rigfit_en")); }
};

} // namespace

QString Tr::tr(const char* text, std::nullptr_t, int count)
{
    if (QLocale().language() != QLocale::English)
        return QCoreApplication::translate("Tr", text, nullptr, count);
    static const EnglishPlurals plurals;
    const QByteArray form = plurals.translate("Tr", text, nullptr, count).toUtf8();
    return QCoreApplication::translate("Tr", form.isEmpty() ? text : form.constData(), nullptr, count);
}
