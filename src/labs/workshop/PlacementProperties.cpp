#include "labs/workshop/Assembly.h"
#include "labs/workshop/GeometricProperties.h"
#include "model/Error.h"
#include "physics/RootFinding.h"

namespace impetus::workshop {

namespace {

/// The path of the centre of a round body along one side of a track. Its parameter grows by 1 along each segment.
struct CentrePath {
    const Track* track = nullptr;
    double leftOffset = 0;

    double getEndParameter() const { return static_cast<double>(track->points.size() - 1); }

    /// Returns the position, and the direction of the track.
    std::pair<Vec2, Vec2> evaluate(double parameter) const
    {
        const std::size_t index = std::min(static_cast<std::size_t>(parameter), track->points.size() - 2);
        const double fraction = parameter - static_cast<double>(index);
        const Vec2 start = track->points[index];
        const Vec2 chord = track->points[index + 1] - start;
        const double turn = track->getArcAngle(index) * radiansPerDegree;
        const double chordRatio = turn == 0 ? fraction : std::sin(fraction * turn / 2) / std::sin(turn / 2);
        const Vec2 direction = rotate(chord / length(chord), createUnitVector((fraction - 0.5) * turn));
        return {start + chordRatio * rotate(chord, createUnitVector((fraction - 1) * turn / 2)) +
                    leftOffset * perpendicular(direction),
                direction};
    }
};

constexpr double pathParameterStep = 1.0 / 64;

template <typename Scene>
const Track* findSupportingTrack(const Scene& scene, const BodyDefinition& body)
{
    if (body.isFixed || !std::holds_alternative<Circle>(body.shape))
        return nullptr;
    const auto found = std::ranges::find_if(scene.bodies, [&](const BodyDefinition& other) {
        return std::holds_alternative<Track>(other.shape) && findTouchNormal(body, other);
    });
    return found == scene.bodies.end() ? nullptr : &std::get<Track>(found->shape);
}

/// The path on which `body` is, and the sampled parameter that is nearest to it.
std::pair<CentrePath, double> locateOnTrack(const Track& track, const BodyDefinition& body)
{
    std::pair<CentrePath, double> nearest;
    double minDistance = infinity;
    for (const double side : {1.0, -1.0}) {
        const CentrePath path{&track, side * body.getRadius()};
        for (int step = 0; step * pathParameterStep <= path.getEndParameter(); ++step) {
            const double distance = length(path.evaluate(step * pathParameterStep).first - body.position);
            if (distance < minDistance) {
                minDistance = distance;
                nearest = {path, step * pathParameterStep};
            }
        }
    }
    return nearest;
}

/// Searches from `start` in `direction` (±1) while the path does not turn away from `height`.
std::optional<double> findParameterAtHeight(const CentrePath& path, double start, double direction, double height)
{
    const double sign = path.evaluate(start).first.y < height ? -1 : 1;
    const auto computeExcess = [&](double distance) {
        return sign * (path.evaluate(start + direction * distance).first.y - height);
    };
    const double maxDistance = direction > 0 ? path.getEndParameter() - start : start;
    for (int step = 0; step * pathParameterStep < maxDistance; ++step) {
        const Range bracket{step * pathParameterStep, (step + 1) * pathParameterStep};
        if (computeExcess(bracket.high) <= 0)
            return start + direction * findSignChange(bracket, computeExcess);
        if (computeExcess(bracket.high) > computeExcess(bracket.low) + 1e-12)
            break;
    }
    return std::nullopt;
}

void setReleaseHeight(EditedScene& scene, const Owner& owner, double height)
{
    BodyDefinition& body = getBody(scene, *owner.bodyId);
    if (height == body.position.y)
        return;
    const auto [path, start] = locateOnTrack(*findSupportingTrack(scene, body), body);
    const std::optional<double> parameter = findParameterAtHeight(path, start, -1, height).or_else([&] {
        return findParameterAtHeight(path, start, 1, height);
    });
    if (!parameter)
        throw InputError(Text::tr("This part of the track does not reach a release height of %1.")
                             .withArguments(formatQuantity(height, Quantity::Length)));
    const auto [position, direction] = path.evaluate(*parameter);
    moveBodies(scene, {body.id}, {body.position}, {{position.x, height}});
    body.position.y = height;
    body.velocity = std::copysign(length(body.velocity), dot(body.velocity, path.evaluate(start).second)) * direction;
}

/// The direction from the lower end of a block to its upper end.
Vec2 computeLongAxis(const BodyDefinition& body)
{
    const auto& block = std::get<Block>(body.shape);
    const Vec2 axis = createUnitVector((body.angle + (block.height > block.width ? 90 : 0)) * radiansPerDegree);
    return axis.y < 0 ? -axis : axis;
}

/// For a block that stands on the floor and leans on a vertical face of a fixed body.
std::optional<double> findLeanAngle(const SceneDefinition& scene, const Owner& owner)
{
    const BodyDefinition& body = getBody(scene, *owner.bodyId);
    if (body.isFixed || !std::holds_alternative<Block>(body.shape) || !touchesFloor(scene.parameters, body))
        return std::nullopt;
    const Vec2 axis = computeLongAxis(body);
    const auto isWall = [&](const BodyDefinition& other) {
        return other.isFixed && findTouchNormal(body, other).value_or(Vec2{}).x * std::copysign(1.0, axis.x) < -0.9999;
    };
    if (std::abs(axis.x * axis.y) < 1e-3 || std::ranges::none_of(scene.bodies, isWall))
        return std::nullopt;
    return std::atan2(axis.y, std::abs(axis.x)) / radiansPerDegree;
}

void setLeanAngle(EditedScene& scene, const Owner& owner, double angle)
{
    const BodyDefinition body = getBody(scene, *owner.bodyId);
    const Vec2 axis = computeLongAxis(body);
    const double side = std::copysign(1.0, axis.x);
    BodyDefinition turned = body;
    turned.angle += side * (angle - std::atan2(axis.y, std::abs(axis.x)) / radiansPerDegree);
    for (const Vec2 direction : {Vec2{side, 0}, Vec2{0, -1}})
        turned.position += (computeReach(body, direction) - computeReach(turned, direction)) * direction;
    moveBodies(scene, collectCarriedBodies(scene, {body.id}), getPose(body), getPose(turned));
}

} // namespace

std::vector<GeometricProperty> createPlacementProperties()
{
    const auto findReleaseHeight = [](const SceneDefinition& scene, const Owner& owner) {
        const BodyDefinition& body = getBody(scene, *owner.bodyId);
        return findSupportingTrack(scene, body) ? std::optional(body.position.y) : std::nullopt;
    };
    return {{.spec = {.id = "release_height",
                      .label = Text::tr("Release height"),
                      .quantity = Quantity::Length,
                      .validRange = {-1e6, 1e6}},
             .findValue = findReleaseHeight,
             .setValue = setReleaseHeight},
            {.spec = {.id = "lean_angle",
                      .label = Text::tr("Angle to the floor"),
                      .quantity = Quantity::Angle,
                      .validRange = {1, 89},
                      .sliderRange = {30, 85}},
             .findValue = findLeanAngle,
             .setValue = setLeanAngle}};
}

} // namespace impetus::workshop
