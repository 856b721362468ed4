#pragma once

#include "core/engine/usage.h"

#include <QColor>
#include <QPalette>

namespace rigfit {

enum class Theme : std::uint8_t { Light, Dark };
constexpr Names<Theme, 2> themeNames{{"light", "dark"}};

/// Series take Okabe and Ito's colours, which readers with any common colour blindness can tell apart.
struct Colors {
    QColor background;
    QColor text;
    QColor faintText;
    QColor grid;
    QColor weights;
    QColor cache;
    QColor overhead;
    QColor projector;
    QColor draft;
    QColor limit;

    static Colors of(Theme theme);
    QColor series(std::size_t index) const;
    QColor verdict(Verdict verdict) const;
};

QPalette paletteOf(Theme theme);

/// Black or white, whichever reads better on `fill`.
QColor inkOn(const QColor& fill);

} // namespace rigfit
