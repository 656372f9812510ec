#include "gui/editor/EditorPainter.h"

#include "io/MessageFormatter.h"
#include "model/SortedLookup.h"
#include "render/ShapePainter.h"

#include <ranges>

namespace impetus {

namespace {

void drawRing(const PaintContext& context, Vec2 position, double radius)
{
    context.painter.drawEllipse(context.projection.mapToView(position), radius, radius);
}

void highlightLink(const PaintContext& context, const std::vector<Vec2>& points)
{
    context.painter.setPen(QPen(applyAlpha(context.theme.accent, 0.45), 7, Qt::SolidLine, Qt::RoundCap));
    context.painter.setBrush(Qt::NoBrush);
    if (points.size() == 1)
        drawRing(context, points[0], 11);
    for (std::size_t i = 0; i + 1 < points.size(); i += 2)
        context.drawLine(points[i], points[i + 1]);
}

} // namespace

void paintEditorSelection(const PaintContext& context, const Snapshot& snapshot, const editor::Selection& selection)
{
    for (const LinkId id : selection.linkIds) {
        if (const LinkState* link = findSortedById(snapshot.state.links, id))
            highlightLink(context, link->points);
    }
    context.painter.setPen(QPen(context.theme.accent, 2.5));
    context.painter.setBrush(applyAlpha(context.theme.accent, 0.2));
    for (const BodyId id : selection.bodyIds) {
        if (const BodyState* body = snapshot.state.findBody(id); body && selection.bodyIds.size() > 1)
            drawShape(context, *findSortedById(snapshot.bodyDefinitions, id), getPose(*body));
    }
}

void paintSelectionHandles(const PaintContext& context, const std::vector<editor::Handle>& handles)
{
    using enum editor::Handle::Kind;
    QPainter& painter = context.painter;
    for (const editor::Handle& handle : handles) {
        const QPointF centre = context.projection.mapToView(handle.position);
        if (!context.getViewRect().contains(centre))
            continue;
        const bool isAngle = handle.kind == Rotation || handle.kind == Slope;
        painter.setPen(QPen(context.theme.accent, 2));
        painter.setBrush(isAngle ? context.theme.accent : context.theme.background);
        if (!isAngle) {
            painter.drawRect(QRectF(centre - QPointF(4, 4), QSizeF(8, 8)));
            continue;
        }
        painter.drawEllipse(centre, 6, 6);
        painter.setPen(QPen(context.theme.background, 1.5));
        painter.drawArc(QRectF(centre - QPointF(3.5, 3.5), QSizeF(7, 7)), 0, 270 * 16);
        if (handle.kind == Slope)
            paintHandleValue(context, handle);
    }
}

void paintHandleValue(const PaintContext& context, const editor::Handle& handle)
{
    const QString text = toQString(handle.value);
    const QPointF anchor = context.projection.mapToView(handle.position) - QPointF(0, 10);
    if (!text.isEmpty())
        context.drawLabel(text, context.computeLabelRect(text, anchor, Qt::AlignTop), context.theme.accent);
}

void paintPartPreview(const PaintContext& context, const PartBuilder::Preview& preview)
{
    context.painter.setPen(QPen(context.theme.accent, 1.5));
    context.painter.setBrush(applyAlpha(context.theme.accent, 0.25));
    for (const BodyDefinition& body : preview.bodies)
        drawShape(context, body, getPose(body));
    if (preview.snapPoint)
        drawRing(context, *preview.snapPoint, 6);
    if (!preview.path.empty())
        drawRing(context, preview.path[0], 3);
    context.painter.setPen(QPen(context.theme.secondaryForeground, 1));
    for (const auto& [start, end] : preview.path | std::views::pairwise)
        context.drawLine(start, end);
    highlightLink(context, preview.linkPoints);
}

void paintKeyboardCursor(const PaintContext& context, Vec2 position)
{
    const QPointF centre = context.projection.mapToView(position);
    for (const QPen& pen : {QPen(context.theme.background, 4), QPen(context.theme.foreground, 1.5)}) {
        context.painter.setPen(pen);
        for (const QPointF arm : {QPointF(12, 0), QPointF(0, 12)})
            context.drawLine(QLineF(centre - arm, centre + arm));
    }
}

} // namespace impetus
