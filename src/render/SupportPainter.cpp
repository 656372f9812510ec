#include "render/SupportPainter.h"

#include "model/LinkFields.h"
#include "model/ShapeOutline.h"
#include "model/SortedLookup.h"

#include <ranges>

namespace impetus {

namespace {

constexpr double bracketHeight = 16; // pixels

/// The offset from `point` to the nearest fixed surface, which is zero inside a fixed body. Empty beyond `maxDistance`.
std::optional<Vec2> findNearestSurface(const Snapshot& snapshot, bool hasFloor, Vec2 point, double maxDistance,
                                       std::optional<BodyId> ignoredBody = {})
{
    std::optional<Vec2> offset;
    if (hasFloor && point.y < maxDistance) {
        maxDistance = std::max(0.0, point.y);
        offset = Vec2{0, -maxDistance};
    }
    for (const auto& [body, state] : std::views::zip(snapshot.bodyDefinitions, snapshot.state.bodies)) {
        if (!body.isFixed || body.id == ignoredBody || length(point - state.position) > state.radius + maxDistance)
            continue;
        const auto getDistance = [&](Vec2 shift) { return computeSignedDistance(body, getPose(state), point + shift); };
        const double distance = getDistance({});
        const double step = 1e-4 * distance;
        if (distance <= 0)
            return Vec2{};
        if (distance < maxDistance) {
            maxDistance = distance;
            offset = -distance / step * Vec2{getDistance({step, 0}) - distance, getDistance({0, step}) - distance};
        }
    }
    return offset;
}

/// Paints a short wall through `centre`, whose hatched side faces the unit vector `normal`.
void paintWallPlate(const PaintContext& context, QPointF centre, QPointF normal, double halfWidth)
{
    const QPointF side = halfWidth * QPointF(normal.y(), -normal.x());
    const QLineF edge(centre - side, centre + side);
    paintHatching(context, edge);
    context.setPen(QPen(context.theme.secondaryForeground, 2, Qt::SolidLine, Qt::RoundCap));
    context.drawLine(edge);
}

/// Paints a triangle from `apex` to `apex + offset`, on a wall of its own if `hasPlate`.
void paintBracket(const PaintContext& context, QPointF apex, QPointF offset, bool hasPlate)
{
    const double height = std::hypot(offset.x(), offset.y());
    if (height < 2 || height > 2000)
        return;
    const double halfWidth = std::min(0.6 * height, 6 + 0.22 * height);
    const QPointF side = halfWidth / height * QPointF(offset.y(), -offset.x());
    context.setPen(QPen(context.theme.secondaryForeground, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    context.painter.setBrush(context.theme.floor);
    context.painter.drawPolygon(QPolygonF{apex, apex + offset + side, apex + offset - side});
    if (hasPlate)
        paintWallPlate(context, apex + offset, offset / height, halfWidth + 12);
}

/// The vector from the fixed `anchor` of `link` to its other end or its nearest pulley, at the start.
Vec2 findInitialSpan(const Snapshot& snapshot, const LinkDefinition& link, const Endpoint& anchor)
{
    const bool isFrom = &anchor == &link.from;
    Endpoint other = isFrom ? link.to : link.from;
    if (const auto* rope = std::get_if<Rope>(&link.type); rope && !rope->pulleys.empty())
        other = {(isFrom ? rope->pulleys.front() : rope->pulleys.back()).body};
    return (other.anchor ? *other.anchor : findSortedById(snapshot.bodyDefinitions, *other.body)->position) -
           *anchor.anchor;
}

/// A spring ends on a wall. A rope or a rod can swing, so it hangs from a bracket unless it starts upwards.
void paintAnchorSupport(const PaintContext& context, const Snapshot& snapshot, bool hasFloor,
                        const LinkDefinition& link, const Endpoint& anchor)
{
    const QPointF pixel = context.projection.mapToView(*anchor.anchor);
    const double pixelSize = 1 / context.projection.getPixelsPerMetre(*anchor.anchor);
    if (!context.getViewRect().contains(pixel) || findNearestSurface(snapshot, hasFloor, *anchor.anchor, 4 * pixelSize))
        return;
    const Vec2 span = findInitialSpan(snapshot, link, anchor);
    if (isLinkOfType<Spring>(link) && span != Vec2{})
        paintWallPlate(context, pixel, context.projection.projectDirection(-span / length(span)), 20);
    else
        paintBracket(context, pixel, {0, (span.y > std::abs(span.x) ? 0.7 : -0.7) * bracketHeight}, true);
}

/// The bracket stands on a fixed surface if one is near. Otherwise a pulley or a pendulum hangs from a ceiling.
void paintHingeSupport(const PaintContext& context, const Snapshot& snapshot, bool hasFloor, const BodyDefinition& body,
                       Vec2 initialPivot, Vec2 pivot)
{
    const QPointF pixel = context.projection.mapToView(pivot);
    if (!context.getViewRect().contains(pixel))
        return;
    const double scale = context.projection.getPixelsPerMetre(pivot);
    const Vec2 centreOffset = body.position - initialPivot;
    const bool isWheel = std::holds_alternative<Circle>(body.shape) && length(centreOffset) < 0.1 * body.getRadius();
    const bool isHanging = centreOffset.y < -0.05 * body.getRadius();
    const double maxDistance = (isWheel ? 2.5 : isHanging ? 0 : 0.6) * body.getRadius() + bracketHeight / scale;
    if (const std::optional<Vec2> offset = findNearestSurface(snapshot, hasFloor, pivot, maxDistance, body.id))
        return paintBracket(context, pixel, scale * context.projection.projectDirection(*offset), false);
    const double clearance = std::max(0.0, -scale * computeSignedDistance(body, getPose(body), initialPivot));
    paintBracket(context, pixel, {0, (isWheel || isHanging ? -1 : 1) * (clearance + bracketHeight)}, true);
}

} // namespace

void paintHatching(const PaintContext& context, const QLineF& edge, const QPolygonF& boundary)
{
    constexpr double strokeSpacing = 8;
    constexpr double depth = 7;
    const std::optional<QLineF> visibleEdge =
        clipLine(edge, context.getViewRect().adjusted(-depth, -depth, depth, depth));
    if (!visibleEdge || edge.length() < strokeSpacing)
        return;
    const QPointF along = (edge.p2() - edge.p1()) / edge.length();
    const QPointF stroke = depth * (QPointF(-along.y(), along.x()) - along);
    // The strokes are counted from the edge's first point, so that they move with it.
    const double phase = strokeSpacing - std::fmod(QLineF(edge.p1(), visibleEdge->p1()).length(), strokeSpacing);
    QList<QLineF> strokes;
    for (int index = 0; phase + index * strokeSpacing <= visibleEdge->length(); ++index) {
        const QPointF start = visibleEdge->p1() + (phase + index * strokeSpacing) * along;
        if (boundary.isEmpty() || boundary.containsPoint(start + stroke, Qt::OddEvenFill))
            strokes << QLineF(start, start + stroke);
    }
    context.painter.setPen(QPen(applyAlpha(context.theme.secondaryForeground, 0.75), 1));
    context.painter.drawLines(strokes);
}

void paintOutlineHatching(const PaintContext& context, const QPolygonF& outline)
{
    double doubleArea = 0; // positive if the outline runs clockwise on the screen
    for (qsizetype i = 0; i < outline.size(); ++i) {
        const QPointF next = outline[(i + 1) % outline.size()];
        doubleArea += outline[i].x() * next.y() - outline[i].y() * next.x();
    }
    for (qsizetype i = 0; i < outline.size(); ++i) {
        const QPointF next = outline[(i + 1) % outline.size()];
        paintHatching(context, doubleArea > 0 ? QLineF(outline[i], next) : QLineF(next, outline[i]), outline);
    }
}

void paintSupports(const PaintContext& context, const Snapshot& snapshot, bool hasFloor)
{
    if (snapshot.state.links.size() > maxDetailedBodyCount)
        return;
    const auto getBody = [&](BodyId id) -> const BodyDefinition& {
        return *findSortedById(snapshot.bodyDefinitions, id);
    };
    for (const auto& [link, state] : std::views::zip(snapshot.linkDefinitions, snapshot.state.links)) {
        for (const Endpoint* endpoint : {&link.from, &link.to}) {
            if (isLinkOfType<Spring, Rod, Rope>(link) && !endpoint->body && endpoint->anchor)
                paintAnchorSupport(context, snapshot, hasFloor, link, *endpoint);
        }
        if (isLinkOfType<Hinge>(link) && link.from.body && !state.points.empty() &&
            (!link.to.body || getBody(*link.to.body).isFixed)) {
            const BodyDefinition& body = getBody(*link.from.body);
            paintHingeSupport(context, snapshot, hasFloor, body, link.from.anchor.value_or(body.position),
                              state.points.back());
        }
        const auto* rope = std::get_if<Rope>(&link.type);
        for (const Rope::Pulley& pulley : rope ? std::span(rope->pulleys) : std::span<const Rope::Pulley>()) {
            if (const BodyDefinition& body = getBody(pulley.body); body.isFixed)
                paintHingeSupport(context, snapshot, hasFloor, body, body.position, body.position);
        }
    }
}

} // namespace impetus
