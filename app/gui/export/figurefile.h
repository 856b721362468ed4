#pragma once

#include "app/gui/figures/figure.h"
#include "app/gui/style/theme.h"

#include <QImage>

#include <span>

namespace rigfit {

enum class Paper : std::uint8_t { A4, Slides };
constexpr Names<Paper, 2> paperNames{{"a4", "slides"}};

struct ExportStyle {
    QSize size{960, 540}; ///< of one figure, in pixels at scale 1
    int scale = 2;        ///< of a PNG
    Theme theme = Theme::Light;
    Paper paper = Paper::A4; ///< of a report
};

constexpr QSize smallestFigure{420, 300};
constexpr QSize largestFigure{3000, 3000};
constexpr int largestScale = 3;

enum class FileType : std::uint8_t { Png, Svg, Pdf, Csv, Markdown };
constexpr Names<FileType, 5> fileTypeNames{{"PNG", "SVG", "PDF", "CSV", "Markdown"}};
constexpr Names<FileType, 5> fileExtensions{{".png", ".svg", ".pdf", ".csv", ".md"}};

/// By the extension.
FileType fileTypeOf(const QString& path);

/// A drawing of a fixed size, which can become any kind of picture.
struct Drawing {
    QSizeF size;
    QString title;
    std::function<void(QPainter&)> paint;
    int pages = 1; ///< of equal height, from the top. Only a PDF parts them
    /// Paints one of them at the origin. Without it, the drawing is one page.
    std::function<void(QPainter&, int)> paintPage;
};

/// One above the other. A figure with more bars than its height holds grows.
Drawing drawingOf(std::span<const Figure> figures, const ExportStyle& style);

QImage renderImage(const Figure& figure, const ExportStyle& style);
/// `type` is PNG, SVG or PDF.
QByteArray encode(const Drawing& drawing, FileType type, int scale);

} // namespace rigfit
