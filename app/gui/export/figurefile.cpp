#include "app/gui/export/figurefile.h"

#include "app/gui/charts/figurescene.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace rigfit {
namespace {

constexpr int dotsPerInch = 96;

void paintOn(QPaintDevice& device, const Drawing& drawing)
{
    QPainter painter(&device);
    drawing.paint(painter);
}

void paintPages(QPdfWriter& pdf, const Drawing& drawing)
{
    if (!drawing.paintPage) {
        paintOn(pdf, drawing);
        return;
    }
    QPainter painter(&pdf);
    for (int page = 0; page < drawing.pages; ++page) {
        if (page > 0)
            pdf.newPage();
        drawing.paintPage(painter, page);
    }
}

/// Qt writes a name's control characters as they are, and XML 1.0 has no way to hold them.
QByteArray withXmlCharactersOnly(const QByteArray& xml)
{
    static const QRegularExpression forbidden(QStringLiteral(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])"));
    return QString::fromUtf8(xml).replace(forbidden, QChar(QChar::ReplacementCharacter)).toUtf8();
}

QImage renderImage(const Drawing& drawing, int scale)
{
    QImage image((drawing.size * scale).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(scale);
    image.fill(Qt::white);
    paintOn(image, drawing);
    return image;
}

} // namespace

FileType fileTypeOf(const QString& path)
{
    return fileExtensions.parse("--export", '.' + QFileInfo(path).suffix().toStdString());
}

Drawing drawingOf(std::span<const Figure> figures, const ExportStyle& style)
{
    const Colors colors = Colors::of(style.theme);
    std::vector<std::pair<std::shared_ptr<FigureScene>, double>> scenes;
    QSizeF whole(style.size.width(), 0);
    for (const Figure& figure : figures) {
        const auto scene = std::make_shared<FigureScene>();
        scene->show(figure, colors, style.size);
        const double height = std::max<double>(style.size.height(), std::ceil(scene->comfortableHeight()));
        scene->resize({whole.width(), height});
        scenes.emplace_back(scene, whole.height());
        whole.rheight() += height;
    }
    return {whole, figures.front().title, [scenes](QPainter& painter) {
                for (const auto& [scene, top] : scenes) {
                    painter.translate(0, top);
                    scene->paint(painter);
                    painter.translate(0, -top);
                }
            }};
}

QImage renderImage(const Figure& figure, const ExportStyle& style)
{
    return renderImage(drawingOf({&figure, 1}, style), style.scale);
}

QByteArray encode(const Drawing& drawing, FileType type, int scale)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (type == FileType::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(dotsPerInch);
        svg.setSize(drawing.size.toSize());
        svg.setViewBox(QRectF(QPointF(), drawing.size));
        svg.setTitle(QStringLiteral("RigFit")); // Qt 6.4 does not escape a title, so the user's text stays out of it
        svg.setDescription({});
        paintOn(svg, drawing);
    } else if (type == FileType::Pdf) {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(dotsPerInch);
        pdf.setPageSize(
            QPageSize(QSizeF(drawing.size.width(), drawing.size.height() / drawing.pages) * 72 / dotsPerInch,
                      QPageSize::Point, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        pdf.setTitle(drawing.title);
        pdf.setCreator(QStringLiteral("RigFit"));
        paintPages(pdf, drawing);
    } else {
        constexpr int quality = 70; // zlib's level 2, which loses nothing
        renderImage(drawing, scale).convertToFormat(QImage::Format_RGB32).save(&buffer, "PNG", quality);
    }
    return type == FileType::Svg ? withXmlCharactersOnly(buffer.data()) : buffer.data();
}

} // namespace rigfit
