#include "app/gui/export/markdown.h"

#include "app/common/storage/files.h"
#include "app/common/tables/tabletext.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QUrl>

namespace rigfit {
namespace {

/// Nobody was asked about this name, so another file that has it stays. Returns the name that the picture got.
QString writePicture(const QString& wanted, const QByteArray& picture)
{
    const QString path = unusedPath(wanted, [&](const QString& taken) {
        QFile file(taken);
        return file.size() == picture.size() && file.open(QIODevice::ReadOnly) && file.readAll() == picture;
    });
    if (!QFileInfo::exists(path))
        writeFile(path, picture);
    return QFileInfo(path).fileName();
}

} // namespace

QString markdownOf(const Report& report, const std::function<QString(const Figure&, int)>& pictureOf)
{
    QStringList blocks{QStringLiteral("# ") + markdownEscaped(report.title), markdownEscaped(report.subtitle)};
    int pictures = 0;
    for (const Section& section : report.sections) {
        if (!section.heading.isEmpty())
            blocks << QStringLiteral("## ") + markdownEscaped(section.heading);
        std::ranges::transform(section.paragraphs, std::back_inserter(blocks), markdownEscaped);
        for (const Figure& figure : section.figures)
            blocks << QStringLiteral("![%1](%2)")
                          .arg(markdownEscaped(figure.title),
                               QString::fromUtf8(QUrl::toPercentEncoding(pictureOf(figure, ++pictures))));
        for (const Table& table : section.tables)
            blocks << toMarkdown(table).trimmed();
    }
    blocks.removeAll(QString());
    return blocks.join(QStringLiteral("\n\n")) + u'\n';
}

void writeMarkdown(const QString& path, const Report& report, const ExportStyle& style)
{
    const QFileInfo file(path);
    const auto pictureOf = [&](const Figure& figure, int number) {
        return writePicture(file.dir().filePath(file.completeBaseName() + QStringLiteral("-chart-%1.png").arg(number)),
                            encode(drawingOf({&figure, 1}, style), FileType::Png, style.scale));
    };
    writeFile(path, markdownOf(report, pictureOf).toUtf8());
}

} // namespace rigfit
