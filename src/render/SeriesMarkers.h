#pragma once

#include <QGraphicsItem>

#include <functional>
#include <set>
#include <vector>

namespace impetus {

inline constexpr int markerShapeCount = 12;

/// Paints one of the marker shapes, which distinguish curves independently of colour. Dash patterns are not used
/// because Qt draws them 100 times slower than solid lines.
void paintMarker(QPainter& painter, QPointF centre, double radius, int shape, const QColor& color,
                 const QColor& background);

/// Paints a few markers along each curve of a chart.
class SeriesMarkers : public QGraphicsItem {
public:
    struct Curve {
        QList<QPointF> points; ///< As fractions of the plot's width and height.
        bool isSortedByX = true;
        int shape = 0;
        QColor color;
    };

    explicit SeriesMarkers(std::function<QRectF()> getPlotArea) : getPlotArea_(std::move(getPlotArea)) {}

    void setCurves(const std::vector<Curve>& curves, double radius, const QColor& background);
    /// The shapes of the displayed markers.
    std::set<int> getShapes() const;

    QRectF boundingRect() const override { return {0, 0, 1e5, 1e5}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    std::function<QRectF()> getPlotArea_;
    std::vector<Curve> markers_;
    double radius_ = 0;
    QColor background_;
};

} // namespace impetus
