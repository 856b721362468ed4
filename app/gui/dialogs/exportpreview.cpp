#include "app/gui/dialogs/exportpreview.h"

#include "app/gui/style/spacing.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace rigfit {
namespace {

constexpr int previewWidth = 560;

QPixmap pictureOfPage(const Drawing& drawing, int page, double pixelRatio)
{
    const double zoom = previewWidth / drawing.size.width();
    QPixmap picture((QSizeF(previewWidth, drawing.size.height() / drawing.pages * zoom) * pixelRatio).toSize());
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.scale(zoom, zoom);
    if (drawing.paintPage)
        drawing.paintPage(painter, page);
    else
        drawing.paint(painter);
    return picture;
}

} // namespace

ExportPreview::ExportPreview()
{
    setObjectName("preview");
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setBackgroundRole(QPalette::Midlight);
    setMinimumSize(previewWidth + 3 * space::section, 480);
}

void ExportPreview::showDrawing(const Drawing& drawing)
{
    auto* pages = new QWidget;
    auto* column = new QVBoxLayout(pages);
    column->setContentsMargins(space::section, space::section, space::section, space::section);
    column->setSpacing(space::section);
    for (int page = 0; page < drawing.pages; ++page) {
        auto* picture = new QLabel;
        picture->setObjectName("page");
        picture->setPixmap(pictureOfPage(drawing, page, devicePixelRatio()));
        column->addWidget(picture, 0, Qt::AlignHCenter);
    }
    column->addStretch();
    setWidget(pages);
}

void ExportPreview::showText(const QString& text)
{
    auto* label = new QLabel;
    label->setObjectName("previewText");
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setAlignment(Qt::AlignTop);
    label->setWordWrap(true);
    label->setMargin(space::section);
    label->setBackgroundRole(QPalette::Base);
    setWidget(label);
}

} // namespace rigfit
