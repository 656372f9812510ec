#include "support/RigidScenes.h"

#include "model/Error.h"
#include "rigid/world/StateBuilder.h"
#include "rigid/world/Validation.h"

namespace impetus::test {

namespace {

Shape generateShape(TestRandom& random, Vec2 centre)
{
    const int kind = random.generateIndex(6);
    if (kind < 2)
        return Circle{random.generateUniform(0.05, 0.25),
                      static_cast<Circle::MassDistribution>(random.generateIndex(3))};
    if (kind < 4)
        return Block{random.generateUniform(0.1, 0.7), random.generateUniform(0.03, 0.4)};
    if (kind == 4 && random.generateIndex(2) == 0)
        return Point{};
    std::vector<Vec2> points(3 + random.generateIndex(5));
    for (std::size_t i = 0; i < points.size(); ++i)
        points[i] =
            centre + random.generateUniform(0.08, 0.35) *
                         createUnitVector(2 * std::numbers::pi * (i + random.generateUniform(0, 0.4)) / points.size());
    return Polygon{points};
}

void addRandomTerrain(TestRandom& random, RigidScene& scene)
{
    const int kind = random.generateIndex(5);
    if (kind == 0)
        scene.addBody(Track{std::vector<Vec2>{{-2, 2.1}, {2, 2.1}}, std::vector{180.0}}, 0);
    else if (kind == 1)
        scene.addBody(
            Track{std::vector<Vec2>{{-2, 1.5}, {-1, 0.5}, {0.5, 0.4}, {2, 1.2}}, std::vector{0.0, -60.0, 50.0}}, 0);
    else if (kind == 2)
        scene.addBody(Polygon{std::vector<Vec2>{{-2, 0}, {2, 0}, {2, 1}, {0, 0.2}, {-2, 0.9}}}, 0);
    else if (kind == 3)
        scene.addBody(Circle{0.5}, 0, {0, 0.4});
}

void addRandomLink(TestRandom& random, RigidScene& scene, int movableCount, bool isIsolated)
{
    const auto generateEndpoint = [&](int body) {
        const BodyDefinition& definition = scene.bodies[body];
        return attachTo(body, definition.position + random.generateIndex(2) * definition.getRadius() / 2 *
                                                        createUnitVector(random.generateUniform(0, 7)));
    };
    const int first = random.generateIndex(movableCount);
    const int second = random.generateIndex(movableCount);
    if (first == second && isIsolated)
        return;
    const Endpoint from = generateEndpoint(first);
    const Endpoint to = first == second ? attachTo(Vec2{random.generateUniform(-1, 1), random.generateUniform(2, 3)})
                                        : generateEndpoint(second);
    const int kind = random.generateIndex(isIsolated ? 6 : 8);
    if (kind >= 2) // so that the link holds at the start
        for (const int body : {first, second})
            std::tie(scene.bodies[body].velocity, scene.bodies[body].angularVelocity) = std::pair(Vec2{}, 0);
    const int pulley = random.generateIndex(movableCount);
    const bool hasPulley =
        pulley != first && pulley != second && std::holds_alternative<Circle>(scene.bodies[pulley].shape);
    const std::array<LinkType, 8> types{
        Spring{random.generateLogUniform(5, 200), random.generateIndex(2) * random.generateUniform(0, 2),
               random.generateUniform(0.3, 1.5)},
        Rope{.pulleys = hasPulley ? std::vector<Rope::Pulley>{{BodyId{pulley}, random.generateIndex(2) == 0}}
                                  : std::vector<Rope::Pulley>()},
        Rod{},
        Rope{},
        Hinge{},
        Weld{},
        Prismatic{random.generateUniform(0, 180)},
        ExternalForce{{random.generateUniform(-5, 5), random.generateUniform(-5, 5)},
                      random.generateIndex(2) * random.generateUniform(0, 2)}};
    scene.addLink(types[kind], from, kind >= 6 || (kind >= 4 && first == second) ? Endpoint() : to);
}

RigidScene generateCandidate(TestRandom& random, bool isIsolated)
{
    RigidScene scene;
    scene.environment.gravity = isIsolated ? 0 : 9.81;
    const double friction = random.generateIndex(4) == 0 ? 0 : random.generateLogUniform(0.05, 1.2);
    const double restitution =
        std::array{0.0, 1.0, random.generateUniform(0, 0.9), random.generateUniform(0, 0.9)}[random.generateIndex(4)];
    scene.setContacts({friction, friction * (1 + 0.3 * random.generateIndex(2)), restitution,
                       random.generateIndex(3) == 0 ? random.generateUniform(0, 1) : 0},
                      !isIsolated);
    const int count = 2 + random.generateIndex(5);
    const double maxMass = std::array{2.0, 10.0, 300.0}[random.generateIndex(3)];
    for (int i = 0; i < count; ++i) {
        const Vec2 position{random.generateUniform(-1, 1), random.generateUniform(0.9, 2.6)};
        const Vec2 velocity{random.generateUniform(-1, 1) - 2 * position.x,
                            random.generateUniform(-1, 1) - 2 * (position.y - 1.7)};
        BodyDefinition& body =
            scene.addBody(generateShape(random, position), random.generateLogUniform(1, maxMass), position, velocity);
        body.angle = std::holds_alternative<Block>(body.shape) ? random.generateUniform(0, 180) : 0;
        body.angularVelocity = std::holds_alternative<Point>(body.shape) ? 0 : random.generateUniform(-4, 4);
    }
    if (!isIsolated)
        addRandomTerrain(random, scene);
    for (int linkCount = random.generateIndex(2) * random.generateIndex(5); linkCount > 0; --linkCount)
        addRandomLink(random, scene, count, isIsolated);
    return scene;
}

/// Points on the outline in world coordinates, or the centre of a circle.
std::vector<Vec2> listOutlinePoints(const BodyDefinition& body, const BodyState& state)
{
    std::vector<Vec2> points;
    if (const auto* block = std::get_if<Block>(&body.shape)) {
        for (const Vec2 sign : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}})
            points.push_back(state.position + rotate({sign.x * block->width / 2, sign.y * block->height / 2},
                                                     createUnitVector(state.angle * radiansPerDegree)));
    } else if (const auto* polygon = std::get_if<Polygon>(&body.shape)) {
        for (const Vec2 point : polygon->points)
            points.push_back(state.position + rotate(point - body.position,
                                                     createUnitVector((state.angle - body.angle) * radiansPerDegree)));
    } else if (const auto* track = std::get_if<Track>(&body.shape)) {
        // A chord to a point of an arc turns from the whole chord by half the angle that is left.
        constexpr int pointCount = 100;
        for (std::size_t i = 0; i + 1 < track->points.size(); ++i) {
            const double half = (track->getArcAngle(i) + 1e-9) * radiansPerDegree / 2;
            for (int k = 0; k <= pointCount; ++k)
                points.push_back(track->points[i] + std::sin(half * k / pointCount) / std::sin(half) *
                                                        rotate(track->points[i + 1] - track->points[i],
                                                               createUnitVector(half * k / pointCount - half)));
        }
    } else {
        points.push_back(state.position);
    }
    return points;
}

/// Negative inside.
double computeSignedDistance(std::span<const Vec2> outline, Vec2 point)
{
    double distance = infinity;
    bool isInside = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 start = outline[i] - point;
        const Vec2 edge = outline[(i + 1) % outline.size()] - outline[i];
        distance = std::min(
            distance,
            length(start + (edge == Vec2{} ? 0 : std::clamp(-dot(start, edge) / dot(edge, edge), 0.0, 1.0)) * edge));
        isInside ^= (start.y > 0) != (start.y + edge.y > 0) && start.x - start.y / edge.y * edge.x > 0;
    }
    return isInside ? -distance : distance;
}

} // namespace

BodyDefinition& RigidScene::addBody(Shape shape, double mass, Vec2 position, Vec2 velocity)
{
    if (const auto* polygon = std::get_if<Polygon>(&shape))
        position = computeCentroid(*polygon);
    return bodies.emplace_back(BodyDefinition{.id = static_cast<BodyId>(bodies.size()),
                                              .mass = mass,
                                              .shape = std::move(shape),
                                              .position = position,
                                              .velocity = velocity,
                                              .isFixed = mass == 0});
}

void RigidScene::addLink(LinkType type, Endpoint from, Endpoint to)
{
    links.push_back({static_cast<LinkId>(links.size()), std::move(type), from, to});
}

void RigidScene::setContacts(const rigid::ContactCoefficients& coefficients, bool hasFloor)
{
    environment.coefficients = coefficients;
    environment.boundaries.assign(hasFloor ? 1 : 0, {{0, 1}, 0, coefficients});
}

rigid::World RigidScene::createWorld() const
{
    const auto getName = [](int index) { return Text("bodies.%1").withArguments(index); };
    rigid::validateShapes(bodies, getName);
    auto scene = std::make_shared<const rigid::Scene>(environment, bodies, links);
    rigid::validatePositions(*scene, getName);
    rigid::validateVelocities(*scene);
    return rigid::World(std::move(scene));
}

State advanceWorld(rigid::World& world, double time)
{
    while (world.getStepEndTime() < time)
        world.step();
    return rigid::createState(world, time);
}

RigidScene generateRigidScene(TestRandom& random, bool isIsolated)
{
    for (;;) {
        RigidScene scene = generateCandidate(random, isIsolated);
        try {
            scene.createWorld();
            return scene;
        } catch (const InputError&) { // expected: random bodies often overlap
        }
    }
}

double computeMaxPenetration(const RigidScene& scene, const State& state)
{
    const auto collides = [&](const BodyDefinition& body) {
        return body.collides && !std::holds_alternative<Point>(body.shape);
    };
    const auto getRadius = [](const BodyDefinition& body) {
        return std::holds_alternative<Circle>(body.shape) ? body.getRadius() : 0;
    };
    const auto areJoined = [&](BodyId a, BodyId b) {
        return std::ranges::any_of(scene.links, [&](const LinkDefinition& link) {
            return (std::holds_alternative<Hinge>(link.type) || std::holds_alternative<Weld>(link.type)) &&
                   ((link.from.body == a && link.to.body == b) || (link.from.body == b && link.to.body == a));
        });
    };
    const auto outlines =
        std::views::zip_transform(listOutlinePoints, scene.bodies, state.bodies) | std::ranges::to<std::vector>();
    double depth = 0;
    for (const auto& [probe, points] : std::views::zip(scene.bodies, outlines)) {
        for (const Vec2 point : collides(probe) ? std::span(points) : std::span<const Vec2>()) {
            if (!probe.isFixed && !scene.environment.boundaries.empty())
                depth = std::max(depth, getRadius(probe) - point.y);
            for (const auto& [solid, solidState, outline] : std::views::zip(scene.bodies, state.bodies, outlines)) {
                if (solid.id != probe.id && collides(solid) && !(solid.isFixed && probe.isFixed) &&
                    !std::holds_alternative<Track>(solid.shape) &&
                    length(point - solidState.position) < solidState.radius + getRadius(probe) &&
                    !areJoined(probe.id, solid.id))
                    depth =
                        std::max(depth, getRadius(probe) + getRadius(solid) - computeSignedDistance(outline, point));
            }
        }
    }
    return depth;
}

} // namespace impetus::test
