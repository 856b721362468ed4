#include "app/common/tables/tabletext.h"

#include "core/base/parallel.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <numeric>
#include <utility>

namespace rigfit {
namespace {

QString oneLine(QString text)
{
    const auto breaksLine = [](QChar letter) {
        return isControl(letter) || letter == QChar::LineSeparator || letter == QChar::ParagraphSeparator;
    };
    if (std::ranges::any_of(std::as_const(text), breaksLine))
        std::ranges::replace_if(text, breaksLine, u' ');
    return text;
}

/// A terminal gives a Chinese character two columns.
qsizetype terminalWidth(const QString& text)
{
    return text.size() + std::ranges::count_if(text, [](QChar letter) {
               const char16_t code = letter.unicode();
               return (code >= 0x2E80 && code <= 0xA4CF) || (code >= 0xFF00 && code <= 0xFF60);
           });
}

/// A spreadsheet would run text that starts like a formula.
QString asSpreadsheetText(const QString& text, QChar separator)
{
    QString safe = oneLine(text);
    if (const QString start = safe.trimmed().left(1); !start.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(start))
        safe.prepend(u'\'');
    if (safe.contains(separator) || safe.contains(u'"') || safe.contains(u';'))
        safe = u'"' + safe.replace(u'"', QStringLiteral("\"\"")) + u'"';
    return safe;
}

QString separated(const Table& table, QChar separator, QLocale locale)
{
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const auto line = [&](const auto& textOf) {
        QStringList texts;
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            if (table.columns[column].kind != ColumnKind::Range)
                texts << textOf(column);
        }
        return QString(texts.join(separator) + QStringLiteral("\r\n"));
    };
    QString text =
        line([&](std::size_t column) { return asSpreadsheetText(table.columns[column].fullTitle(), separator); });
    for (const std::vector<Cell>& row : table.rows) {
        text += line([&](std::size_t column) {
            const Cell& cell = row[column];
            return cell.number ? locale.toString(*cell.number, 'f', cell.decimals)
                               : asSpreadsheetText(cell.text, separator);
        });
    }
    return text;
}

/// The titles, then the rows, of the columns that a reader is shown.
std::vector<QStringList> shownTexts(const Table& table)
{
    const std::vector<std::size_t> columns = table.shownColumns();
    return madeInParallel(table.rows.size() + 1, [&](std::size_t line) {
        QStringList texts;
        texts.reserve(std::ssize(columns));
        for (const std::size_t column : columns)
            texts << (line == 0 ? table.columns[column].fullTitle() : oneLine(table.rows[line - 1][column].shown()));
        return texts;
    });
}

} // namespace

QString toPlainText(const Table& table)
{
    const std::vector<std::size_t> columns = table.shownColumns();
    const std::vector<QStringList> lines = shownTexts(table);
    QList<qsizetype> widths(std::ssize(columns));
    for (const QStringList& line : lines) {
        for (qsizetype column = 0; column < line.size(); ++column)
            widths[column] = std::max(widths[column], terminalWidth(line[column]));
    }
    constexpr qsizetype gap = 2;
    QString text = table.title.isEmpty() ? QString() : oneLine(table.title) + QStringLiteral("\n\n");
    text.reserve(text.size() + std::ssize(lines) * std::accumulate(widths.begin(), widths.end(), gap * widths.size()));
    for (const QStringList& line : lines) {
        for (qsizetype column = 0; column < line.size(); ++column) {
            const qsizetype padding = widths[column] - terminalWidth(line[column]);
            const qsizetype onLeft = table.columns[columns[column]].isNumeric() ? padding : 0;
            text.resize(text.size() + onLeft, u' ');
            text += line[column];
            text.resize(text.size() + padding - onLeft + gap, u' ');
        }
        while (text.endsWith(u' '))
            text.chop(1);
        text += u'\n';
    }
    return table.notes.isEmpty() ? text : text + u'\n' + table.notes.join(u'\n') + u'\n';
}

QString toMarkdown(const Table& table)
{
    const auto row = [](const QStringList& cells) {
        return QStringLiteral("| %1 |\n").arg(cells.join(QStringLiteral(" | ")));
    };
    QStringList rule;
    for (const std::size_t column : table.shownColumns())
        rule << (table.columns[column].isNumeric() ? QStringLiteral("--:") : QStringLiteral("---"));

    QString text = table.title.isEmpty() ? QString() : markdownEscaped(table.title) + QStringLiteral("\n\n");
    for (QStringList& line : shownTexts(table)) {
        std::ranges::transform(line, line.begin(), markdownEscaped);
        text += row(line) + (rule.isEmpty() ? QString() : row(std::exchange(rule, {})));
    }
    for (const QString& note : table.notes)
        text += u'\n' + markdownEscaped(note) + u'\n';
    return text;
}

QByteArray toCsv(const Table& table)
{
    return (QChar(QChar::ByteOrderMark) + separated(table, u',', QLocale::c())).toUtf8();
}

QString toTabSeparated(const Table& table)
{
    return separated(table, u'\t', QLocale::system());
}

QString markdownEscaped(const QString& text)
{
    // An underscore between letters, as in Q4_K_M, starts no emphasis.
    static const QRegularExpression marks(
        QStringLiteral(R"(([\\`*\[\]<>|~#&$]|(?<![^\W_])_|_(?![^\W_])|^[-+=]|(?<=^\d)\.(?= )))"));
    return oneLine(text).trimmed().replace(marks, QStringLiteral("\\\\1"));
}

} // namespace rigfit
