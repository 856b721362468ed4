#include "app/gui/style/theme.h"

namespace rigfit {

Colors Colors::of(Theme theme)
{
    const bool dark = theme == Theme::Dark;
    return {.background = dark ? 0x1E2126 : 0xFFFFFF,
            .text = dark ? 0xE8EAED : 0x1B1F24,
            .faintText = dark ? 0xA9B0BA : 0x57606A,
            .grid = dark ? 0x363B43 : 0xE3E6EA,
            .weights = dark ? 0x3D9BDB : 0x0072B2,
            .cache = 0xE69F00,
            .overhead = dark ? 0x7D8590 : 0xAEB4BC,
            .projector = 0x009E73,
            .draft = 0xCC79A7,
            .limit = dark ? 0xFF7B54 : 0xC2410C};
}

QColor Colors::series(std::size_t index) const
{
    const std::array<QColor, 8> all{weights,          cache, projector,       draft, QColor(0x56B4E9),
                                    QColor(0xD55E00), text,  QColor(0xA39A1F)};
    return all.at(index % all.size());
}

QColor Colors::verdict(Verdict verdict) const
{
    const bool dark = background.lightness() < 128;
    if (verdict == Verdict::Fits)
        return dark ? 0x4CC9A0 : 0x007A59;
    if (verdict == Verdict::Tight)
        return dark ? 0xF0B429 : 0x9A6700;
    return limit;
}

QPalette paletteOf(Theme theme)
{
    const Colors colors = Colors::of(theme);
    const bool dark = theme == Theme::Dark;
    QPalette palette(dark ? QColor(0x31363E) : QColor(Qt::white), dark ? QColor(0x272B32) : QColor(0xF2F4F7));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, QColor(0x8A919A));
    }
    palette.setColor(QPalette::Base, colors.background);
    palette.setColor(QPalette::ToolTipBase, colors.background);
    palette.setColor(QPalette::AlternateBase, dark ? QColor(0x272B32) : QColor(0xF5F7F9));
    palette.setColor(QPalette::Mid, dark ? QColor(0x565E69) : QColor(0xC3C9D1)); // outlines
    palette.setColor(QPalette::Midlight, colors.grid);
    palette.setColor(QPalette::PlaceholderText, colors.faintText);
    palette.setColor(QPalette::Highlight, QColor(0x0072B2));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, dark ? QColor(0x6CB8EC) : colors.weights);
    return palette;
}

QColor inkOn(const QColor& fill)
{
    return qGray(fill.rgb()) < 125 ? Qt::white : Qt::black;
}

} // namespace rigfit
