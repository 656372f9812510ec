#pragma once

#include "render/AxisTitle.h"
#include "render/ChartHeader.h"
#include "render/SeriesMarkers.h"
#include "run/TimeSeriesRecorder.h"

#include <QGraphicsScene>

#include <set>

class QCategoryAxis;
class QChart;
class QXYSeries;

namespace impetus {

/// One chart, in a scene of its own, for the window and for exports. It is the only class that uses Qt Charts.
class ChartFigure {
public:
    /// The user's zoom range and hidden series.
    struct View {
        std::optional<Aabb> zoom; ///< In axis coordinates: SI units, or their logarithm on a logarithmic axis.
        std::set<std::string> hiddenKeys;

        bool isHidden(const Series& series) const;
    };
    struct Style {
        const Theme* theme = &Theme::getLightTheme();
        QSizeF size{400, 300};
        int fontPixelSize = 12;
        double lineWidth = 2;
        double reservedWidth = 0;   ///< Width right of the title, for buttons.
        double samplesPerPixel = 1; ///< Curve resolution, in points per unit of `size`.

        bool operator==(const Style&) const = default;
    };

    ChartFigure();

    void setPlot(Plot plot, const View& view, const Style& style);

    QGraphicsScene& getScene() { return scene_; }
    const ChartHeader& getHeader() const { return *header_; }
    const SeriesMarkers& getMarkers() const { return *markers_; }
    /// Its points are in axis coordinates: those of the secondary axis are divided by `getYScale`.
    const Plot& getPlot() const { return plot_; }
    double getYScale(const Series& series) const { return series.usesSecondaryAxis ? secondaryScale_ : 1; }
    const Aabb& getRange() const { return range_; }
    QRectF getPlotArea() const;
    Vec2 mapToAxes(QPointF point) const;
    QPointF mapFromAxes(Vec2 axisPoint) const;

    /// Each visible series' value at the x coordinate of `point`, as lines of plain text.
    QStringList formatReadout(QPointF point) const;

    /// The points passed to Qt Charts for the series `key`, in axis coordinates.
    QList<QPointF> getDrawnPoints(const std::string& key) const;
    QList<QPen> getDrawnPens() const;

private:
    struct AxisState {
        QCategoryAxis* axis = nullptr;
        AxisTitle* titleItem = nullptr;
        Range range;
        double step = 0;
        Unit unit;
        QString title;
    };

    void applyStyle();
    Aabb computeAutoRange() const;
    void updateAxis(AxisState& axisState, const Axis& axis, Range range, double step);
    void drawSeries();
    void scaleSecondarySeries();
    void assignMarkerShapes();
    std::optional<int> findMarkerShape(const Series& series) const;
    ChartHeader::Content createHeaderContent() const;
    QXYSeries* getOrCreateSeries(const Series& series);

    QGraphicsScene scene_;
    QChart* chart_;
    ChartHeader* header_;
    SeriesMarkers* markers_;
    AxisState xAxis_;
    AxisState yAxis_;
    AxisState secondaryAxis_;
    double secondaryScale_ = 1;               ///< The value on the secondary axis at the height of 1 on the primary.
    std::map<std::string, int> markerShapes_; ///< By Series::key.
    std::map<std::string, QXYSeries*> series_;
    Plot plot_;
    View view_;
    Style style_;
    Aabb range_;
};

} // namespace impetus
