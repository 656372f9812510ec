#include "render/ScenePainter.h"

#include "io/MessageFormatter.h"
#include "model/Lab.h"
#include "render/Arrows.h"
#include "render/BackgroundPainter.h"
#include "render/DiagramPanel.h"
#include "render/HistoryPainter.h"
#include "render/LinkPainter.h"
#include "render/OverlayPainter.h"
#include "render/PanelPainter.h"
#include "render/ShapePainter.h"
#include "render/SupportPainter.h"

#include <QGuiApplication>

namespace impetus {
namespace {

void paintHeightMarkers(const PaintContext& context, const SceneOverlay& overlay, LabelPlacer& labelPlacer)
{
    const Projection& projection = context.projection;
    const Range visibleRange = projection.getVisibleBounds().x;
    const Range xRange = projection.isPerspective()
                             ? Range{visibleRange.interpolateValue(0.3), visibleRange.interpolateValue(0.85)}
                             : visibleRange;
    for (const SceneOverlay::HeightMarker& marker : overlay.heightMarkers) {
        const auto line = projection.mapToView(Vec2{xRange.low, marker.height}, Vec2{xRange.high, marker.height});
        if (!line || line->y2() < 0 || line->y2() > context.getViewRect().height())
            continue;
        const QColor color = marker.color ? QColor(*marker.color) : context.theme.secondaryForeground;
        context.setPen(QPen(color, 1, Qt::DashLine));
        context.drawLine(projection.isPerspective() ? *line : QLineF(line->p1() + QPointF(60, 0), line->p2()));
        labelPlacer.addLabel(toQString(marker.label), line->p2() - QPointF(4, 2), Qt::AlignLeft | Qt::AlignTop,
                             context.theme.foreground);
    }
}

void paintBodyNames(const PaintContext& context, std::vector<ProjectedBody> balls, const Snapshot& snapshot,
                    const SceneOverlay& overlay, LabelPlacer& labelPlacer)
{
    constexpr std::size_t maxRigidLabelCount = 12; // every rigid body has a name, and a chain would be hidden by them
    if (snapshot.experiment->lab->hasRigidBodies && balls.size() > maxRigidLabelCount)
        std::erase_if(balls, [&](const ProjectedBody& ball) {
            return !std::ranges::contains(snapshot.experiment->selectedBodyIds, ball.body->id);
        });
    const bool labelsBelow = overlay.namePlacement == SceneOverlay::NamePlacement::Below;
    const bool labelsBeside = overlay.namePlacement == SceneOverlay::NamePlacement::Beside;
    if (!labelsBelow && !labelsBeside) { // overlapping labels are omitted, so selected bodies have priority
        std::ranges::stable_partition(balls, [&](const ProjectedBody& ball) {
            return std::ranges::count(snapshot.experiment->selectedBodyIds, ball.body->id) > 0;
        });
    }
    for (const ProjectedBody& ball : balls) {
        if (!context.getViewRect().contains(ball.centre))
            continue;
        const QString name = toQString(snapshot.experiment->getBodyName(ball.body->id)).simplified();
        if (labelsBelow)
            labelPlacer.addLabel(name, ball.centre + QPointF(0, ball.radius + 6), Qt::AlignBottom,
                                 context.theme.foreground, 0);
        else if (labelsBeside)
            labelPlacer.addLabel(name, ball.centre + QPointF(ball.radius + 6, 0), Qt::AlignRight,
                                 context.theme.foreground);
        else
            labelPlacer.addLabelAroundCircle(name, ball.centre, ball.radius + 6, context.theme.foreground);
    }
}

/// Paints a solid ring around the first selected body, and a dotted ring around the second.
void paintSelectionRings(const PaintContext& context, const std::vector<ProjectedBody>& balls,
                         const std::vector<BodyId>& selectedBodyIds)
{
    context.painter.setBrush(Qt::NoBrush);
    for (const ProjectedBody& ball : balls) {
        if (std::ranges::count(selectedBodyIds, ball.body->id) == 0 || ball.radius > 2000)
            continue;
        context.setPen(
            QPen(context.theme.accent, 1.5, selectedBodyIds[0] == ball.body->id ? Qt::SolidLine : Qt::DotLine));
        context.painter.drawEllipse(ball.centre, ball.radius + 3, ball.radius + 3);
    }
}

void paintCentreOfMass(const PaintContext& context, const State& state)
{
    const QPointF centre = context.projection.mapToView(state.centreOfMass);
    for (const auto& [color, width] : {std::pair(context.theme.background, 4.5), std::pair(context.theme.error, 2.0)}) {
        context.painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap));
        for (const QPointF halfDiagonal : {QPointF(5, 5), QPointF(5, -5)})
            context.drawLine(QLineF(centre - halfDiagonal, centre + halfDiagonal));
    }
}

void paintCaption(const PaintContext& context, const SceneOverlay& overlay, const SceneStyle& style,
                  LabelPlacer& labelPlacer)
{
    QPointF position(6, 6);
    const auto addCaptionLine = [&](const Text& line, const QColor& color) {
        position.setY(
            labelPlacer.addLabel(toQString(line).simplified(), position, Qt::AlignRight | Qt::AlignBottom, color)
                .bottom() +
            1);
    };
    if (!overlay.warning.empty())
        addCaptionLine(overlay.warning, context.theme.error);

    for (const Text& line : style.isLayerVisible(OverlayLayer::Orbit) ? overlay.orbitCaption : std::vector<Text>())
        addCaptionLine(line, context.theme.secondaryForeground);
}

void paintCallouts(const PaintContext& context, const SceneOverlay& overlay, LabelPlacer& labelPlacer)
{
    int number = 0;
    for (const SceneOverlay::Callout& callout : overlay.callouts) {
        const QPointF position = context.projection.mapToView(callout.position);
        const QString text = toQString(Text("%1. %2").withArguments(++number, callout.label)).simplified();
        if (!context.projection.isInFront(callout.position) || !context.getViewRect().contains(position))
            continue;
        const QRectF box = labelPlacer.addLabel(text, {0.15 * context.getViewRect().width(), position.y() - 14},
                                                Qt::AlignRight, context.theme.foreground);
        context.setPen(QPen(context.theme.error, 1.5));
        context.drawLine(QLineF(box.bottomLeft(), box.bottomRight()));
        context.drawLine(QLineF(box.bottomRight(), position));
        context.painter.setBrush(context.theme.error);
        context.painter.drawEllipse(position, 3, 3);
    }
}

/// Paints the bodies with what holds them, and returns those that get labels and arrows.
std::vector<ProjectedBody> paintApparatus(const PaintContext& context, const Snapshot& snapshot,
                                          const SceneOverlay& overlay, const SceneStyle& style)
{
    if (snapshot.experiment->lab->hasRigidBodies) {
        if (overlay.hasFloor) // behind the bodies, as a point does not collide with it
            paintFloor(context, overlay.floorHeight, true);
        paintSupports(context, snapshot, overlay.hasFloor);
        paintLinks(context, snapshot, false);
        paintSelectionOutlines(context, snapshot);
        paintRigidBodies(context, snapshot, false);
        paintLinks(context, snapshot, true);
        return projectRigidBodies(context.projection, snapshot);
    }
    paintLineSegments(context, overlay, false);
    std::vector<ProjectedBody> balls =
        paintBodies(context, snapshot, overlay, style.isLayerVisible(OverlayLayer::SpeedColors));
    paintLineSegments(context, overlay, true);
    return balls;
}

} // namespace

SceneLayout::SceneLayout(QSizeF viewSize, const SceneStyle& style) : readoutHeight(4.6 * style.fontPixelSize)
{
    const auto readoutCount = static_cast<double>(style.readouts.size());
    const double rowCount =
        std::ceil(readoutCount / std::max(1.0, std::floor(viewSize.width() / (11 * style.fontPixelSize))));
    readoutColumnCount = rowCount > 0 ? static_cast<int>(std::ceil(readoutCount / rowCount)) : 1;
    const double barsWidth = style.isLayerVisible(OverlayLayer::EnergyBars) ? 8.5 * style.fontPixelSize : 0;
    const bool hasDiagram = style.isLayerVisible(OverlayLayer::FreeBodyDiagram);
    const double diagramWidth =
        hasDiagram ? std::floor(std::min(28.0 * style.fontPixelSize, 0.45 * (viewSize.width() - barsWidth))) : 0;
    sceneSize = QSizeF(std::ceil(viewSize.width() - barsWidth), std::ceil(viewSize.height() - rowCount * readoutHeight))
                    .expandedTo(viewSize / 2)
                    .boundedTo(viewSize);
    energyBarsRect = {sceneSize.width(), 0, viewSize.width() - sceneSize.width(), sceneSize.height()};
    sceneSize.rwidth() -= std::max(0.0, diagramWidth);
    diagramRect = {sceneSize.width(), 0, diagramWidth, sceneSize.height()};
    readoutsRect = {0, sceneSize.height(), viewSize.width(), viewSize.height() - sceneSize.height()};
}

std::vector<ProjectedBody> paintScene(QPainter& painter, const Camera& camera, const SceneLayout& layout,
                                      const History& history, const SceneOverlay& overlay, const SceneStyle& style)
{
    const Projection projection(camera, layout.sceneSize);
    const Theme& theme = overlay.isSpace && !style.isOnPaper ? style.theme->getSpaceTheme() : *style.theme;
    const PaintContext context{painter, projection, theme, style.lowQuality};
    const Snapshot& snapshot = history.currentSnapshot;
    QFont font = QGuiApplication::font();
    font.setPixelSize(style.fontPixelSize);
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing, !style.lowQuality);

    paintBackground(context);
    if (overlay.hasFloor && projection.isPerspective()) {
        paintFloor(context, overlay.floorHeight);
        if (!style.lowQuality)
            paintShadows(context, snapshot.state.bodies, overlay.floorHeight);
    }
    if (style.isLayerVisible(OverlayLayer::Grid))
        paintGrid(context, overlay.floorHeight);
    paintRigidBodies(context, snapshot, true);
    paintShapes(context, overlay, style);
    const std::vector<PathLabel> pathLabels = paintPaths(context, history, overlay, style);
    if (style.isLayerVisible(OverlayLayer::Strobe))
        paintStrobe(context, history);
    if (overlay.hasWalls)
        paintWalls(context, overlay.bounds);
    LabelPlacer labelPlacer(context);
    if (!style.isThumbnail)
        paintHeightMarkers(context, overlay, labelPlacer);

    paintReferenceBodies(context, history);
    std::vector<ProjectedBody> balls = paintApparatus(context, snapshot, overlay, style);
    if (overlay.hasFloor && !projection.isPerspective() && !snapshot.experiment->lab->hasRigidBodies)
        paintFloor(context, overlay.floorHeight);
    if (style.isThumbnail) {
        paintArrows(context, balls, snapshot, overlay, style, labelPlacer);
        return balls;
    }
    if (overlay.hasHeightScale)
        paintHeightScale(context,
                         std::min(overlay.bounds.x.low, projection.getVisibleBounds().x.interpolateValue(0.3)));
    else
        paintScaleBar(context);

    if (!snapshot.experiment->lab->hasRigidBodies)
        paintSelectionRings(context, balls, snapshot.experiment->selectedBodyIds);
    if (style.isLayerVisible(OverlayLayer::CentreOfMass))
        paintCentreOfMass(context, snapshot.state);
    paintCaption(context, overlay, style, labelPlacer);
    for (const ProjectedBody& ball : balls) {
        if (overlay.namePlacement == SceneOverlay::NamePlacement::Around &&
            ball.radius < 20) // a label would hide a body this small
            labelPlacer.reserveRect(
                QRectF(ball.centre, ball.centre).adjusted(-ball.radius, -ball.radius, ball.radius, ball.radius));
    }
    // A marker would hide a short force arrow.
    const bool areMarkersBehind =
        snapshot.experiment->lab->hasRigidBodies && style.isLayerVisible(OverlayLayer::Forces);
    if (areMarkersBehind)
        paintBodyMarkers(context, balls, snapshot);
    paintArrows(context, balls, snapshot, overlay, style, labelPlacer);
    if (!areMarkersBehind)
        paintBodyMarkers(context, balls, snapshot);
    paintHandles(context, overlay);
    paintMeasurementTools(context, style.measurementTools, labelPlacer);
    paintCallouts(context, overlay, labelPlacer);
    for (const SceneOverlay::Callout& note : overlay.annotations) {
        if (const QPointF position = projection.mapToView(note.position);
            projection.isInFront(note.position) && context.getViewRect().contains(position))
            labelPlacer.addLabel(toQString(note.label), position, {}, context.theme.foreground);
    }
    if (style.isLayerVisible(OverlayLayer::Labels))
        paintBodyNames(context, balls, snapshot, overlay, labelPlacer);
    for (const PathLabel& label : pathLabels)
        labelPlacer.addLabel(toLabelString(label.text), label.position, Qt::AlignTop, theme.foreground);
    paintDiagramPanel(context, layout.diagramRect, snapshot, overlay, style);
    paintEnergyBars(context, layout.energyBarsRect, history);
    paintReadouts(context, layout, style.readouts, history);
    return balls;
}

} // namespace impetus
