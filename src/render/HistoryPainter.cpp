#include "render/HistoryPainter.h"

#include "io/MessageFormatter.h"
#include "model/SortedLookup.h"
#include "render/ShapePainter.h"
#include "render/Ticks.h"
#include "run/Polyline.h"

#include <ranges>

namespace impetus {

namespace {

using Row = Trails::Row;

std::span<const Row> getTrailRows(const History& history)
{
    return history.trails.getRowsUntil(history.currentSnapshot.state.time);
}

/// Calls visit(body, position, recency) for each multiple of `interval` within the last `span` seconds.
template <typename Visitor>
void forEachStrobeSample(const History& history, double interval, double span, Visitor visit)
{
    const auto rows = getTrailRows(history);
    const double currentTime = history.currentSnapshot.state.time;
    if (rows.empty() || !(interval > 0))
        return;
    for (const double time : findMultiples({std::max(rows.front().time, currentTime - span), currentTime}, interval)) {
        const auto after = std::min(std::ranges::lower_bound(rows, time, {}, &Row::time), rows.end() - 1);
        const Row& before = after == rows.begin() ? *after : *(after - 1);
        const double fraction = after->time > before.time ? (time - before.time) / (after->time - before.time) : 0;
        for (const Trails::TrailPoint& trailPoint : after->points) {
            if (const Vec2* previousPosition = before.findPosition(trailPoint.body))
                visit(trailPoint.body, *previousPosition + fraction * (trailPoint.position - *previousPosition),
                      std::clamp(1 - (currentTime - time) / span, 0.0, 1.0));
        }
    }
}

void paintTrailDots(const PaintContext& context, const History& history)
{
    const Experiment& experiment = *history.currentSnapshot.experiment;
    forEachStrobeSample(history, experiment.duration / 60, experiment.duration,
                        [&](BodyId body, Vec2 position, double recency) {
                            const QPointF dot = context.projection.mapToView(position);
                            context.setPen(QPen(applyAlpha(experiment.getBodyColor(body), 0.3 + 0.7 * recency), 6,
                                                Qt::SolidLine, Qt::RoundCap));
                            if (context.projection.isInFront(position) && context.getViewRect().contains(dot))
                                context.painter.drawPoint(dot);
                        });
}

/// The connected parts of a body's path, in pixels.
using Polylines = std::vector<std::vector<Vec2>>;

/// Projects the positions that one run's bodies had, optionally in the frame of the camera's target.
class PathProjector {
public:
    PathProjector(const PaintContext& context, std::span<const Row> rows, const std::optional<CameraTarget>& frame,
                  const State& state)
        : context_(context), rows_(rows), offsets_(rows.size())
    {
        if (!frame)
            return;
        const Vec2 currentPosition = frame->resolveBody(state).position;
        for (const auto& [offset, row] : std::views::zip(offsets_, rows)) {
            if (const Vec2* pastPosition = frame->bodyId ? row.findPosition(*frame->bodyId) : &row.centreOfMass)
                offset = currentPosition - *pastPosition;
        }
    }

    /// Includes the bodies that have been removed since the first row.
    std::set<BodyId> listBodies() const
    {
        std::set<BodyId> ids;
        if (rows_.empty())
            return ids;
        for (const Row* row : {&rows_.front(), &rows_.back()})
            ids.insert_range(row->points | std::views::transform(&Trails::TrailPoint::body));
        return ids;
    }

    /// Projects the rows from `fractions.low` to `fractions.high` of their count.
    Polylines projectPath(BodyId body, Range fractions = {0, 1}) const
    {
        constexpr double minSegmentLength = 3;
        const QRectF clipArea = context_.getViewRect().adjusted(-2000, -2000, 2000, 2000);
        const auto lastIndex = static_cast<std::size_t>(fractions.high * (rows_.size() - 1));
        Polylines lines(1);
        for (auto i = static_cast<std::size_t>(fractions.low * (rows_.size() - 1)); i <= lastIndex; ++i) {
            const Vec2* position = rows_[i].findPosition(body);
            const QPointF pixel = position ? context_.projection.mapToView(*position + offsets_[i]) : QPointF();
            const Vec2 point{pixel.x(), pixel.y()};
            std::vector<Vec2>& line = lines.back();
            if (!position || !clipArea.contains(pixel) || !context_.projection.isInFront(*position)) {
                if (!line.empty())
                    lines.emplace_back();
            } else if (line.empty() || i == lastIndex || computeL1Norm(point - line.back()) >= minSegmentLength) {
                line.push_back(point);
            }
        }
        return lines;
    }

private:
    const PaintContext& context_;
    std::span<const Row> rows_;
    std::vector<Vec2> offsets_; ///< From the position of the frame in each row to its current position.
};

/// Draws short pieces, because Qt's time for a wide line grows with the square of its self-intersections.
void drawPolylines(const PaintContext& context, const Polylines& lines, QPen pen)
{
    constexpr std::size_t maxPieceSegmentCount = 8;
    double distance = 0;
    context.setPen(pen);
    pen = context.painter.pen();
    for (const std::vector<Vec2>& line : lines) {
        const std::vector<Vec2> points = simplifyPolyline(line, {0.3, 0.3});
        for (std::size_t first = 0; first + 1 < points.size(); first += maxPieceSegmentCount) {
            if (pen.style() != Qt::SolidLine) {
                pen.setDashOffset(distance / pen.widthF());
                context.painter.setPen(pen);
            }
            QPolygonF piece;
            for (const Vec2 point : points | std::views::drop(first) | std::views::take(maxPieceSegmentCount + 1)) {
                distance += piece.isEmpty() ? 0 : QLineF(piece.back(), {point.x, point.y}).length();
                piece << QPointF(point.x, point.y);
            }
            context.painter.drawPolyline(piece);
        }
    }
}

double selectPathWidth(const PaintContext& context, std::size_t pathCount)
{
    return context.lowQuality || pathCount > 12 ? 1 : pathCount > 5 ? 2 : 3; // wide lines are several times slower
}

void paintFadingTrails(const PaintContext& context, const PathProjector& projector, const Experiment& experiment)
{
    const std::set<BodyId> bodies = projector.listBodies();
    const int levelCount = bodies.size() > 2 ? 4 : 1; // among several, fading shows which end is recent
    for (const BodyId body : bodies) {
        for (int level = 0; level < levelCount; ++level) {
            const QColor color =
                applyAlpha(experiment.getBodyColor(body), std::lerp(0.5, 1, (level + 1.0) / levelCount));
            drawPolylines(
                context, projector.projectPath(body, {1.0 * level / levelCount, (level + 1.0) / levelCount}),
                QPen(color, selectPathWidth(context, bodies.size()), Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        }
    }
}

/// The highest of `points`, in pixels. If that is at the start, which all runs share, the one furthest from it.
QPointF selectLabelAnchor(const std::vector<Vec2>& points)
{
    const auto getDistanceFromStart = [&](Vec2 point) { return length(point - points.front()); };
    const Vec2 top = std::ranges::min(points, {}, &Vec2::y);
    const Vec2 anchor = top.y < points.front().y - 10 ? top : std::ranges::max(points, {}, getDistanceFromStart);
    return {anchor.x, anchor.y - 8};
}

/// Returns the position of a label on the path that spans the most pixels.
std::optional<QPointF> paintWholePaths(const PaintContext& context, const PathProjector& projector,
                                       const Experiment& experiment, Qt::PenStyle penStyle)
{
    const std::set<BodyId> bodies = projector.listBodies();
    std::optional<QPointF> labelPosition;
    double maxExtent = -1;
    for (const BodyId body : bodies) {
        const Polylines lines = projector.projectPath(body);
        if (penStyle != Qt::NoPen)
            drawPolylines(context, lines,
                          QPen(QColor(experiment.getBodyColor(body)), selectPathWidth(context, bodies.size()), penStyle,
                               Qt::FlatCap, Qt::RoundJoin));
        Aabb bounds;
        std::vector<Vec2> visiblePoints;
        for (const Vec2 point : lines | std::views::join) {
            if (context.getViewRect().contains(point.x, point.y))
                bounds.expandToInclude(visiblePoints.emplace_back(point));
        }
        if (!visiblePoints.empty() && bounds.getMaxExtent() > maxExtent) {
            maxExtent = bounds.getMaxExtent();
            labelPosition = selectLabelAnchor(visiblePoints);
        }
    }
    return labelPosition;
}

} // namespace

std::vector<PathLabel> paintPaths(const PaintContext& context, const History& history, const SceneOverlay& overlay,
                                  const SceneStyle& style)
{
    const Snapshot& snapshot = history.currentSnapshot;
    const std::optional<CameraTarget> frame = overlay.usesCameraFrame ? style.cameraTarget : std::nullopt;
    // Along a single line, the paths of all runs would coincide.
    const bool isLinear = overlay.trailStyle == SceneOverlay::TrailStyle::Dots;
    const bool showsComparison =
        !history.referenceHistories.empty() && snapshot.state.bodies.size() <= maxDetailedBodyCount;
    std::vector<PathLabel> labels;
    const auto paintRun = [&](std::span<const Row> rows, const Experiment& experiment, const Text& label,
                              Qt::PenStyle penStyle) {
        if (const std::optional<QPointF> position = paintWholePaths(context, {context, rows, frame, snapshot.state},
                                                                    experiment, isLinear ? Qt::NoPen : penStyle))
            labels.push_back({label, *position});
    };
    for (const auto& [index, reference] : std::views::enumerate(history.referenceHistories))
        paintRun(reference.paths.getRowsUntil(infinity), *reference.finalSnapshot.experiment, reference.label,
                 getReferenceRunPenStyle(static_cast<int>(index)));
    if (showsComparison && snapshot.state.time > 0)
        paintRun(getTrailRows(history), *snapshot.experiment, history.runLabel, Qt::SolidLine);

    if (style.isLayerVisible(OverlayLayer::Trails) && isLinear)
        paintTrailDots(context, history);
    else if (style.isLayerVisible(OverlayLayer::Trails) && !showsComparison)
        paintFadingTrails(context, {context, getTrailRows(history), frame, snapshot.state}, *snapshot.experiment);
    return labels;
}

void paintReferenceBodies(const PaintContext& context, const History& history)
{
    constexpr std::size_t maxOutlinedBodyCount = 300;
    for (const auto& [index, reference] : std::views::enumerate(history.referenceHistories)) {
        if (!reference.currentState)
            continue;
        const Experiment& experiment = *reference.finalSnapshot.experiment;
        for (const BodyState* body : getDisplayedBodies(experiment, *reference.currentState, maxOutlinedBodyCount)) {
            const ProjectedBody ball = projectBody(context.projection, experiment, *body);
            if (!context.projection.isInFront(body->position) || !context.getViewRect().contains(ball.centre) ||
                ball.radius > 2000)
                continue;
            const QColor color(experiment.getBodyColor(body->id));
            context.setPen(
                QPen(context.theme.getFadedColor(color.rgb()), 1.5, getReferenceRunPenStyle(static_cast<int>(index))));
            context.painter.setBrush(applyAlpha(color, 0.18));
            if (const BodyDefinition* definition = findSortedById(reference.finalSnapshot.bodyDefinitions, body->id))
                drawShape(context, *definition, getPose(*body));
            else
                context.painter.drawEllipse(ball.centre, ball.radius, ball.radius);
        }
    }
}

void paintStrobe(const PaintContext& context, const History& history)
{
    const Experiment& experiment = *history.currentSnapshot.experiment;
    const double interval = 0.1 * experiment.playbackRate;
    const bool isLargeSystem = history.currentSnapshot.state.bodies.size() > maxDetailedBodyCount;
    forEachStrobeSample(history, interval, 30 * interval, [&](BodyId id, Vec2 position, double recency) {
        const BodyState* body = history.currentSnapshot.state.findBody(id);
        if (!body || (isLargeSystem && std::ranges::count(getDisplayedBodyIds(experiment), id) == 0))
            return;
        const QPointF centre = context.projection.mapToView(position);
        // A trail has no angles, so a shape other than a circle leaves a dot.
        const BodyDefinition* definition = findSortedById(history.currentSnapshot.bodyDefinitions, id);
        const double radius = definition && !std::holds_alternative<Circle>(definition->shape)
                                  ? 3
                                  : std::max(2.0, body->radius * context.projection.getPixelsPerMetre(position));
        const QColor color(experiment.getBodyColor(id));
        context.setPen(QPen(applyAlpha(color, 0.5 + 0.5 * recency), 1));
        context.painter.setBrush(applyAlpha(color, 0.15 * recency));
        if (context.getViewRect().contains(centre))
            context.painter.drawEllipse(centre, radius, radius);
    });
}

} // namespace impetus
