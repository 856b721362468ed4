#pragma once

#include "app/gui/export/figurefile.h"

#include <QScrollArea>

namespace rigfit {

/// Shows pages as they will be written, or a text file's content.
class ExportPreview : public QScrollArea {
public:
    ExportPreview();

    void showDrawing(const Drawing& drawing);
    void showText(const QString& text);
};

} // namespace rigfit
