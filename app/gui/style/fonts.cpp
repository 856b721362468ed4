#include "app/gui/style/fonts.h"

#include <QGuiApplication>

#include <array>

namespace rigfit {

QFont productFont(QFont font)
{
    // Qt loads each family in turn until one has the glyph, so the Chinese face comes before the system's.
    font.setFamilies({QStringLiteral("Noto Sans"), QStringLiteral("Noto Sans CJK SC"), font.family(),
                      QStringLiteral("Microsoft YaHei UI"), QStringLiteral("PingFang SC")});
    // Unhinted, a text is as wide at any scale of export. The controls then also share the charts' loaded glyphs.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QFont bolded(QFont font)
{
    font.setBold(true);
    return font;
}

QFont typeFont(TypeSize size, bool bold)
{
    constexpr std::array factors{0.92, 1.0, 1.12, 1.5, 2.0};
    QFont font = QGuiApplication::font();
    font.setPointSizeF(font.pointSizeF() * factors.at(static_cast<std::size_t>(size)));
    font.setBold(bold);
    return font;
}

QFont pixelFont(int pixels, bool bold)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    return font;
}

} // namespace rigfit
