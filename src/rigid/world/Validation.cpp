#include "rigid/world/Validation.h"

#include "model/Error.h"
#include "model/Units.h"
#include "rigid/algebra/ImpactSolver.h"
#include "rigid/geometry/Advancement.h"
#include "rigid/geometry/ConvexDecomposition.h"

namespace impetus::rigid {

namespace {

void validatePolygon(const Polygon& polygon, const Text& name)
{
    if (const auto edges = findSelfIntersection(polygon))
        throw InputError(
            Text::tr("The outline of %1 intersects itself: the edges that start at points.%2 and points.%3 meet.")
                .withArguments(name, edges->first, edges->second));
    if (polygon.points.size() < 3 ||
        !(std::abs(computeSignedArea(polygon)) > 1e-9 * square(computeBoundingRadius(polygon, polygon.points[0]))))
        throw InputError(Text::tr("The outline of %1 encloses no area.").withArguments(name));
}

void validateTrack(const Track& track, const Text& name)
{
    for (std::size_t i = 0; i + 1 < track.points.size(); ++i) {
        if (std::abs(track.getArcAngle(i)) >= 360 ||
            (track.getArcAngle(i) != 0 && track.points[i] == track.points[i + 1]))
            throw InputError(
                Text::tr("The arc that starts at points.%2 of %1 is a full circle. Split it into two arcs.")
                    .withArguments(name, i));
    }
}

double computeOverlap(const PlacedPart& first, const PlacedPart& second, double tolerance)
{
    if (second.part.kind != Part::Kind::Arc || first.part.kind == Part::Kind::Circle)
        return -computeAdvancement(first, second, {}, 0).separation;
    // A polygon may straddle an arc, which its contact points would not show. Chords stand in for the arc.
    const Part& arc = second.part;
    const int chordCount =
        static_cast<int>(std::min(4096.0, arc.sector.halfAngle * std::sqrt(2 * arc.radius / tolerance))) + 1;
    const auto getPoint = [&](int index) {
        return arc.centre + arc.radius * rotate(arc.sector.bisector, createUnitVector(arc.sector.halfAngle *
                                                                                      (2.0 * index / chordCount - 1)));
    };
    double overlap = -infinity;
    for (int i = 0; i < chordCount; ++i) {
        const Part chord = createParts(Track{std::vector{getPoint(i), getPoint(i + 1)}}, {}, 0).front();
        overlap = std::max(overlap, computeOverlap(first, {chord, second.motion}, tolerance));
    }
    return overlap;
}

void validateNoOverlaps(const Scene& scene, const BodyNamer& getName, double maxOverlap)
{
    const std::vector<Motion>& motions = scene.initialConfiguration.motions;
    std::vector<int> movableParts;
    std::vector<Aabb> boxes;
    for (const auto& [index, part] : std::views::enumerate(scene.parts)) {
        if (!scene.bodies[part.body].isFixed()) {
            movableParts.push_back(static_cast<int>(index));
            boxes.push_back(part.computeBounds(motions[part.body]));
        }
    }
    const auto validatePair = [&](int a, int b) {
        const PartPair pair = scene.createPair(a, b);
        const Part& first = scene.parts[pair.first];
        const Part& second = scene.parts[pair.second];
        if (first.body == second.body || !scene.findCoefficients(first.body, second.body))
            return;
        const double tolerance = maxOverlap * scene.getSize(pair, &Body::thickness);
        const double overlap = computeOverlap({first, motions[first.body]}, {second, motions[second.body]}, tolerance);
        if (overlap <= tolerance)
            return;
        const auto [earlier, later] = std::minmax(first.body, second.body);
        const Text depth = formatQuantity(overlap, Quantity::Length);
        throw InputError(
            scene.isBoundary(later)
                ? Text::tr("%1 reaches %2 below the floor. Raise it, or set “floor” to false.")
                      .withArguments(getName(earlier), depth)
                : Text::tr("%1 and %2 overlap by %3.").withArguments(getName(earlier), getName(later), depth));
    };
    for (const auto& [part, box] : std::views::zip(movableParts, boxes))
        scene.fixedTree.forEachOverlapping(box, [&](std::size_t item) { validatePair(part, scene.fixedParts[item]); });
    AabbTree(boxes).forEachPair([&](std::size_t a, std::size_t b) { validatePair(movableParts[a], movableParts[b]); });
}

void validatePath(const Scene& scene, const Constraint& path, const BodyNamer& getName)
{
    const Configuration& configuration = scene.initialConfiguration;
    for (const auto& [from, to] : path.nodes | std::views::pairwise) {
        const double distance = length(configuration.motions[to.body].toWorld(to.offset) -
                                       configuration.motions[from.body].toWorld(from.offset));
        if (from.radius != to.radius && distance <= 1.001 * std::abs(to.radius - from.radius))
            throw InputError(Text::tr("The rope links.%1 has no straight part beside the pulley %2. Move them apart.")
                                 .withArguments(path.link, getName(to.radius != 0 ? to.body : from.body)));
        if (distance == 0 && (path.nodes.size() > 2 || path.restValue <= 1e-30))
            throw InputError(
                Text::tr("links.%1 has a length of 0. Use a hinge to join two points.").withArguments(path.link));
    }
    if (path.computeError(configuration) < -1e-9 * path.size)
        throw InputError(
            Text::tr("The rope links.%1 is too short: its length of %2 does not reach from end to end.")
                .withArguments(path.link, formatQuantity(scene.initialLinks[path.link].restLength, Quantity::Length)));
}

} // namespace

void validateShapes(std::span<const BodyDefinition> bodies, const BodyNamer& getName)
{
    for (const auto& [index, body] : std::views::enumerate(bodies)) {
        if (const auto* polygon = std::get_if<Polygon>(&body.shape))
            validatePolygon(*polygon, getName(static_cast<int>(index)));
        if (const auto* track = std::get_if<Track>(&body.shape))
            validateTrack(*track, getName(static_cast<int>(index)));
    }
}

void validatePositions(const Scene& scene, const BodyNamer& getName, double maxOverlap)
{
    for (const Constraint& constraint : scene.constraints) {
        if (constraint.kind == Constraint::Kind::Rod || constraint.kind == Constraint::Kind::Rope)
            validatePath(scene, constraint, getName);
    }
    validateNoOverlaps(scene, getName, maxOverlap);
}

void validateVelocities(const Scene& scene)
{
    if (scene.constraints.empty())
        return;
    Configuration configuration = scene.initialConfiguration;
    std::vector<InverseMass> inverseMasses;
    std::vector<Twist> velocities;
    for (const int body : scene.sortByLinks(scene.listMovableBodies())) {
        configuration.localIndices[body] = static_cast<int>(velocities.size());
        inverseMasses.push_back(scene.bodies[body].inverseMass);
        velocities.push_back(configuration.motions[body].velocity);
    }
    RowSet rowSet{inverseMasses};
    double maxMotorSpeed = 0;
    for (const Constraint& constraint : scene.constraints) {
        if (constraint.isUnilateral()) // a rope that is pulled tight catches
            continue;
        constraint.addRow(configuration, 0, rowSet);
        maxMotorSpeed = std::max(maxMotorSpeed, std::abs(constraint.speed));
        double speed = 0;
        for (const Attachment& node : constraint.nodes) {
            const Twist& velocity = configuration.motions[node.body].velocity;
            speed += constraint.kind == Constraint::Kind::Angle
                         ? std::abs(velocity.angular)
                         : length(velocity.linear) + std::abs(velocity.angular) * length(node.offset);
        }
        const double error = rowSet.multiply(rowSet.getCount() - 1, velocities) - constraint.speed;
        if (speed > 0 && std::abs(error) > inputTolerance * speed)
            throw InputError(Text::tr("The initial velocities contradict links.%1. Set “vx”, “vy” and "
                                      "“angular_velocity” of its bodies so that it holds.")
                                 .withArguments(constraint.link));
    }
    if (maxMotorSpeed > 0 && !ImpactSolver().resolve(rowSet, {}, velocities, 1e-9 * maxMotorSpeed)) {
        const Constraint& motor = *std::ranges::find_last_if(scene.constraints, [](const Constraint& constraint) {
                                       return constraint.speed != 0;
                                   }).begin();
        throw InputError(
            Text::tr("The motor of links.%1 contradicts other links, which keep it from turning at its speed.")
                .withArguments(motor.link));
    }
}

} // namespace impetus::rigid
