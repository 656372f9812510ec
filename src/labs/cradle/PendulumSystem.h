#pragma once

#include "labs/cradle/CradleGeometry.h"
#include "model/State.h"
#include "physics/HertzContact.h"

#include <algorithm>
#include <ranges>
#include <span>

namespace impetus::cradle {

inline constexpr std::size_t maxBallCount = 30;

/// The equations of motion of the balls between instantaneous collisions.
///
/// The state vector `y` has four coordinates per ball: on a taut string, the arc length, the tangential speed and two
/// zeros; otherwise x, y, vx and vy relative to the pivot. The dissipated energy and the external impulse come last.
class PendulumSystem {
public:
    using Coordinates = std::vector<double>;
    using CoordinateView = std::span<const double>;

    /// Relative to the pivot.
    struct BallState {
        Vec2 position;
        Vec2 velocity;
    };

    struct BallPair {
        std::size_t first = 0;
        std::size_t second = 0;
        std::optional<HertzContact> hertzContact;
    };

    /// Some of the balls and the Hertz contacts between them. Their state vector has only these balls' coordinates.
    struct Selection {
        struct Contact {
            std::size_t pairIndex = 0;
            std::size_t first = 0; ///< An index into `ballIndices`, like `second`.
            std::size_t second = 0;
        };

        std::vector<std::size_t> ballIndices;
        std::vector<Contact> contacts;
    };

    struct ContactGeometry {
        double gap = 0;
        Vec2 normal; ///< From the first ball to the second.
        double closingSpeed = 0;
    };

    /// Every ball starts at rest, at its angle.
    PendulumSystem(const Parameters& parameters, std::vector<BodyState> balls);
    Coordinates createRestCoordinates() const;

    std::size_t size() const { return balls_.size(); }
    const CradleGeometry& getGeometry() const { return geometry_; }
    const std::vector<BodyState>& getBalls() const { return balls_; }
    const std::vector<BallPair>& getPairs() const { return pairs_; } ///< All pairs with first < second.
    std::size_t getPairIndex(const BallPair& pair) const { return &pair - pairs_.data(); }
    double getGravity() const { return gravity_; }

    static double& getDissipatedEnergy(Coordinates& y) { return y[y.size() - 2]; }
    /// The accumulated horizontal impulse of the strings and the air damping.
    static double& getExternalImpulse(Coordinates& y) { return y.back(); }

    /// Calls `visitPair` for at least the pairs whose horizontal gap is below `margin`: usually only adjacent balls.
    template <typename Visitor>
    void forEachNearbyPair(const std::vector<BallState>& balls, double margin, Visitor visitPair) const
    {
        const double minOffset =
            std::ranges::min(balls | std::views::transform([](const BallState& ball) { return ball.position.x; }));
        const BallPair* pair = pairs_.data();
        for (std::size_t i = 0; i + 1 < size(); pair += size() - ++i) {
            for (std::size_t j = i + 1; j < size(); ++j) {
                const double restGap = geometry_.getPivot(j).x - geometry_.getPivot(i).x -
                                       geometry_.getContactDistance(i, j) - 0.001 * balls_[i].radius;
                if (restGap + minOffset - balls[i].position.x > margin)
                    break;
                if (restGap + balls[j].position.x - balls[i].position.x <= margin)
                    visitPair(pair[j - i - 1]);
            }
        }
    }

    BallState getBallState(CoordinateView y, std::size_t i) const { return decodeBallState(y.subspan(4 * i), i); }
    std::vector<BallState> getBallStates(CoordinateView y) const;
    ContactGeometry computeContactGeometry(const BallPair& pair, const BallState& first, const BallState& second) const;
    ContactGeometry computeContactGeometry(const BallPair& pair, const std::vector<BallState>& balls) const
    {
        return computeContactGeometry(pair, balls[pair.first], balls[pair.second]);
    }
    ContactGeometry computeContactGeometry(const BallPair& pair, CoordinateView y) const
    {
        return computeContactGeometry(pair, getBallState(y, pair.first), getBallState(y, pair.second));
    }
    ContactEvent createContactEvent(const BallPair& pair, CoordinateView y, double time, double impulse) const;
    double getAngle(CoordinateView y, std::size_t i) const; ///< In radians, in [−π, π].
    double getTangentialSpeed(CoordinateView y, std::size_t i) const;
    double computeHorizontalMomentum(CoordinateView y) const;
    State computeState(CoordinateView y, double time) const;

    void computeRates(const Selection& selection, CoordinateView y, std::span<double> rates) const;
    /// Includes all forces except those between rigid balls.
    std::vector<Vec2> computeUnconstrainedAccelerations(CoordinateView y) const;

    /// The velocity change of ball `i` due to `impulse`. A taut string cancels the radial component.
    Vec2 computeVelocityChange(CoordinateView y, std::size_t i, Vec2 impulse) const;
    void applyImpulse(Coordinates& y, std::size_t i, Vec2 impulse) const;

    /// An event function: negative if the string of ball `i` is taut with negative tension, or slack and extending
    /// beyond its length.
    double computeStringMargin(CoordinateView y, std::size_t i) const;
    /// False for an elastic string, and for a taut one so far below the horizontal that no step can reach it.
    bool canStringSwitch(CoordinateView y, std::size_t i) const
    {
        return stiffness_ == 0 && (!taut_[i] || std::abs(y[4 * i]) > geometry_.getStringLength());
    }
    bool isStringTransitionDue(CoordinateView y, std::size_t i) const
    {
        return canStringSwitch(y, i) && computeStringMargin(y, i) < 0;
    }
    void toggleStringState(Coordinates& y, std::size_t i);
    bool isTaut(std::size_t i) const { return taut_[i]; }

    /// Copies the coordinates and string state of ball `sourceIndex` of `source` to ball `i`.
    void copyBallState(Coordinates& y, std::size_t i, const PendulumSystem& source, CoordinateView sourceCoordinates,
                       std::size_t sourceIndex);

private:
    /// `coordinates` starts with those of ball `i`.
    [[gnu::always_inline]] BallState decodeBallState(CoordinateView coordinates, std::size_t i) const
    {
        if (!taut_[i])
            return {{coordinates[0], coordinates[1]}, {coordinates[2], coordinates[3]}};
        const Vec2 stringDirection = getStringDirection(coordinates[0] / geometry_.getStringLength());
        return {geometry_.getStringLength() * stringDirection, coordinates[1] * perpendicular(stringDirection)};
    }
    double computeTensionPerMass(double cosine, double speed) const
    {
        return gravity_ * cosine + square(speed) / geometry_.getStringLength();
    }
    double computePotentialEnergy(CoordinateView y, std::size_t i) const;

    CradleGeometry geometry_;
    std::vector<BodyState> balls_;
    std::vector<BallPair> pairs_;
    std::vector<bool> taut_;
    double gravity_;
    double damping_;
    double stiffness_; ///< Of an elastic string, per unit of ball mass; 0 for inextensible strings.
};

} // namespace impetus::cradle
