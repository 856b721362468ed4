#include "app/gui/results/chartview.h"

#include "app/common/wording/tr.h"
#include "app/gui/dialogs/savechartdialog.h"
#include "app/gui/export/figurefile.h"
#include "app/gui/style/icons.h"
#include "app/gui/widgets/plaintext.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace rigfit {

ChartView::ChartView(const char* name) : m_copy(new QAction(this)), m_save(new QAction(this))
{
    setObjectName(name);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    m_copy->setShortcut(QKeySequence::Copy);
    m_copy->setShortcutContext(Qt::WidgetShortcut);
    addActions({m_copy, m_save});
    m_copy->setIcon(icon("clipboard", QPalette::PlaceholderText));
    m_save->setIcon(icon("download", QPalette::PlaceholderText));
    connect(m_copy, &QAction::triggered, this, &ChartView::copy);
    connect(m_save, &QAction::triggered, this, &ChartView::save);
}

void ChartView::show(Source source, Theme theme)
{
    m_source = std::move(source);
    m_colors = Colors::of(theme);
    Figure shown = m_source(m_colors);
    setAccessibleDescription(std::exchange(shown.subtitle, {}));
    if (m_isBrief)
        shown.footnote.clear();
    m_scene.show(std::move(shown), m_colors, size());
    if (accessibleName() != figure().title)
        setAccessibleName(figure().title);
    keepReadable();
    update();
}

void ChartView::retranslate()
{
    m_copy->setText(Tr::tr("Copy chart"));
    m_save->setText(Tr::tr("Save chart…"));
}

void ChartView::copy()
{
    if (m_source)
        QGuiApplication::clipboard()->setImage(renderImage(m_source(Colors::of(Theme::Light)), {}));
}

void ChartView::save()
{
    if (m_source)
        saveFigureAs(this, m_source, objectName());
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_source)
        m_scene.paint(painter);
    else
        painter.fillRect(rect(), palette().base());
    if (hasFocus()) {
        painter.setPen(palette().color(QPalette::Highlight));
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

void ChartView::resizeEvent(QResizeEvent* /*event*/)
{
    m_scene.resize(size());
    keepReadable();
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    QToolTip::showText(event->globalPosition().toPoint(), plainTip(m_scene.tipAt(event->position())), this);
}

/// A chart with many bars grows, and its tab scrolls, rather than overlap its labels.
void ChartView::keepReadable()
{
    constexpr int step = 20; // so that a drag does not change the layout at each step
    const int needed = static_cast<int>(std::ceil(m_scene.comfortableHeight() / step)) * step;
    if (m_source && isVisible() && needed != minimumHeight() && std::max(needed, minimumHeight()) >= height())
        setMinimumHeight(needed);
}

} // namespace rigfit
