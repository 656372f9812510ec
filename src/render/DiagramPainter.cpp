#include "render/DiagramPainter.h"

#include "io/MessageFormatter.h"
#include "model/LinkFields.h"
#include "model/ShapeOutline.h"

#include <ranges>

namespace impetus {

namespace {

/// `width` is that of the shaft. The head shrinks with a short arrow, so that the length stays to scale.
QPolygonF createBlockArrow(const QLineF& line, double width)
{
    const QPointF along = (line.p2() - line.p1()) / line.length();
    const double headLength = std::min(2.2 * width + 2, 0.7 * line.length());
    const QPointF across(-along.y(), along.x());
    const QPointF shaft = std::min(width, 0.6 * headLength) / 2 * across;
    const QPointF barb = std::max(0.55 * headLength, 0.7 * width) * across;
    const QPointF neck = line.p2() - headLength * along;
    return {line.p1() + shaft, neck + shaft, neck + barb, line.p2(), neck - barb, neck - shaft, line.p1() - shaft};
}

/// A force is solid, with a dot at its point of action. A component is pale, and the net force is hollow.
void paintDiagramArrow(const PaintContext& context, const DiagramFigure::Arrow& arrow)
{
    using enum DiagramFigure::Arrow::Role;
    constexpr double clipMargin = 50;
    QPainter& painter = context.painter;
    const QColor color = context.theme.ensureContrast(arrow.color, 4.5);
    const double width = (arrow.role == Component ? 0.26 : 0.36) * painter.font().pixelSize();
    if (arrow.resolvedTip) {
        painter.setPen(QPen(color, 1, Qt::DotLine));
        context.drawLine(QLineF(arrow.line.p2(), *arrow.resolvedTip));
    }
    const std::optional<QLineF> line =
        clipLine(arrow.line, context.getViewRect().adjusted(-clipMargin, -clipMargin, clipMargin, clipMargin));
    if (!line || line->length() < 1.5)
        return;
    const QPolygonF outline = createBlockArrow(*line, width);
    if (arrow.role == Force && !context.lowQuality) { // the halo keeps it visible on a body of any colour
        painter.setPen(QPen(context.theme.background, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(outline);
    }
    painter.setPen(arrow.role == Force ? QPen(Qt::NoPen) : QPen(color, arrow.role == Net ? 1.4 : 1));
    painter.setBrush(mixColors(color, context.theme.background,
                               arrow.role == Force ? 0
                               : arrow.role == Net ? 1
                                                   : 0.7F));
    painter.drawPolygon(outline);
    if (arrow.role == Force)
        painter.drawEllipse(line->p1(), 0.75 * width, 0.75 * width);
}

void paintTorqueArc(const PaintContext& context, const DiagramFigure::TorqueArc& arc)
{
    constexpr double sweepAngle = 230 * radiansPerDegree;
    const double sign = arc.isAnticlockwise ? 1 : -1;
    const double width = 0.2 * context.painter.font().pixelSize();
    QPolygonF points;
    for (const Vec2 point : sampleArc({{}, arc.radius}, (std::numbers::pi - sign * sweepAngle) / 2, sign * sweepAngle))
        points << arc.centre + QPointF(point.x, -point.y);
    const QColor color = context.theme.ensureContrast(arc.color);
    context.painter.setPen(QPen(color, width, Qt::SolidLine, Qt::FlatCap));
    context.painter.drawPolyline(points);
    const QPointF end = points.back();
    const QPointF tangent = sign * QPointF(end.y() - arc.centre.y(), arc.centre.x() - end.x()) / arc.radius;
    const QPointF barb = 1.9 * width * QPointF(-tangent.y(), tangent.x());
    context.painter.setPen(Qt::NoPen);
    context.painter.setBrush(color);
    context.painter.drawPolygon(QPolygonF{end + barb, end + 3.6 * width * tangent, end - barb});
}

/// A label that is far from its arrow gets a leader line.
void paintLeaderLine(const PaintContext& context, const DiagramFigure::Label& label)
{
    constexpr double maxDistanceWithoutLeader = 22;
    const QLineF leader = label.getLeader();
    if (leader.length() > maxDistanceWithoutLeader) {
        context.painter.setPen(QPen(context.theme.ensureContrast(label.color), 0.8));
        context.drawLine(leader);
    }
}

/// Paints an arrow of a round force in the bottom right corner.
void paintForceScaleKey(const PaintContext& context, const DiagramOptions& options, LabelPlacer& labelPlacer)
{
    const double pixelsPerNewton = options.pixelsPerNewton;
    const double em = context.painter.font().pixelSize();
    const double force = roundUpStep(2.2 * em / pixelsPerNewton);
    const QPointF tip = context.getViewRect().bottomRight() - QPointF(10, options.raisesScaleKey ? 3 * em : em);
    const QPointF tail = tip - QPointF(force * pixelsPerNewton, 0);
    labelPlacer.reserveLine({tail, tip});
    labelPlacer.addLabel(toQString(formatQuantity(force, Quantity::Force, 3)), tail - QPointF(5, 0), Qt::AlignLeft,
                         context.theme.secondaryForeground);
    paintDiagramArrow(context, {{tail, tip}, DiagramFigure::Arrow::Role::Force, context.theme.secondaryForeground});
}

/// Paints the two axes in the top right corner.
void paintAxesKey(const PaintContext& context, Vec2 xAxis, LabelPlacer& labelPlacer)
{
    const double em = context.painter.font().pixelSize();
    const QPointF origin = context.getViewRect().topRight() + QPointF(-3.5 * em, 3.5 * em);
    for (const auto& [name, axis] : {std::pair("x", xAxis), std::pair("y", perpendicular(xAxis))}) {
        const QPointF direction = context.projection.projectDirection(axis);
        const QLineF line(origin, origin + 2 * em * direction);
        context.painter.setPen(Qt::NoPen);
        context.painter.setBrush(context.theme.secondaryForeground);
        context.painter.drawPolygon(createBlockArrow(line, 0.14 * em));
        const SymbolLabel label{name};
        QRectF box({}, label.computeSize(context.painter.font()));
        box.moveCenter(origin + 2.7 * em * direction);
        label.paint(context, box, context.theme.secondaryForeground);
        labelPlacer.reserveLine(line);
        labelPlacer.reserveRect(box);
    }
}

/// Keeps labels off the links and the movable bodies of a small scene.
void reserveApparatus(const Projection& projection, const Snapshot& snapshot, LabelPlacer& labelPlacer)
{
    constexpr std::size_t maxPartCount = 24;
    constexpr double springClearance = 8; // pixels
    if (snapshot.state.bodies.size() + snapshot.state.links.size() > maxPartCount)
        return;
    for (const auto& [definition, body] : std::views::zip(snapshot.bodyDefinitions, snapshot.state.bodies)) {
        if (!definition.isFixed)
            reserveOutline(projection, definition, body, labelPlacer);
    }
    for (const auto& [definition, link] : std::views::zip(snapshot.linkDefinitions, snapshot.state.links)) {
        for (std::size_t i = 0; i + 1 < link.points.size(); i += 2) {
            const QLineF line(projection.mapToView(link.points[i]), projection.mapToView(link.points[i + 1]));
            labelPlacer.reserveLine(line);
            if (!isLinkOfType<Spring>(definition) || line.length() < 1)
                continue;
            const QPointF side = springClearance / line.length() * QPointF(line.dy(), -line.dx());
            labelPlacer.reserveLine(line.translated(side));
            labelPlacer.reserveLine(line.translated(-side));
        }
    }
}

DiagramOptions::LabelDetail selectLabelDetail(std::size_t diagramCount, const SceneStyle& style)
{
    using enum DiagramOptions::LabelDetail;
    if (style.isThumbnail || diagramCount > 6)
        return None;
    return diagramCount > 3 || style.isLayerVisible(OverlayLayer::FreeBodyDiagram) ? Symbols : Values;
}

} // namespace

double computePixelsPerNewton(const Projection& projection, const SceneOverlay& overlay, const SceneStyle& style)
{
    const double peakForce = std::max(style.fittingPeakForce, findLargestForce(overlay.freeBodyDiagrams));
    return std::min(projection.getViewSize().height(), projection.getViewSize().width()) /
           std::max(overlay.typicalForce / 0.07, peakForce / peakForceHeightFraction);
}

void reserveOutline(const Projection& projection, const BodyDefinition& definition, const BodyState& body,
                    LabelPlacer& labelPlacer)
{
    std::vector<Vec2> outline = createOutline(definition, getPose(body));
    constexpr int circleSideCount = 12; // each candidate position of a label is tested against each side
    for (int index = outline.empty() ? 0 : circleSideCount; index < circleSideCount; ++index)
        outline.push_back(body.position +
                          body.radius * createUnitVector(2 * std::numbers::pi * index / circleSideCount));
    outline.push_back(outline.front());
    for (const auto& [start, end] : outline | std::views::pairwise)
        labelPlacer.reserveLine({projection.mapToView(start), projection.mapToView(end)});
}

void paintDiagrams(const PaintContext& context, std::span<const FreeBodyDiagram> diagrams,
                   const DiagramOptions& options, LabelPlacer& labelPlacer)
{
    if (diagrams.empty() || !(options.pixelsPerNewton > 0 && std::isfinite(options.pixelsPerNewton)))
        return;
    if (options.labelDetail != DiagramOptions::LabelDetail::None) {
        paintForceScaleKey(context, options, labelPlacer);
        const auto hasFirstAxes = [&](const FreeBodyDiagram& diagram) {
            return length(diagram.xAxis - diagrams.front().xAxis) < 1e-6;
        };
        if (options.showsComponents && std::ranges::all_of(diagrams, hasFirstAxes))
            paintAxesKey(context, diagrams.front().xAxis, labelPlacer);
    }
    const DiagramFigure figure = layOutDiagrams(context, diagrams, options, labelPlacer);
    for (const DiagramFigure::TorqueArc& arc : figure.torqueArcs)
        paintTorqueArc(context, arc);
    for (const DiagramFigure::Arrow& arrow : figure.arrows)
        paintDiagramArrow(context, arrow);
    for (const DiagramFigure::Label& label : figure.labels)
        paintLeaderLine(context, label);
    for (const DiagramFigure::Label& label : figure.labels)
        label.text.paint(context, label.box, label.color);
}

void paintRigidBodyForces(const PaintContext& context, const Snapshot& snapshot, const SceneOverlay& overlay,
                          const SceneStyle& style, LabelPlacer& labelPlacer)
{
    const std::vector<FreeBodyDiagram>& diagrams = overlay.freeBodyDiagrams;
    const DiagramOptions options{.pixelsPerNewton = computePixelsPerNewton(context.projection, overlay, style),
                                 .labelDetail = selectLabelDetail(diagrams.size(), style),
                                 .showsForces = style.isLayerVisible(OverlayLayer::Forces),
                                 .showsComponents = style.isLayerVisible(OverlayLayer::Components),
                                 .showsResultants = style.isLayerVisible(OverlayLayer::NetForce),
                                 .raisesScaleKey = context.getViewRect().width() < 24 * style.fontPixelSize};
    for (const auto& [definition, link] : std::views::zip(snapshot.linkDefinitions, snapshot.state.links)) {
        if (!isLinkOfType<ExternalForce>(definition) || link.points.empty() ||
            (options.showsForces && std::ranges::contains(diagrams, definition.from.body, &FreeBodyDiagram::body)))
            continue;
        const QPointF tail = context.projection.mapToView(link.points[0]);
        const QLineF line(tail, tail + options.pixelsPerNewton * context.projection.projectDirection(link.force));
        labelPlacer.reserveLine(line);
        paintDiagramArrow(context, {line, DiagramFigure::Arrow::Role::Force,
                                    QColor(getForceNotation(FreeBodyDiagram::Kind::Applied).color)});
    }
    reserveApparatus(context.projection, snapshot, labelPlacer);
    if (options.showsForces || options.showsResultants)
        paintDiagrams(context, diagrams, options, labelPlacer);
}

} // namespace impetus
