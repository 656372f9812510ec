#include "editor/BodyParts.h"

#include "editor/CurveFitting.h"
#include "editor/Placement.h"
#include "model/BodyFields.h"
#include "model/Palette.h"
#include "rigid/world/Validation.h"

namespace impetus::editor {

namespace {

constexpr double defaultMass = 1;

BodyId addSelectedBody(SceneDraft& draft, const PartInput& input, const Text& name, BodyDefinition body,
                       std::optional<Rgb> color = {})
{
    body.mass = body.mass > 0 ? body.mass : defaultMass; // a fixed body needs one when it is released
    const BodyId id = draft.addBody(std::move(body), {input.formatName(name), color});
    draft.selection = {{id}};
    return id;
}

void dropBodies(SceneDraft& draft, const PartInput& input, const BodyIds& ids)
{
    // A part that is dropped is aimed less exactly than one that is drawn.
    const double snapDistance = input.settings.getSnapDistance();
    placeBodies(draft, ids, draft.getBody(ids[0]).position, {snapDistance, input.isDrag() ? 0 : 2 * snapDistance});
}

/// A ramp or a table that is not drawn to size stands on the floor, or on a level surface above it.
void dropFixedBody(SceneDraft& draft, const PartInput& input, BodyId id)
{
    const bool falls = draft.hasFloor() && input.settings.isEnabled && !input.isDrag();
    placeBodies(draft, {id}, draft.getBody(id).position, {input.settings.getSnapDistance(), falls ? infinity : 0});
}

BodyDefinition createBlockBody(const PartInput& input, Vec2 defaultSize)
{
    const SnapSettings& settings = input.settings;
    const Vec2 start = settings.roundPoint(input.path.front());
    if (!input.isDrag())
        return {.shape = Block{settings.unitLength * defaultSize.x, settings.unitLength * defaultSize.y},
                .position = start};
    const Vec2 span = input.path.back() - start;
    const Block block{settings.roundSize(std::abs(span.x)), settings.roundSize(std::abs(span.y))};
    return {.shape = block,
            .position = start + Vec2{std::copysign(block.width, span.x), std::copysign(block.height, span.y)} / 2};
}

BodyDefinition createCircleBody(const PartInput& input, double defaultRadius, Circle::MassDistribution distribution)
{
    const double radius = input.isDrag() ? input.settings.roundSize(length(input.path.back() - input.path.front()))
                                         : defaultRadius * input.settings.unitLength;
    return {.shape = Circle{radius, distribution}, .position = input.settings.roundPoint(input.path.front())};
}

/// The corners that the user drew or clicked, on the grid and above the floor.
std::vector<Vec2> listDrawnPoints(const SceneDraft& draft, const PartInput& input, double tolerance)
{
    std::vector<Vec2> points = simplifyPath(input.path, tolerance);
    for (Vec2& point : points) {
        point = input.settings.roundPoint(point);
        point.y = draft.hasFloor() && point.y < input.settings.tolerance ? 0 : point.y;
    }
    points.erase(std::ranges::unique(points).begin(), points.end());
    return points;
}

std::vector<Vec2> createDefaultPoints(const PartInput& input, std::vector<Vec2> offsets)
{
    for (Vec2& point : offsets)
        point = input.settings.roundPoint(input.path.front()) + input.settings.unitLength * point;
    return offsets;
}

/// A pulley near the upper corner of a ramp or a table overhangs it, so that a weight hangs clear of the side.
Vec2 findPulleyPosition(const SceneDraft& draft, const BodyDefinition& pulley, const SnapSettings& settings)
{
    const double radius = pulley.getRadius();
    for (const BodyDefinition& body : draft.bodies) {
        if (!body.isFixed || !settings.isEnabled)
            continue;
        for (const auto& [corner, cornerRadius] : listVertices({&body, 1})) {
            if (cornerRadius == 0 && corner.y > body.position.y &&
                length(corner - pulley.position) < radius + settings.tolerance)
                return corner + Vec2{std::copysign(0.4 * radius, corner.x - body.position.x), -0.4 * radius};
        }
    }
    return pulley.position;
}

} // namespace

void addBlock(SceneDraft& draft, const PartInput& input, const Text& name)
{
    dropBodies(draft, input, {addSelectedBody(draft, input, name, createBlockBody(input, {0.4, 0.3}))});
}

void addRoundBody(SceneDraft& draft, const PartInput& input, const Text& name, Circle::MassDistribution distribution)
{
    dropBodies(draft, input, {addSelectedBody(draft, input, name, createCircleBody(input, 0.2, distribution))});
}

void addRamp(SceneDraft& draft, const PartInput& input, const Text& name)
{
    const SnapSettings& settings = input.settings;
    double width = 3 * settings.unitLength; // negative if the ramp descends to the left
    double slope = 30;
    Vec2 corner = settings.roundPoint(input.path.front() - settings.unitLength * Vec2{1, 0.6});
    if (input.isDrag()) {
        const auto [bottom, top] = std::ranges::minmax(input.path.front(), input.path.back(), {}, &Vec2::y);
        width = std::copysign(settings.roundSize(std::abs(bottom.x - top.x)), bottom.x - top.x);
        slope = std::clamp(settings.roundAngle(computeDirection({std::abs(width), top.y - bottom.y})), 5.0, 85.0);
        corner = settings.roundPoint({top.x, bottom.y});
    }
    const std::vector<Vec2> points{corner, corner + Vec2{width, 0},
                                   corner + Vec2{0, std::abs(width) * std::tan(slope * radiansPerDegree)}};
    dropFixedBody(draft, input, addSelectedBody(draft, input, name, {.shape = Polygon{points}, .isFixed = true}));
}

void addTable(SceneDraft& draft, const PartInput& input, const Text& name)
{
    BodyDefinition table = createBlockBody(input, {3, 1.5});
    table.isFixed = true;
    dropFixedBody(draft, input, addSelectedBody(draft, input, name, table));
}

void addCart(SceneDraft& draft, const PartInput& input, const Text& name)
{
    constexpr double wheelMass = 1e-3;
    const double unit = input.settings.unitLength;
    const Vec2 centre = input.settings.roundPoint(input.path.back());
    BodyIds ids{addSelectedBody(draft, input, name, {.shape = Block{0.7 * unit, 0.2 * unit}, .position = centre})};
    for (const double x : {-0.22, 0.22}) {
        ids.push_back(draft.addBody({.mass = wheelMass,
                                     .shape = Circle{0.08 * unit, Circle::MassDistribution::Disc},
                                     .position = centre + unit * Vec2{x, -0.12}},
                                    {input.formatName(Text::tr("Wheel")), palette::grey}));
        draft.addLink({.type = Hinge{}, .from = {ids.back()}, .to = {ids[0]}});
    }
    dropBodies(draft, input, ids);
}

void addPolygon(SceneDraft& draft, const PartInput& input, const Text& name)
{
    std::vector<Vec2> points = listDrawnPoints(draft, input, input.settings.tolerance / 2);
    if (points.size() > 3 && length(points.back() - points.front()) < 2 * input.settings.tolerance)
        points.pop_back();
    if (points.size() < 3)
        points = createDefaultPoints(input, {{-0.25, -0.2}, {0.25, -0.2}, {0.35, 0.1}, {0, 0.35}, {-0.35, 0.1}});
    const BodyDefinition body{.shape = Polygon{points}};
    rigid::validateShapes({&body, 1}, [&](int) { return Text("“%1”").withArguments(name); });
    dropBodies(draft, input, {addSelectedBody(draft, input, name, body)});
}

void addTrack(SceneDraft& draft, const PartInput& input, const Text& name)
{
    const std::vector<Vec2> points = listDrawnPoints(draft, input, input.settings.tolerance);
    const Track track = points.size() < 2 ? Track{createDefaultPoints(input, {{-1.5, 0.75}, {0, -0.75}, {1.5, 0.75}}),
                                                  std::vector{90.0, 90.0}}
                                          : fitTrack(points);
    dropBodies(draft, input, {addSelectedBody(draft, input, name, {.shape = track, .isFixed = true})});
}

void addPulley(SceneDraft& draft, const PartInput& input, const Text& name)
{
    BodyDefinition pulley = createCircleBody(input, 0.25, Circle::MassDistribution::Disc);
    pulley.position = findPulleyPosition(draft, pulley, input.settings);
    pulley.isFixed = true;
    pulley.collides = false;
    addSelectedBody(draft, input, name, pulley, palette::grey);
}

} // namespace impetus::editor
