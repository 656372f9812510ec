#include "render/Arrows.h"

#include "io/MessageFormatter.h"
#include "model/Lab.h"
#include "model/Palette.h"
#include "render/DiagramPainter.h"

namespace impetus {

namespace {

/// Independent of the zoom, so that arrow lengths are comparable throughout a run.
double computePixelsPerUnit(const Projection& projection, double typicalMagnitude)
{
    return typicalMagnitude > 0 ? 0.07 * projection.getViewSize().height() / typicalMagnitude : 0;
}

double computePixelLength(QPointF vector)
{
    return std::hypot(vector.x(), vector.y());
}

/// On a small ball the arrow starts at the circumference, so that it does not hide the ball.
double computeTailOffset(const ProjectedBody& ball)
{
    return ball.radius < 10 ? ball.radius : 0;
}

QLineF createArrow(const ProjectedBody& ball, QPointF pixelVector)
{
    const QPointF tail =
        ball.centre + pixelVector * computeTailOffset(ball) / std::max(1e-9, computePixelLength(pixelVector));
    return {tail, tail + pixelVector};
}

/// `xAxis` is the unit vector of the first component, in the view. It is empty for no components.
void paintArrowWithComponents(const PaintContext& context, const QLineF& arrow, const QColor& color,
                              std::optional<QPointF> xAxis, bool hollow = false)
{
    const QPointF vector = arrow.p2() - arrow.p1();
    const QPointF xComponent = xAxis ? QPointF::dotProduct(vector, *xAxis) * *xAxis : QPointF();
    if (computePixelLength(xComponent) > 2 && computePixelLength(vector - xComponent) > 2) {
        for (const QPointF corner : {arrow.p1() + xComponent, arrow.p2() - xComponent}) {
            context.drawArrow(arrow.p1(), corner, context.theme.getFadedColor(color.rgb()), hollow);
            context.setPen(QPen(context.theme.getFadedColor(color.rgb()), 1, Qt::DotLine));
            context.drawLine(QLineF(corner, arrow.p2()));
        }
    }
    context.drawArrow(arrow.p1(), arrow.p2(), color, hollow);
}

/// The components of a body's motion are taken along the axes of its free-body diagram, if it has one.
std::optional<QPointF> findComponentAxis(const SceneOverlay& overlay, const SceneStyle& style, BodyId body)
{
    if (!style.isLayerVisible(OverlayLayer::Components))
        return std::nullopt;
    const auto diagram = std::ranges::find(overlay.freeBodyDiagrams, body, &FreeBodyDiagram::body);
    return diagram == overlay.freeBodyDiagrams.end() ? QPointF(1, 0) : QPointF(diagram->xAxis.x, -diagram->xAxis.y);
}

/// Paints the free-body diagram. The net force is offset laterally, so that it does not hide a single equal force.
void paintForces(const PaintContext& context, const ProjectedBody& ball, const Snapshot& snapshot, double scale,
                 LabelPlacer* labelPlacer)
{
    const Experiment& experiment = *snapshot.experiment;
    const bool isSelected = !experiment.selectedBodyIds.empty() && experiment.selectedBodyIds[0] == ball.body->id;
    const auto paintForce = [&](Vec2 force, const Text& name, const QColor& color, double lateralOffset) {
        const QPointF pixelVector = scale * context.projection.projectDirection(force);
        const double arrowLength = computePixelLength(pixelVector);
        if (!(arrowLength > 2))
            return;
        const QLineF arrow =
            createArrow(ball, pixelVector)
                .translated(lateralOffset * QPointF(std::abs(pixelVector.y()), pixelVector.x()) / arrowLength);
        context.drawArrow(arrow.p1(), arrow.p2(), color);
        if (!labelPlacer || !context.getViewRect().contains(ball.centre))
            return;
        const Text text =
            isSelected ? Text("%1 %2").withArguments(name, formatPaddedQuantity(length(force), Quantity::Force, 3))
                       : name;
        const bool isVertical = std::abs(pixelVector.y()) > std::abs(pixelVector.x());
        const Qt::Alignment side = isVertical ? (lateralOffset > 0 ? Qt::AlignRight : Qt::AlignLeft)
                                              : (pixelVector.x() > 0 ? Qt::AlignRight : Qt::AlignLeft);
        const QPointF tip = arrow.p1() + pixelVector * std::max(1.0, (ball.radius + 8) / arrowLength);
        labelPlacer->addLabel(toQString(text), tip + QPointF(side == Qt::AlignRight ? 6 : -6, 0), side, color, 60);
    };

    for (const AppliedForce& force : snapshot.state.getForcesOn(ball.body->id)) {
        const ForceSpec& spec = experiment.lab->forces[force.kind];
        paintForce(force.value, spec.label, QColor(spec.color), spec.lateralOffset);
    }
    if (experiment.lab->forces.empty())
        paintForce(ball.body->mass * ball.body->acceleration, Text::tr("Force"), QColor(palette::red), 0);
    else
        paintForce(ball.body->mass * ball.body->acceleration, Text::tr("Net"), context.theme.foreground, 8);
}

/// Paints small diagrams with 1-pixel lines, batched by force kind for speed.
void paintLargeSystemForces(const PaintContext& context, const Snapshot& snapshot, double scale)
{
    const std::vector<ForceSpec>& forceSpecs = snapshot.experiment->lab->forces;
    std::vector<QList<QLineF>> lines(forceSpecs.size() + 1);
    const auto addArrow = [&](const BodyState& body, Vec2 force, std::size_t kind) {
        const QPointF tail = context.projection.mapToView(body.position);
        const QPointF pixelVector = scale * context.projection.projectDirection(force);
        if (const double arrowLength = computePixelLength(pixelVector);
            arrowLength > 4 && arrowLength < 200 && context.getViewRect().contains(tail)) {
            const QPointF head = 4 / arrowLength * pixelVector;
            const QPointF headHalfWidth(-head.y() / 2, head.x() / 2);
            lines[kind] << QLineF(tail, tail + pixelVector)
                        << QLineF(tail + pixelVector, tail + pixelVector - head + headHalfWidth)
                        << QLineF(tail + pixelVector, tail + pixelVector - head - headHalfWidth);
        }
    };
    for (const AppliedForce& force : snapshot.state.forces)
        addArrow(*snapshot.state.findBody(force.body), force.value, force.kind);
    for (const BodyState& body : snapshot.state.bodies)
        addArrow(body, body.mass * body.acceleration, forceSpecs.size());
    for (std::size_t kind = 0; kind < lines.size(); ++kind) {
        context.setPen(QPen(kind < forceSpecs.size() ? QColor(forceSpecs[kind].color) : context.theme.foreground, 1));
        context.painter.drawLines(lines[kind]);
    }
}

} // namespace

VelocityArrows::VelocityArrows(const Projection& projection, const SceneOverlay& overlay, const SceneStyle& style,
                               const State& state)
    : projection_(projection),
      pixelsPerSpeed_(overlay.velocityArrowScale * computePixelsPerUnit(projection, overlay.typicalSpeed))
{
    if (style.cameraTarget && overlay.usesCameraFrame) {
        referenceVelocity_ = style.cameraTarget->resolveBody(state).velocity;
        // Speeds around a planet are far below those of the whole system.
        const double zoom = overlay.bounds.getMaxExtent() / projection.getVisibleBounds().y.getSpan();
        pixelsPerSpeed_ *= style.cameraTarget->bodyId ? std::sqrt(std::clamp(zoom, 1.0, 1e4)) : 1;
    }
}

QLineF VelocityArrows::computeArrow(const ProjectedBody& ball) const
{
    return createArrow(ball, pixelsPerSpeed_ * projection_.projectDirection(ball.body->velocity - referenceVelocity_));
}

Vec2 VelocityArrows::computeVelocity(const ProjectedBody& ball, QPointF tip) const
{
    const QPointF pixelVector = tip - ball.centre;
    const double fraction =
        std::max(0.0, 1 - computeTailOffset(ball) / std::max(1e-9, computePixelLength(pixelVector)));
    return referenceVelocity_ + fraction / pixelsPerSpeed_ * Vec2{pixelVector.x(), -pixelVector.y()};
}

void paintArrows(const PaintContext& context, const std::vector<ProjectedBody>& balls, const Snapshot& snapshot,
                 const SceneOverlay& overlay, const SceneStyle& style, LabelPlacer& labelPlacer)
{
    constexpr std::size_t maxLabelledBodyCount = 12;
    const Projection& projection = context.projection;
    const VelocityArrows velocityArrows(projection, overlay, style, snapshot.state);
    const bool hasRigidBodies = snapshot.experiment->lab->hasRigidBodies;
    const std::vector<BodyId>& selectedBodyIds = snapshot.experiment->selectedBodyIds;
    if (style.isLayerVisible(OverlayLayer::Forces) && snapshot.state.bodies.size() > maxDetailedBodyCount &&
        !snapshot.state.forces.empty())
        paintLargeSystemForces(context, snapshot, computePixelsPerUnit(projection, overlay.typicalForce) / 4);
    for (const ProjectedBody& ball : balls) {
        const std::optional<QPointF> xAxis = findComponentAxis(overlay, style, ball.body->id);
        if (style.isLayerVisible(OverlayLayer::Velocities) && hasRigidBodies)
            labelPlacer.reserveLine(velocityArrows.computeArrow(ball));
        if (style.isLayerVisible(OverlayLayer::Velocities))
            paintArrowWithComponents(context, velocityArrows.computeArrow(ball),
                                     style.isLayerVisible(OverlayLayer::Forces) ? context.theme.secondaryForeground
                                                                                : context.theme.foreground,
                                     xAxis);
        if (style.isLayerVisible(OverlayLayer::Accelerations)) {
            const QPointF pixelVector = computePixelsPerUnit(projection, overlay.typicalAcceleration) *
                                        projection.projectDirection(ball.body->acceleration);
            paintArrowWithComponents(context, createArrow(ball, pixelVector), QColor(palette::red), xAxis, true);
        }
        if (style.isLayerVisible(OverlayLayer::Forces) && !hasRigidBodies) {
            const bool isLabelled = (balls.size() <= maxLabelledBodyCount && !snapshot.state.forces.empty()) ||
                                    (!selectedBodyIds.empty() && selectedBodyIds[0] == ball.body->id);
            paintForces(context, ball, snapshot, computePixelsPerUnit(projection, overlay.typicalForce),
                        isLabelled && !style.isThumbnail ? &labelPlacer : nullptr);
        }
    }
    if (hasRigidBodies)
        return paintRigidBodyForces(context, snapshot, overlay, style, labelPlacer);
    if (!style.isLayerVisible(OverlayLayer::Velocities) || overlay.namePlacement != SceneOverlay::NamePlacement::Around)
        return;
    for (const ProjectedBody& ball : balls) { // the names then go on another side
        const QLineF arrow = velocityArrows.computeArrow(ball);
        labelPlacer.reserveRect(QRectF(arrow.p1(), arrow.p2()).normalized().adjusted(-2, -2, 2, 2));
    }
}

} // namespace impetus
