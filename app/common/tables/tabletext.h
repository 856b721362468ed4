#pragma once

#include "app/common/tables/table.h"

namespace rigfit {

QString toPlainText(const Table& table);

QString toMarkdown(const Table& table);

/// With a byte-order mark, without which Excel garbles Chinese and Vietnamese, and with numbers as programs write them.
QByteArray toCsv(const Table& table);

/// For the clipboard, with the decimal mark that a spreadsheet on this system expects.
QString toTabSeparated(const Table& table);

QString markdownEscaped(const QString& text);

} // namespace rigfit
