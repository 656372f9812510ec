#include "render/SeriesMarkers.h"

#include "physics/Vec2.h"

#include <QPainter>

#include <array>
#include <numbers>

namespace impetus {

void paintMarker(QPainter& painter, QPointF centre, double radius, int shape, const QColor& color,
                 const QColor& background)
{
    struct MarkerPolygon {
        int vertexCount;
        double rotationTurns; ///< Angle of the first vertex.
        double scale;
    };
    static constexpr std::array<MarkerPolygon, 6> polygons{
        {{16, 0, 1}, {4, 0.125, 1.25}, {3, 0.75, 1.45}, {4, 0, 1.3}, {3, 0.25, 1.45}, {3, 0, 1.45}}};
    const MarkerPolygon& polygon = polygons[shape % polygons.size()];
    const bool hollow = (shape + shape / polygons.size()) % 2 == 1;
    QPolygonF vertices;
    for (int i = 0; i < polygon.vertexCount; ++i) {
        const Vec2 direction = createUnitVector(2 * std::numbers::pi *
                                                (polygon.rotationTurns + static_cast<double>(i) / polygon.vertexCount));
        vertices << centre + radius * polygon.scale * QPointF(direction.x, direction.y);
    }
    painter.setPen(QPen(color, radius / 2.2, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(hollow ? background : color);
    painter.drawPolygon(vertices);
}

void SeriesMarkers::setCurves(const std::vector<Curve>& curves, double radius, const QColor& background)
{
    constexpr int markersPerCurve = 3;
    radius_ = radius;
    background_ = background;
    markers_.clear();
    for (const Curve& curve : curves) {
        const QList<QPointF>& line = curve.points;
        if (line.isEmpty())
            continue;
        QList<QPointF>& positions = markers_.emplace_back(Curve{{}, true, curve.shape, curve.color}).points;
        for (int i = 0; i < markersPerCurve; ++i) {
            // Offset by `curve.shape`, so that the markers of coincident curves do not overlap.
            const double fraction = (i + std::fmod(0.3 + 0.382 * curve.shape, 1)) / markersPerCurve;
            const auto next = std::ranges::lower_bound(line, fraction, {}, &QPointF::x);
            if (!curve.isSortedByX)
                positions << line[static_cast<qsizetype>(fraction * line.size())];
            else if (next != line.begin() && next != line.end())
                positions
                    << QLineF(*(next - 1), *next).pointAt((fraction - (next - 1)->x()) / (next->x() - (next - 1)->x()));
        }
        if (positions.isEmpty())
            positions << line.back();
    }
    update();
}

std::set<int> SeriesMarkers::getShapes() const
{
    std::set<int> result;
    for (const Curve& curve : markers_)
        result.insert(curve.shape);
    return result;
}

void SeriesMarkers::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    const QRectF area = getPlotArea_();
    for (const Curve& curve : markers_) {
        for (const QPointF normalizedPoint : curve.points)
            paintMarker(*painter,
                        area.bottomLeft() +
                            QPointF(normalizedPoint.x() * area.width(), -normalizedPoint.y() * area.height()),
                        radius_, curve.shape, curve.color, background_);
    }
}

} // namespace impetus
