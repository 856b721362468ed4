#pragma once

#include "app/common/tables/table.h"

namespace rigfit {

/// Unicode's category Cc, without looking it up for each letter of a long table.
constexpr bool isControl(QChar letter)
{
    return letter.unicode() < 0x20 || (letter.unicode() >= 0x7F && letter.unicode() < 0xA0);
}

QString toPlainText(const Table& table);

QString toMarkdown(const Table& table);

/// With a byte-order mark, without which Excel garbles Chinese and Vietnamese, and with numbers as programs write them.
QByteArray toCsv(const Table& table);

/// For the clipboard, with the decimal mark that a spreadsheet on this system expects.
QString toTabSeparated(const Table& table);

QString markdownEscaped(const QString& text);

} // namespace rigfit
