#include "labs/cradle/PendulumSystem.h"

#include "model/CommonParams.h"
#include "physics/Astronomy.h"

#include <array>

namespace impetus::cradle {

PendulumSystem::PendulumSystem(const Parameters& parameters, std::vector<BodyState> balls)
    : geometry_(parameters, balls), balls_(std::move(balls)), gravity_(parameters.at("gravity")),
      damping_(parameters.at("damping"))
{

    const double stretch = parameters.at("stretch");
    stiffness_ = stretch > 0 ? astronomy::earthSurfaceGravity / (stretch * geometry_.getStringLength()) : 0;
    taut_.assign(size(), stretch == 0);
    for (std::size_t i = 0; i < size(); ++i) {
        for (std::size_t j = i + 1; j < size(); ++j) {
            BallPair& pair = pairs_.emplace_back(BallPair{i, j});
            if (getContactModel(parameters) == ContactModel::Hertz)
                pair.hertzContact =
                    HertzContact::createForPair({balls_[i].mass, balls_[i].radius}, {balls_[j].mass, balls_[j].radius},
                                                getElasticity(parameters), parameters.at("restitution"));
        }
    }
}

PendulumSystem::Coordinates PendulumSystem::createRestCoordinates() const
{
    Coordinates y(4 * size() + 2);
    for (std::size_t i = 0; i < size(); ++i) {
        const double angle = balls_[i].angle * degree;
        if (taut_[i]) {
            y[4 * i] = geometry_.getStringLength() * angle;
        } else {
            // Without gravity, an extension due to rounding would be the only source of energy.
            const double extension = gravity_ > 0 ? std::max(0.0, gravity_ * std::cos(angle)) / stiffness_
                                                  : -1e-15 * geometry_.getStringLength();
            const Vec2 position = (geometry_.getStringLength() + extension) * getStringDirection(angle);
            y[4 * i] = position.x;
            y[4 * i + 1] = position.y;
        }
    }
    return y;
}

std::vector<PendulumSystem::BallState> PendulumSystem::getBallStates(CoordinateView y) const
{
    std::vector<BallState> balls(size());
    for (std::size_t i = 0; i < size(); ++i)
        balls[i] = getBallState(y, i);
    return balls;
}

PendulumSystem::ContactGeometry PendulumSystem::computeContactGeometry(const BallPair& pair, const BallState& first,
                                                                       const BallState& second) const
{
    const Vec2 separation = geometry_.getSeparation(pair.first, pair.second, first.position, second.position);
    const Vec2 normal = separation / std::max(1e-100, length(separation));
    return {geometry_.computeGap(pair.first, pair.second, first.position, second.position), normal,
            dot(first.velocity - second.velocity, normal)};
}

ContactEvent PendulumSystem::createContactEvent(const BallPair& pair, CoordinateView y, double time,
                                                double impulse) const
{
    const Vec2 normal = computeContactGeometry(pair, y).normal;
    const Vec2 centre = geometry_.getPivot(pair.first) + getBallState(y, pair.first).position;
    return {time,   balls_[pair.second].id, balls_[pair.first].id, centre + balls_[pair.first].radius * normal, normal,
            impulse};
}

double PendulumSystem::getAngle(CoordinateView y, std::size_t i) const
{
    return taut_[i] ? std::remainder(y[4 * i] / geometry_.getStringLength(), 360 * degree)
                    : std::atan2(y[4 * i], -y[4 * i + 1]);
}

double PendulumSystem::getTangentialSpeed(CoordinateView y, std::size_t i) const
{
    return taut_[i] ? y[4 * i + 1]
                    : dot(getBallState(y, i).velocity, perpendicular(getStringDirection(getAngle(y, i))));
}

double PendulumSystem::computeHorizontalMomentum(CoordinateView y) const
{
    double sum = 0;
    for (std::size_t i = 0; i < size(); ++i)
        sum += balls_[i].mass * getBallState(y, i).velocity.x;
    return sum;
}

double PendulumSystem::computePotentialEnergy(CoordinateView y, std::size_t i) const
{
    const double stringLength = geometry_.getStringLength();
    if (taut_[i]) // 1 − cos θ, in a form without cancellation at small angles
        return balls_[i].mass * gravity_ * stringLength * 2 * square(std::sin(getAngle(y, i) / 2));
    const Vec2 position = getBallState(y, i).position;
    const double distance = length(position);
    const double staticExtension = stiffness_ > 0 ? gravity_ / stiffness_ : 0;
    if (stiffness_ == 0 || distance <= stringLength)
        return balls_[i].mass * gravity_ * (position.y + stringLength + staticExtension / 2);
    // Both terms are quadratic about the equilibrium, so a small swing loses no digits to cancellation.
    const double swingHeight = distance * 2 * square(std::sin(getAngle(y, i) / 2));
    return balls_[i].mass *
           (gravity_ * swingHeight + stiffness_ * square(distance - stringLength - staticExtension) / 2);
}

State PendulumSystem::computeState(CoordinateView y, double time) const
{
    State state{.time = time, .bodies = balls_, .energy = {.dissipated = y[y.size() - 2]}};
    const std::vector<BallState> balls = getBallStates(y);
    for (std::size_t i = 0; i < size(); ++i) {
        state.bodies[i].position = geometry_.getPivot(i) + balls[i].position;
        state.bodies[i].velocity = balls[i].velocity;
        state.bodies[i].angle = getAngle(y, i) / degree;
        state.energy.potential += computePotentialEnergy(y, i);
    }
    for (const BallPair& pair : pairs_)
        state.energy.potential +=
            pair.hertzContact ? pair.hertzContact->computeStoredEnergy(-computeContactGeometry(pair, balls).gap) : 0;
    state.updateTotals();
    return state;
}

void PendulumSystem::computeRates(const Selection& selection, CoordinateView y, std::span<double> rates) const
{
    const std::size_t ballCount = selection.ballIndices.size();
    std::array<BallState, maxBallCount> balls;
    std::array<Vec2, maxBallCount> contactForces;
    for (std::size_t k = 0; k < ballCount; ++k)
        balls[k] = decodeBallState(y.subspan(4 * k), selection.ballIndices[k]);
    double lossPower = 0;
    for (const auto [pairIndex, first, second] : selection.contacts) {
        const BallPair& pair = pairs_[pairIndex];
        const ContactGeometry contact = computeContactGeometry(pair, balls[first], balls[second]);
        const HertzContact::Response response = pair.hertzContact->computeResponse(-contact.gap, contact.closingSpeed);
        contactForces[first] -= response.force * contact.normal;
        contactForces[second] += response.force * contact.normal;
        lossPower += response.lossPower;
    }

    double externalForce = 0;
    const double inverseLength = 1 / geometry_.getStringLength();
    for (std::size_t k = 0; k < ballCount; ++k) {
        const std::size_t i = selection.ballIndices[k];
        const double mass = balls_[i].mass;
        const BallState& ball = balls[k];
        const Vec2 acceleration = Vec2{0, -gravity_} - damping_ * ball.velocity + contactForces[k] / mass;
        const std::span<double> ballRates = rates.subspan(4 * k, 4);
        Vec2 stringDirection;
        double tensionPerMass = 0;
        if (taut_[i]) {
            stringDirection = inverseLength * ball.position;
            tensionPerMass = dot(acceleration, stringDirection) + square(y[4 * k + 1]) * inverseLength;
            ballRates[0] = y[4 * k + 1];
            ballRates[1] = dot(acceleration, perpendicular(stringDirection));
            ballRates[2] = ballRates[3] = 0;
        } else {
            const double distance = std::max(1e-100, length(ball.position));
            stringDirection = ball.position / distance;
            tensionPerMass = stiffness_ * std::max(0.0, distance - geometry_.getStringLength());
            const Vec2 netAcceleration = acceleration - tensionPerMass * stringDirection;
            std::ranges::copy(std::array{ball.velocity.x, ball.velocity.y, netAcceleration.x, netAcceleration.y},
                              ballRates.begin());
        }
        lossPower += mass * damping_ * squaredLength(ball.velocity);
        externalForce -= mass * (tensionPerMass * stringDirection.x + damping_ * ball.velocity.x);
    }
    rates[rates.size() - 2] = lossPower;
    rates.back() = externalForce;
}

std::vector<Vec2> PendulumSystem::computeUnconstrainedAccelerations(CoordinateView y) const
{
    Coordinates rates(y.size());
    Selection selection{std::views::iota(0UZ, size()) | std::ranges::to<std::vector>()};
    forEachNearbyPair(getBallStates(y), 0, [&](const BallPair& pair) {
        if (pair.hertzContact)
            selection.contacts.push_back({getPairIndex(pair), pair.first, pair.second});
    });
    computeRates(selection, y, rates);
    std::vector<Vec2> accelerations(size());
    for (std::size_t i = 0; i < size(); ++i) {
        const Vec2 stringDirection = getStringDirection(getAngle(y, i));
        accelerations[i] = taut_[i] ? rates[4 * i + 1] * perpendicular(stringDirection) -
                                          square(y[4 * i + 1]) / geometry_.getStringLength() * stringDirection
                                    : Vec2{rates[4 * i + 2], rates[4 * i + 3]};
    }
    return accelerations;
}

Vec2 PendulumSystem::computeVelocityChange(CoordinateView y, std::size_t i, Vec2 impulse) const
{
    const Vec2 tangent = perpendicular(getStringDirection(getAngle(y, i)));
    return (taut_[i] ? dot(impulse, tangent) * tangent : impulse) / balls_[i].mass;
}

void PendulumSystem::applyImpulse(Coordinates& y, std::size_t i, Vec2 impulse) const
{
    if (taut_[i]) {
        const Vec2 stringDirection = getStringDirection(getAngle(y, i));
        y[4 * i + 1] += dot(impulse, perpendicular(stringDirection)) / balls_[i].mass;
        getExternalImpulse(y) -= dot(impulse, stringDirection) * stringDirection.x;
    } else {
        y[4 * i + 2] += impulse.x / balls_[i].mass;
        y[4 * i + 3] += impulse.y / balls_[i].mass;
    }
}

double PendulumSystem::computeStringMargin(CoordinateView y, std::size_t i) const
{
    const double stringLength = geometry_.getStringLength();
    // The tolerances prevent repeated toggling between taut and slack as a ball leaves its arc.
    if (taut_[i])
        return computeTensionPerMass(std::cos(y[4 * i] / stringLength), y[4 * i + 1]) + 1e-12 * gravity_;
    const BallState slackBall = getBallState(y, i);
    return std::max((1 + 1e-13) * stringLength - length(slackBall.position),
                    -dot(slackBall.position, slackBall.velocity));
}

void PendulumSystem::toggleStringState(Coordinates& y, std::size_t i)
{
    const BallState previous = getBallState(y, i);
    std::array ballComponents{previous.position.x, previous.position.y, previous.velocity.x, previous.velocity.y};
    if (!taut_[i]) { // the transition to taut dissipates the radial velocity
        const Vec2 stringDirection = previous.position / length(previous.position);
        const double radialSpeed = dot(previous.velocity, stringDirection);
        ballComponents = {geometry_.getStringLength() * getAngle(y, i),
                          dot(previous.velocity, perpendicular(stringDirection)), 0, 0};
        getDissipatedEnergy(y) += balls_[i].mass * square(radialSpeed) / 2;
        getExternalImpulse(y) -= balls_[i].mass * radialSpeed * stringDirection.x;
    }
    std::ranges::copy(ballComponents, y.begin() + 4 * i);
    taut_[i] = !taut_[i];
}

void PendulumSystem::copyBallState(Coordinates& y, std::size_t i, const PendulumSystem& source,
                                   CoordinateView sourceCoordinates, std::size_t sourceIndex)
{
    taut_[i] = source.taut_[sourceIndex];
    std::ranges::copy(sourceCoordinates.subspan(4 * sourceIndex, 4), y.begin() + 4 * i);
}

} // namespace impetus::cradle
