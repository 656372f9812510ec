#include "render/LinkPainter.h"

#include "model/LinkFields.h"
#include "model/LinkGeometry.h"
#include "model/Palette.h"
#include "model/ShapeOutline.h"

#include <ranges>

namespace impetus {

namespace {

void drawWorldPolyline(const PaintContext& context, const std::vector<Vec2>& points)
{
    QPolygonF polyline;
    for (const Vec2 point : points)
        polyline << context.projection.mapToView(point);
    if (context.getViewRect().contains(polyline.boundingRect()) && !context.lowQuality)
        return context.painter.drawPolyline(polyline);
    for (const auto& [start, end] : polyline | std::views::pairwise)
        context.drawLine(QLineF(start, end));
}

/// The number of coils is constant, so that their spacing shows the extension.
void paintSpring(const PaintContext& context, const LinkState& link, bool isDetailed)
{
    const Vec2 span = link.points[1] - link.points[0];
    if (span == Vec2{})
        return;
    const double scale = context.projection.getPixelsPerMetre(link.points[0]);
    const double radius = std::clamp(0.07 * link.restLength * scale, 3.0, 12.0) / scale;
    const int coilCount = isDetailed ? qRound(std::clamp(0.75 * link.restLength / radius, 5.0, 18.0)) : 5;
    const Vec2 along = span / length(span);
    // A helix seen from slightly to one side, between two straight leads. A coarse one is a zigzag.
    const double lead = std::min(0.15 * link.restLength, 0.25 * length(span));
    const double tilt = isDetailed ? std::min(0.5 * radius, 0.2 * length(span)) : 0;
    const int stepCount = (2 * coilCount + 1) * (isDetailed ? 8 : 2);
    std::vector<Vec2> points{link.points[0]};
    for (int step = 0; step <= stepCount; ++step) {
        const double fraction = 1.0 * step / stepCount;
        const Vec2 phase = createUnitVector((2 * coilCount + 1) * std::numbers::pi * fraction);
        points.push_back(link.points[0] + radius * phase.y * perpendicular(along) +
                         (lead + fraction * (length(span) - 2 * lead - 2 * tilt) + tilt * (1 - phase.x)) * along);
    }
    points.push_back(link.points[1]);
    drawWorldPolyline(context, points);
}

/// An outlined bar, in the colour of the current pen.
void paintRod(const PaintContext& context, const LinkState& link, bool isDetailed)
{
    context.drawLine(link.points[0], link.points[1]);
    if (!isDetailed)
        return;
    context.painter.setPen(QPen(context.theme.gridLine, 2.6, Qt::SolidLine, Qt::FlatCap));
    context.drawLine(link.points[0], link.points[1]);
}

/// A slack rope is dashed, and each segment sags as a parabola that takes up its share of the excess length.
void paintRope(const PaintContext& context, const LinkDefinition& definition, const LinkState& link, const State& state)
{
    const double pathLength = computePathLength(definition, link, state);
    const bool isSlack = link.restLength > pathLength * (1 + 1e-4) &&
                         std::ranges::all_of(link.tensions, [](double tension) { return tension <= 0; });
    QPen pen = context.painter.pen();
    pen.setColor(context.theme.ensureContrast(QColor(palette::amber)));
    context.painter.setPen(pen);
    for (RopeWrap wrap : listRopeWraps(definition, link, state)) {
        wrap.circle.radius += 1 / context.projection.getPixelsPerMetre(wrap.circle.centre);
        drawWorldPolyline(context, sampleArc(wrap.circle, wrap.startAngle, wrap.sweepAngle));
    }
    constexpr int dashCount = 14;
    for (std::size_t i = 0; i + 1 < link.points.size(); i += 2) {
        const Vec2 span = link.points[i + 1] - link.points[i];
        if (!isSlack || span == Vec2{}) {
            context.drawLine(link.points[i], link.points[i + 1]);
            continue;
        }
        const double share = length(span) / pathLength;
        // Limited, because the camera does not fit the slack.
        const double depth =
            std::min(0.3 * length(span), share * std::sqrt(3 * (square(link.restLength) - square(pathLength))) / 4);
        const Vec2 sag = (span.x > 0 ? -depth : depth) / length(span) * perpendicular(span);
        const auto getPoint = [&](double fraction) {
            return link.points[i] + fraction * span + 4 * fraction * (1 - fraction) * sag;
        };
        for (int dash = 0; dash < dashCount; ++dash)
            context.drawLine(getPoint(1.0 * dash / dashCount), getPoint((dash + 0.6) / dashCount));
    }
}

/// Paints the groove of each pulley of `definition`, over its body.
void paintPulleyGrooves(const PaintContext& context, const LinkDefinition& definition, const State& state)
{
    const auto* rope = std::get_if<Rope>(&definition.type);
    context.painter.setPen(QPen(applyAlpha(context.theme.foreground, 0.55), 1));
    for (const Rope::Pulley& pulley : rope ? std::span(rope->pulleys) : std::span<const Rope::Pulley>()) {
        const BodyState& body = *state.findBody(pulley.body);
        const double radius = 0.8 * body.radius * context.projection.getPixelsPerMetre(body.position);
        context.painter.setBrush(Qt::NoBrush);
        if (radius < 2000)
            context.painter.drawEllipse(context.projection.mapToView(body.position), radius, radius);
    }
}

void paintRail(const PaintContext& context, const Prismatic& rail, Vec2 point)
{
    const Aabb visibleBounds = context.projection.getVisibleBounds();
    const double reach = length(point - visibleBounds.getCentre()) + visibleBounds.getMaxExtent();
    const Vec2 axis = createUnitVector(rail.axisAngle * radiansPerDegree);
    const Vec2 side = 3 / context.projection.getPixelsPerMetre(point) * perpendicular(axis);
    context.painter.setPen(QPen(applyAlpha(context.theme.secondaryForeground, 0.6), 1));
    for (const Vec2 offset : {side, -side})
        context.drawLine(point + offset - reach * axis, point + offset + reach * axis);
}

/// Marks a point of attachment: filled where it is fixed to the world, and square where it cannot turn.
void paintPin(const PaintContext& context, Vec2 position, double radius, bool isFixed, bool isSquare = false)
{
    const QPointF centre = context.projection.mapToView(position);
    if (!context.getViewRect().contains(centre))
        return;
    context.painter.setPen(QPen(context.theme.foreground, 1.5));
    context.painter.setBrush(isFixed ? context.theme.secondaryForeground : context.theme.background);
    const QRectF box(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    isSquare ? context.painter.drawRect(box) : context.painter.drawEllipse(box);
}

/// A joint may lie outside its bodies, so an arm leads to each.
void paintJoint(const PaintContext& context, const LinkDefinition& definition, Vec2 point, const State& state)
{
    context.painter.setPen(QPen(applyAlpha(context.theme.foreground, 0.45), 1.5));
    for (const BodyId id : listLinkedBodies(definition)) {
        if (const BodyState& body = *state.findBody(id);
            body.mass > 0 && (isLinkOfType<Weld>(definition) || length(point - body.position) > body.radius))
            context.drawLine(point, body.position);
    }
    const auto* hinge = std::get_if<Hinge>(&definition.type);
    const bool isDetailed = state.links.size() <= maxDetailedBodyCount;
    if (hinge && *hinge != Hinge())
        paintPin(context, point, 11, false); // the motor's housing
    paintPin(context, point, isDetailed ? 5 : 2, !definition.to.body, !hinge);
}

bool isLinkInFront(const LinkDefinition& link)
{
    return isLinkOfType<Hinge, Weld>(link) || (link.from.body && link.from.anchor) || (link.to.body && link.to.anchor);
}

} // namespace

void paintLinks(const PaintContext& context, const Snapshot& snapshot, bool isInFront)
{
    const State& state = snapshot.state;
    const bool isDetailed = state.links.size() <= maxDetailedBodyCount; // wide lines are several times slower
    const QColor lineColor = context.theme.ensureContrast(context.theme.secondaryForeground);
    for (const auto& [definition, link] : std::views::zip(snapshot.linkDefinitions, state.links)) {
        if (isInFront && isDetailed)
            paintPulleyGrooves(context, definition, state);
        if (link.points.empty() || isLinkInFront(definition) != isInFront)
            continue;
        const double width = isLinkOfType<Rod>(definition) ? 5.5 : isLinkOfType<Spring>(definition) ? 1.6 : 2.2;
        // With round caps, Qt would fill each line as a general path, which is several times slower.
        context.painter.setPen(QPen(lineColor, isDetailed ? width : 1, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        if (isLinkOfType<Spring>(definition)) {
            paintSpring(context, link, isDetailed);
        } else if (isLinkOfType<Rod>(definition)) {
            paintRod(context, link, isDetailed);
        } else if (isLinkOfType<Rope>(definition)) {
            paintRope(context, definition, link, state);
        } else if (const auto* rail = std::get_if<Prismatic>(&definition.type)) {
            paintRail(context, *rail, link.points[0]);
        } else if (isLinkOfType<Hinge, Weld>(definition)) {
            paintJoint(context, definition, link.points[0], state);
        }
        for (const auto& [endpoint, point] :
             {std::pair(definition.from, link.points.front()), std::pair(definition.to, link.points.back())}) {
            if (isDetailed && !link.tensions.empty() && endpoint.anchor)
                paintPin(context, point, endpoint.body ? 3 : 3.5, !endpoint.body);
        }
    }
}

} // namespace impetus
