#include "app/gui/style/icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace rigfit {
namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(const char* name, QPalette::ColorRole role) : m_name(name), m_role(role) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_role); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QPalette colors = QApplication::palette();
        const QColor color =
            mode == QIcon::Disabled ? colors.color(QPalette::Disabled, QPalette::Text) : colors.color(m_role);
        return iconPixmap(m_name, color, std::min(size.width(), size.height()), 1);
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    const char* m_name;
    QPalette::ColorRole m_role;
};

} // namespace

QIcon icon(const char* name, QPalette::ColorRole role)
{
    return QIcon(new TintedIcon(name, role));
}

QPixmap iconPixmap(const char* name, const QColor& color, int side, double pixelRatio)
{
    const QString path = QStringLiteral(":/rigfit/icons/bootstrap/%1.svg").arg(QLatin1String(name));
    const QString key = path + color.name() + QStringLiteral(" %1 %2").arg(side).arg(pixelRatio);
    QPixmap picture;
    if (QFile file(path); !QPixmapCache::find(key, &picture) && file.open(QIODevice::ReadOnly)) {
        picture = QPixmap(QSize(side, side) * pixelRatio);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1())).render(&painter);
        painter.end();
        picture.setDevicePixelRatio(pixelRatio);
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

} // namespace rigfit
