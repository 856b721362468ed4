#include "app/common/wording/details.h"

#include "app/common/wording/format.h"
#include "app/common/wording/settingwords.h"
#include "app/common/wording/tr.h"

#include <QRegularExpression>

namespace rigfit {
namespace {

struct DetailText {
    QString operator()(const std::string& text) const
    {
        constexpr qsizetype longest = 200;
        static const QRegularExpression controls(QStringLiteral("\\p{Cc}"));
        const QString shown = qs(text).replace(controls, QStringLiteral("?"));
        return shown.size() > longest ? shown.left(longest) + u'…' : shown;
    }
    QString operator()(const Input& input) const { return qs(optionOf(input.key)); }
    QString operator()(Count count) const { return Format::count(count); }
    QString operator()(double number) const { return Format::plain(number); }
    QString operator()(Bytes bytes) const { return Format().size(bytes); }
    QString operator()(Tokens tokens) const { return Format::tokens(tokens); }
};

} // namespace

QString filled(const QString& sentence, const std::vector<Detail>& details)
{
    const auto text = [&](std::size_t index) { return std::visit(DetailText(), details[index]); };
    switch (details.size()) {
    case 0: return sentence;
    case 1: return sentence.arg(text(0));
    case 2: return sentence.arg(text(0), text(1));
    default: return sentence.arg(text(0), text(1), text(2));
    }
}

} // namespace rigfit
