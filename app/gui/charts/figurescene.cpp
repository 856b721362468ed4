#include "app/gui/charts/figurescene.h"

#include "app/gui/charts/annotations.h"

#include <QAreaSeries>
#include <QBarSet>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QHorizontalStackedBarSeries>
#include <QLegend>
#include <QLineSeries>
#include <QPainter>
#include <QValueAxis>

namespace rigfit {
namespace {

QString tipInPlot(const Figure& figure, const FigureLayout& layout, QPointF position)
{
    constexpr double reach = 9;
    for (const Mark& mark : figure.marks) {
        if (!mark.tip.isEmpty() && QLineF(layout.toPosition(mark.at), position).length() <= reach)
            return mark.tip;
    }
    const bool inPlot = layout.plot.adjusted(0, 0, 0, -1).contains(position);
    return inPlot && figure.tipAt ? figure.tipAt(layout.toValues(position)) : QString();
}

} // namespace

/// The chart is the plot area and nothing else.
class FigureScene::Series {
public:
    Series()
    {
        m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
        m_scene.addItem(m_chart);
        m_chart->legend()->hide();
        m_chart->setBackgroundVisible(false);
        for (const auto& [axis, side] : {std::pair(m_x, Qt::AlignBottom), std::pair(m_y, Qt::AlignLeft)}) {
            axis->setVisible(false);
            axis->setTickCount(2);
            m_chart->addAxis(axis, side);
        }
    }

    void show(const Figure& figure)
    {
        showBars(figure);
        showBand(figure.band);
        showCurves(figure.curves);
        m_x->setRange(figure.x.least, figure.x.most);
        if (figure.bars.empty())
            m_y->setRange(figure.y.least, figure.y.most);
        else
            m_y->setRange(-0.5, static_cast<double>(figure.bars.size()) - 0.5);
    }

    void paint(QPainter& painter, const QRectF& plot)
    {
        const QRectF own(QPointF(), plot.size());
        if (m_chart->plotArea() != own) {
            m_scene.setSceneRect(own); // or the scene measures all its items after each change
            m_chart->setGeometry(own);
            m_chart->setPlotArea(own);
        }
        if (m_bars) {
            constexpr double thickest = 44;
            const auto rows = static_cast<double>(m_bars->barSets().front()->count());
            m_bars->setBarWidth(std::min(0.78, thickest * rows / plot.height()));
        }
        m_chart->layout()->activate();
        const QMarginsF bleed(2, 2, 2, 2); // for the width of a line at the edge
        painter.setBrush(Qt::NoBrush);     // Qt Charts would fill a dashed line's path with it
        m_scene.render(&painter, plot + bleed, own + bleed, Qt::IgnoreAspectRatio);
    }

private:
    template <typename Kind>
    Kind* added(Kind* series)
    {
        m_chart->addSeries(series);
        series->attachAxis(m_x);
        series->attachAxis(m_y);
        return series;
    }

    static void setPoints(QLineSeries& series, const QList<QPointF>& points)
    {
        if (series.points() != points)
            series.replace(points);
    }

    void showBars(const Figure& figure)
    {
        const auto rows = static_cast<int>(figure.bars.size());
        const auto parts = static_cast<int>(figure.partColors.size());
        if (m_bars != nullptr && (m_bars->count() != parts || m_bars->barSets().front()->count() != rows)) {
            m_chart->removeSeries(m_bars);
            delete std::exchange(m_bars, nullptr);
        }
        if (rows == 0)
            return;
        if (!m_bars) {
            auto* series = new QHorizontalStackedBarSeries;
            for (int part = 0; part < parts; ++part) {
                auto* set = new QBarSet(QString());
                set->append(QList<qreal>(rows, 0));
                series->append(set);
            }
            m_bars = added(series);
        }
        for (int part = 0; part < parts; ++part) {
            QBarSet* set = m_bars->barSets().at(part);
            set->setBrush(figure.partColors[part]);
            set->setPen(Qt::NoPen);

            for (int row = 0; row < rows; ++row) {
                if (const double value = figure.bars[rows - 1 - row].parts[part]; set->at(row) != value)
                    set->replace(row, value);
            }
        }
    }

    void showBand(const std::optional<Band>& band)
    {
        if (band && !m_band) {
            auto* area = new QAreaSeries;
            area->setUpperSeries(new QLineSeries(area));
            area->setLowerSeries(new QLineSeries(area));
            m_band = added(area);
            m_band->setPen(Qt::NoPen);
        }
        if (m_band)
            m_band->setVisible(band.has_value());
        if (band) {
            setPoints(*m_band->upperSeries(), band->upper);
            setPoints(*m_band->lowerSeries(), band->lower);
            m_band->setBrush(band->color);
        }
    }

    void showCurves(const std::vector<Curve>& curves)
    {
        while (m_curves.size() < curves.size())
            m_curves.push_back(added(new QLineSeries));
        for (std::size_t index = 0; index < m_curves.size(); ++index) {
            QLineSeries* series = m_curves[index];
            series->setVisible(index < curves.size());
            if (index >= curves.size())
                continue;
            series->setPen(penFor(curves[index].color, curves[index].stroke));
            setPoints(*series, curves[index].points);
        }
    }

    QGraphicsScene m_scene;
    QChart* m_chart = new QChart;
    QValueAxis* m_x = new QValueAxis;
    QValueAxis* m_y = new QValueAxis;
    QHorizontalStackedBarSeries* m_bars = nullptr;
    QAreaSeries* m_band = nullptr;
    std::vector<QLineSeries*> m_curves;
};

FigureScene::FigureScene() = default;

FigureScene::~FigureScene() = default;

void FigureScene::show(Figure figure, const Colors& colors, QSizeF size)
{
    m_figure = std::move(figure);
    m_colors = colors;
    if (!m_series)
        m_series = std::make_unique<Series>();
    m_series->show(m_figure);
    if (m_figure.below) {
        if (!m_seriesBelow)
            m_seriesBelow = std::make_unique<Series>();
        m_seriesBelow->show(*m_figure.below);
    }
    resize(size);
}

void FigureScene::resize(QSizeF size)
{
    if (m_series)
        m_layout.emplace(m_figure, size);
}

void FigureScene::paint(QPainter& painter)
{
    if (!m_series)
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    Annotations(m_figure, *m_layout, m_colors).paintFrame(painter);
    paintPlot(painter, m_figure, *m_layout, *m_series);
    if (m_figure.below)
        paintPlot(painter, *m_figure.below, m_layout->ofPlotBelow(), *m_seriesBelow);
    painter.restore();
}

void FigureScene::paintPlot(QPainter& painter, const Figure& figure, const FigureLayout& layout, Series& series) const
{
    const Annotations annotations(figure, layout, m_colors);
    annotations.paintBehind(painter);
    series.paint(painter, layout.plot);
    annotations.paintOver(painter);
}

QString FigureScene::tipAt(QPointF position) const
{
    if (!m_layout)
        return {};
    return m_figure.below && m_layout->plotBelow.contains(position)
               ? tipInPlot(*m_figure.below, m_layout->ofPlotBelow(), position)
               : tipInPlot(m_figure, *m_layout, position);
}

} // namespace rigfit
