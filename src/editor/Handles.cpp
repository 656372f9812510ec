#include "editor/Handles.h"

#include "editor/LinkParts.h"
#include "editor/RopeRouting.h"
#include "editor/Transforms.h"
#include "model/BodyFields.h"
#include "model/LinkFields.h"
#include "model/PropertyEdits.h"

#include <ranges>

namespace impetus::editor {

namespace {

using HandleKind = Handle::Kind;

/// Empty unless the body `id` is a ramp.
std::optional<PropertyPath> findSlopeProperty(const Experiment& experiment, BodyId id)
{
    for (const PropertyPath& path : listOwnProperties(experiment, {.bodyId = id})) {
        if (path.spec->id == "slope")
            return path;
    }
    return std::nullopt;
}

std::vector<Handle> listLinkHandles(const SceneDraft& draft, const LinkDefinition& link)
{
    std::vector<Handle> handles;
    if (isLinkOfType<Spring, Rod, Rope, Hinge, ExternalForce>(link))
        handles.push_back({HandleKind::LinkEnd, computeEndPosition(draft, link, &LinkDefinition::from)});
    if (isLinkOfType<Spring, Rod, Rope>(link))
        handles.push_back({HandleKind::LinkEnd, computeEndPosition(draft, link, &LinkDefinition::to), {}, 1});
    return handles;
}

std::vector<Handle> listRampHandles(const Polygon& ramp, double slope)
{
    const Vec2 top = std::ranges::max(ramp.points, {}, &Vec2::y);
    const Vec2 foot = std::ranges::max(ramp.points, {}, [&](Vec2 point) { return std::abs(point.x - top.x); });
    return {{HandleKind::Slope, top, foot, 0, formatQuantity(slope, Quantity::Angle)},
            {HandleKind::Scale, foot, {top.x, foot.y}, 0, formatQuantity(std::abs(foot.x - top.x), Quantity::Length)}};
}

/// The handles are outside the body, so that they do not cover a small one.
std::vector<Handle> listBodyHandles(const SceneDraft& draft, const BodyDefinition& body, double margin)
{
    const Vec2 rotation = createUnitVector(body.angle * radiansPerDegree);
    const auto createRotationHandle = [&](Vec2 offset) {
        return Handle{HandleKind::Rotation, body.position + rotate(offset, rotation), getRotationPivot(draft), 0,
                      formatQuantity(body.angle, Quantity::Angle)};
    };
    if (const auto* block = std::get_if<Block>(&body.shape)) {
        const Vec2 corner{block->width / 2 + margin / 2, block->height / 2 + margin / 2};
        return {{HandleKind::BlockCorner, body.position + rotate(corner, rotation), body.position, 0,
                 Text("%1 × %2").withArguments(formatQuantity(block->width, Quantity::Length),
                                               formatQuantity(block->height, Quantity::Length))},
                createRotationHandle({-corner.x - margin, corner.y + margin})};
    }
    if (const auto* circle = std::get_if<Circle>(&body.shape)) {
        const Vec2 offset = (circle->radius + margin) * createUnitVector(std::numbers::pi / 4);
        return {{HandleKind::Scale, body.position + offset, body.position, 0,
                 formatQuantity(circle->radius, Quantity::Length)}};
    }
    std::vector<Handle> handles;
    if (const auto* polygon = std::get_if<Polygon>(&body.shape)) {
        if (const std::optional<PropertyPath> slope = findSlopeProperty(draft.getOriginal(), body.id))
            return listRampHandles(*polygon, slope->getValue(draft.getOriginal()));
        for (std::size_t index = 0; index < polygon->points.size(); ++index)
            handles.push_back({HandleKind::PolygonPoint, polygon->points[index], {}, index});
    }
    return handles;
}

void dragScaleHandle(SceneDraft& draft, const Handle& handle, Vec2 target, const SnapSettings& settings)
{
    const Vec2 arm = handle.position - handle.origin;
    const auto* circle = draft.selection.bodyIds.size() == 1
                             ? std::get_if<Circle>(&draft.getBody(draft.selection.bodyIds[0]).shape)
                             : nullptr;
    const double oldSize = circle ? circle->radius : length(arm);
    const double size = settings.roundSize(oldSize + dot(target - handle.position, arm) / length(arm));
    scaleSelection(draft, handle.origin, size / oldSize);
}

} // namespace

std::vector<Handle> listHandles(const SceneDraft& draft, const SnapSettings& settings)
{
    const Selection& selection = draft.selection;
    if (selection.bodyIds.empty())
        return selection.size() == 1 ? listLinkHandles(draft, draft.getLink(selection.linkIds[0]))
                                     : std::vector<Handle>();
    std::vector<Handle> handles;
    if (selection.bodyIds.size() == 1)
        handles = listBodyHandles(draft, draft.getBody(selection.bodyIds[0]), settings.tolerance);
    const Aabb bounds = computeSelectionBounds(draft);
    if ((handles.empty() || handles[0].kind == HandleKind::PolygonPoint) && bounds.getMaxExtent() > 0) {
        const Aabb frame = bounds.getInflated(1.5 * settings.tolerance);
        handles.push_back({HandleKind::Scale, {frame.x.high, frame.y.high}, {bounds.x.low, bounds.y.low}});
        handles.push_back({HandleKind::Rotation, {frame.x.low, frame.y.high}, getRotationPivot(draft)});
    }
    return handles;
}

void dragHandle(SceneDraft& draft, const Handle& handle, Vec2 target, const SnapSettings& settings)
{
    if (handle.kind == HandleKind::LinkEnd)
        return moveLinkEnd(draft, draft.selection.linkIds[0],
                           handle.index == 0 ? &LinkDefinition::from : &LinkDefinition::to, target, settings);
    const BodyDefinition body = draft.getBody(draft.selection.bodyIds[0]);
    const Vec2 arm = target - handle.origin;
    if (handle.kind == HandleKind::Rotation) {
        const double turn = computeDirection(rotateBack(arm, handle.position - handle.origin));
        const double oldAngle = draft.selection.bodyIds.size() == 1 ? body.angle : 0;
        rotateSelection(draft, settings.roundAngle(oldAngle + turn) - oldAngle);
    } else if (handle.kind == HandleKind::Scale) {
        dragScaleHandle(draft, handle, target, settings);
    } else if (handle.kind == HandleKind::BlockCorner) {
        const auto& block = std::get<Block>(body.shape);
        const Vec2 growth = rotateBack(target - handle.position, createUnitVector(body.angle * radiansPerDegree));
        resizeBlock(draft, body.id,
                    {settings.roundSize(block.width + growth.x), settings.roundSize(block.height + growth.y)});
    } else if (handle.kind == HandleKind::PolygonPoint) {
        movePolygonPoint(draft, body.id, handle.index, settings.roundPoint(target));
    } else {
        const double run = std::copysign(1, handle.position.x - handle.origin.x) * arm.x;
        const double slope = std::clamp(settings.roundAngle(computeDirection({run, arm.y}), 1), 1.0, 80.0);
        const Experiment& experiment = draft.getOriginal();
        draft = SceneDraft(applyProperties(experiment, {{*findSlopeProperty(experiment, body.id), slope}}),
                           draft.selection);
    }
}

} // namespace impetus::editor
