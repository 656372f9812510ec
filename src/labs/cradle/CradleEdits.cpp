#include "labs/cradle/CradleEdits.h"

#include "labs/cradle/PendulumSystem.h"
#include "model/CommonParams.h"
#include "model/Error.h"

namespace impetus::cradle {

namespace {

bool hasBall(const auto& balls, std::ptrdiff_t index)
{
    return index >= 0 && index < std::ssize(balls);
}

} // namespace

ExperimentEdits createDragEdits(const Snapshot& snapshot, BodyId bodyId, Vec2 position)
{
    const std::vector<BodyState>& balls = snapshot.state.bodies;
    const CradleGeometry geometry(snapshot.parameters, balls);
    const std::ptrdiff_t draggedIndex = snapshot.state.findBody(bodyId) - balls.data();
    const Vec2 pivotOffset = position - geometry.getPivot(draggedIndex);
    const Range angleRange{draggedIndex == 0 ? -180.0 : -80.0, hasBall(balls, draggedIndex + 1) ? 80.0 : 180.0};
    const double angle = angleRange.clamp(std::round(2 * std::atan2(pivotOffset.x, -pivotOffset.y) / degree) / 2);

    ExperimentEdits edits{SetBodyFields{bodyId, {{"angle", angle}}}};
    for (const int side : {-1, 1}) {
        double currentAngle = angle;
        for (std::ptrdiff_t i = draggedIndex; hasBall(balls, i + side); i += side) {
            const BodyState& neighbour = balls[i + side];
            const double minAngle = side * geometry.computeContactAngle(i, currentAngle, side);
            const bool isSupported =
                side * neighbour.angle > 0 &&
                std::abs(neighbour.angle - geometry.computeContactAngle(i, balls[i].angle, side)) < 1e-6;
            if (side * neighbour.angle >= minAngle && !isSupported)
                break;
            currentAngle = side * (isSupported ? std::max(0.0, minAngle) : minAngle);
            edits.emplace_back(SetBodyFields{neighbour.id, {{"angle", currentAngle}}});
        }
    }
    return edits;
}

ExperimentEdits createSwingEdits(const Snapshot& snapshot, int liftedCount)
{
    ExperimentEdits edits;
    for (const BodyState& ball : snapshot.state.bodies)
        edits.emplace_back(
            SetBodyFields{ball.id, {{"angle", std::ssize(edits) < liftedCount ? -defaultLiftAngle : 0}}});
    return edits;
}

BodyDefinition createBody(const Snapshot& snapshot, std::optional<Vec2>)
{
    std::vector<BodyState> balls = snapshot.state.bodies;
    const BodyState lastBall = balls.back();
    balls.push_back(lastBall);
    const double contactAngle =
        CradleGeometry(snapshot.parameters, balls).computeContactAngle(balls.size() - 2, lastBall.angle, 1);
    return {.mass = lastBall.mass, .shape = Circle{lastBall.radius}, .angle = std::max(0.0, contactAngle)};
}

void resolveOverlaps(const Parameters& parameters, std::vector<BodyDefinition>& balls, const std::set<BodyId>& fixedIds)
{

    const CradleGeometry geometry(parameters, createBodyStates(balls));
    for (const int side : {1, -1}) {
        for (std::ptrdiff_t i = side > 0 ? 0 : std::ssize(balls) - 1; hasBall(balls, i + side); i += side) {
            BodyDefinition& neighbour = balls[i + side];
            const double contactAngle = geometry.computeContactAngle(i, balls[i].angle, side);
            constexpr double angleTolerance = 0.01; // degrees; allows the overlap of Hertz balls during a collision
            if (side * neighbour.angle < side * contactAngle - (fixedIds.empty() ? infinity : angleTolerance) &&
                !fixedIds.contains(neighbour.id))
                neighbour.angle = contactAngle;
        }
    }
    validateCradleBalls(parameters, createBodyStates(balls));
}

void validateCradleBalls(const Parameters& parameters, const std::vector<BodyState>& balls)
{
    constexpr double maxMassRatio = 1e6;
    const auto [lightest, heaviest] = std::ranges::minmax(balls, {}, &BodyState::mass);
    if (heaviest.mass > maxMassRatio * lightest.mass * (1 + 1e-9))
        throw InputError(
            Text::tr("The mass of ball %1 is too small (%2): the largest mass (%3) may be at most %4 times as "
                     "large.")
                .withArguments(Text::fromBodyNumber(lightest.id), formatQuantity(lightest.mass, Quantity::Mass),
                               formatQuantity(heaviest.mass, Quantity::Mass), maxMassRatio));

    constexpr double minContactDuration = 1e-7;
    const PendulumSystem pendulums(parameters, balls);
    for (const PendulumSystem::BallPair& pair : pendulums.getPairs()) {
        const BodyState& lighter = std::ranges::min(balls[pair.first], balls[pair.second], {}, &BodyState::mass);
        if (pair.hertzContact)
            checkContactTime(*pair.hertzContact, minContactDuration,
                             Text::tr("Ball %1").withArguments(Text::fromBodyNumber(lighter.id)));
    }
    for (const BodyState& ball : balls) {
        if (ball.radius >= parameters.at("length"))
            throw InputError(Text::tr("The radius of ball %1 (%2) must be less than the string length (%3).")
                                 .withArguments(Text::fromBodyNumber(ball.id),
                                                formatQuantity(ball.radius, Quantity::Length),
                                                formatQuantity(parameters.at("length"), Quantity::Length)));
    }
}

} // namespace impetus::cradle
