#include "render/ShapePainter.h"

#include "model/ShapeOutline.h"
#include "model/SortedLookup.h"
#include "render/SpriteBatch.h"
#include "render/SupportPainter.h"
#include "render/TexturePainter.h"

#include <QPaintEngine>

#include <ranges>

namespace impetus {

namespace {

constexpr double pointRadius = 7; // pixels
constexpr std::size_t maxOutlinedBodyCount = 300;

double getPixelRadius(const Projection& projection, const BodyDefinition& body)
{
    const auto* circle = std::get_if<Circle>(&body.shape);
    return circle ? std::max(1.0, circle->radius * projection.getPixelsPerMetre(body.position)) : pointRadius;
}

QPolygonF projectOutline(const Projection& projection, const BodyDefinition& body, const Pose& pose)
{
    QPolygonF outline;
    for (const Vec2 point : createOutline(body, pose))
        outline << projection.mapToView(point);
    return outline;
}

/// Paints a ball shaded, a disc flat and a hoop hollow, each with a radius that shows its rotation. The current pen
/// draws the outline.
void paintCircle(const PaintContext& context, const BodyDefinition& body, const BodyState& state, const QColor& color)
{
    using enum Circle::MassDistribution;
    const Circle::MassDistribution distribution = std::get<Circle>(body.shape).massDistribution;
    const QPointF centre = context.projection.mapToView(state.position);
    const double radius = getPixelRadius(context.projection, body);
    QPainter& painter = context.painter;
    const QPen outlinePen = painter.pen();
    if (distribution == Ball && !body.isFixed) {
        paintSphere(context, centre, radius, mixColors(color, painter.brush().color(), 0.55F), 0.5);
        painter.setBrush(Qt::NoBrush);
    } else if (distribution == Hoop) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(color, 0.18 * radius));
        painter.drawEllipse(centre, 0.91 * radius, 0.91 * radius);
    }
    painter.setPen(outlinePen);
    painter.drawEllipse(centre, radius, radius);
    if (body.isFixed)
        return;
    const QPointF spoke =
        radius * context.projection.projectDirection(createUnitVector(state.angle * radiansPerDegree));
    if (context.lowQuality)
        painter.setPen(QPen(distribution == Hoop ? color : context.theme.foreground, 1));
    context.drawLine(QLineF(centre, centre + 0.97 * spoke));
}

} // namespace

void paintRigidBody(const PaintContext& context, const BodyDefinition& body, const BodyState& state,
                    const Experiment& experiment)
{
    const Theme& theme = context.theme;
    const BodyAppearance& appearance = experiment.getBodyAppearance(body.id);
    const bool isNeutral = body.isFixed && !appearance.color;
    const QColor color = isNeutral ? theme.secondaryForeground : QColor(experiment.getBodyColor(body.id));
    // A pale fill keeps the arrows on a body legible. A body of a crowd has neither arrows nor an outline.
    const bool isPlain = context.lowQuality && !body.isFixed && experiment.scene.bodies.size() > maxOutlinedBodyCount;
    const bool isSolid = isPlain || std::holds_alternative<Point>(body.shape);
    const double lineWidth = std::holds_alternative<Track>(body.shape) ? 3 : context.lowQuality ? 1 : 1.6;
    context.painter.setBrush(isNeutral ? theme.floor : mixColors(color, theme.background, isSolid ? 0 : 0.72F));
    if (isPlain)
        context.painter.setPen(Qt::NoPen);
    else
        context.setPen(QPen(color, lineWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (!std::holds_alternative<Circle>(body.shape))
        drawShape(context, body, getPose(state));
    else if (const double radius = getPixelRadius(context.projection, body);
             appearance.texture != Texture::None && radius < 10'000)
        paintTexture(context, appearance.texture, context.projection.mapToView(state.position), radius, state.angle);
    else
        paintCircle(context, body, state, color);
    if (body.isFixed && !std::holds_alternative<Track>(body.shape) &&
        experiment.scene.bodies.size() <= maxOutlinedBodyCount)
        paintOutlineHatching(context, projectOutline(context.projection, body, getPose(state)));
}

void drawShape(const PaintContext& context, const BodyDefinition& body, const Pose& pose)
{
    const QPolygonF outline = projectOutline(context.projection, body, pose);
    if (outline.isEmpty()) {
        const double radius = getPixelRadius(context.projection, body);
        context.painter.drawEllipse(context.projection.mapToView(pose.position), radius, radius);
    } else if (std::holds_alternative<Track>(body.shape)) {
        context.painter.drawPolyline(outline);
    } else {
        context.painter.drawPolygon(outline);
    }
}

void paintRigidBodies(const PaintContext& context, const Snapshot& snapshot, bool paintsFixedBodies)
{
    constexpr double maxSpriteRadius = 8; // pixels; a smaller circle is too small to show its rotation
    const Projection& projection = context.projection;
    const bool isLargeSystem = snapshot.state.bodies.size() > maxOutlinedBodyCount;
    const PaintContext bodyContext{context.painter, projection, context.theme, context.lowQuality || isLargeSystem};
    std::optional<SpriteBatch> spriteBatch;
    if (isLargeSystem && !paintsFixedBodies && context.painter.paintEngine()->type() == QPaintEngine::Raster)
        spriteBatch.emplace(context);
    const Aabb visibleBounds =
        projection.getVisibleBounds().getInflated(pointRadius / projection.getPixelsPerMetre(Vec2{}));
    for (const auto& [body, state] : std::views::zip(snapshot.bodyDefinitions, snapshot.state.bodies)) {
        if (body.isFixed != paintsFixedBodies || !visibleBounds.getInflated(state.radius).contains(state.position))
            continue;
        if (const double radius = getPixelRadius(projection, body);
            spriteBatch && std::holds_alternative<Circle>(body.shape) && radius < maxSpriteRadius)
            spriteBatch->paintSprite(projection.mapToView(state.position), radius,
                                     snapshot.experiment->getBodyColor(body.id));
        else
            paintRigidBody(bodyContext, body, state, *snapshot.experiment);
    }
    if (spriteBatch)
        spriteBatch->flushBatch();
}

void paintSelectionOutlines(const PaintContext& context, const Snapshot& snapshot)
{
    const std::vector<BodyId>& selectedIds = snapshot.experiment->selectedBodyIds;
    context.painter.setBrush(Qt::NoBrush);
    for (const BodyId id : selectedIds) {
        const BodyState* state = snapshot.state.findBody(id);
        if (!state)
            continue;
        // A dotted line that is far longer than the view is very slow.
        const bool isDotted =
            id != selectedIds[0] && state->radius * context.projection.getPixelsPerMetre(state->position) < 2000;
        QPen pen(applyAlpha(context.theme.accent, 0.4), 9, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
        if (isDotted)
            pen.setDashPattern({0.9, 0.45});
        context.painter.setPen(pen);
        drawShape(context, *findSortedById(snapshot.bodyDefinitions, id), getPose(*state));
    }
}

std::vector<ProjectedBody> projectRigidBodies(const Projection& projection, const Snapshot& snapshot)
{
    constexpr double maxLabelDistance = 40; // pixels; the bounding circle of a beam is far from most of it
    const Experiment& experiment = *snapshot.experiment;
    std::vector<ProjectedBody> bodies;
    if (snapshot.state.bodies.size() > maxDetailedBodyCount && experiment.selectedBodyIds.empty())
        return bodies;
    for (const BodyState* state : getDisplayedBodies(experiment, snapshot.state, maxDetailedBodyCount)) {
        ProjectedBody& body = bodies.emplace_back(projectBody(projection, experiment, *state));
        const Shape& shape = findSortedById(snapshot.bodyDefinitions, state->id)->shape;
        if (!std::holds_alternative<Circle>(shape))
            body.radius = std::min(body.radius, maxLabelDistance);
        if (const auto* block = std::get_if<Block>(&shape)) // its marker must fit a thin block
            body.radius = std::min(body.radius, pointRadius + std::min(block->width, block->height) *
                                                                  projection.getPixelsPerMetre(state->position));
    }
    return bodies;
}

const BodyState* findRigidBodyAt(const Projection& projection, const Snapshot& snapshot, QPointF pixel,
                                 double hitRadius)
{
    const Vec2 point = projection.mapToPlane(pixel).value_or(Vec2{});
    const double scale = projection.getPixelsPerMetre(point);
    const BodyState* nearest = nullptr;
    std::pair minRank(hitRadius, false); // at equal distance, a movable body is on top
    for (const auto& [body, state] : std::views::zip(snapshot.bodyDefinitions, snapshot.state.bodies)) {
        const double padding = std::holds_alternative<Point>(body.shape) ? pointRadius : 0;
        if (scale * (length(point - state.position) - state.radius) > hitRadius + padding)
            continue;
        const std::pair rank(std::max(0.0, scale * computeSignedDistance(body, getPose(state), point) - padding),
                             body.isFixed);
        if (rank <= minRank) {
            minRank = rank;
            nearest = &state;
        }
    }
    return nearest;
}

} // namespace impetus
