#pragma once

#include "rigid/algebra/ComplementaritySolver.h"

namespace impetus::rigid {

struct ContactCoefficients {
    double friction = 0;
    double staticFriction = 0;
    double restitution = 0;
    double tangentialRestitution = 0;

    bool isLossless() const { return restitution == 1 && staticFriction == 0; }
};

/// A contact point of two bodies. Its tangent is perpendicular(normal), and relative motion is that of `bodyA`.
struct PointContact {
    int bodyA = fixedBody;
    int bodyB = fixedBody;
    Vec2 armA;
    Vec2 armB;
    Vec2 normal; ///< Towards `bodyA`.
    Vec2 bias;   ///< The relative acceleration, in the turning contact frame, when the bodies have none.
    ContactCoefficients coefficients;
    int slipSign = 0; ///< 0 while the contact sticks.
    Vec2 load;        ///< The normal (x) and tangential (y) force or impulse on `bodyA`.

    /// Normal (x) and tangential (y) components.
    Vec2 computeRelativeMotion(std::span<const Twist> twists) const
    {
        const auto getAt = [&](int body, Vec2 arm) {
            return body == fixedBody ? Vec2{} : twists[body].getVelocityAt(arm);
        };
        return rotateBack(getAt(bodyA, armA) - getAt(bodyB, armB), normal);
    }
    /// The normal acceleration that a unit normal force causes.
    double computeNormalMobility(std::span<const InverseMass> inverseMasses) const;

    void setSlipSign(std::span<const Twist> velocities, double minSlipSpeed)
    {
        const double slip = computeRelativeMotion(velocities).y;
        slipSign = coefficients.staticFriction == 0 || std::abs(slip) <= minSlipSpeed ? 0 : slip > 0 ? 1 : -1;
    }
    bool sticks() const { return slipSign == 0 && coefficients.staticFriction > 0; }
    /// A sticking contact has a row for each edge of its friction cone. Any other has one, along the normal.
    int getRowCount() const { return sticks() ? 2 : 1; }
    void addRows(RowSet& rowSet) const;
    /// Adds a row that constrains the motion along `direction` by a force along `force`.
    void addRow(RowSet& rowSet, Vec2 direction, Vec2 force) const;
    /// Each takes the multipliers from this contact's first row.
    void setLoad(std::span<const double> multipliers);
    void getMultipliers(std::span<double> multipliers) const;
};

/// Solves contacts with Coulomb friction together with links, for forces or for impulses.
///
/// With every contact sticking, the problem is convex, and its solution shows which contacts cannot hold. Those slide,
/// and the problem is solved again, until each contact obeys the law.
class FrictionSolver {
public:
    enum class Outcome {
        Solved,
        Relaxed, ///< Coulomb's law was not met. The result is that of the convex problem, in which slipping contacts
                 ///< lift.
        Failed,
    };

    /// Adds the effect of the constraints to `twists`, so that each row's J·twist + bias obeys its law. A contact with
    /// a slipSign slides throughout. The loads and `linkMultipliers` hold a guess on entry.
    Outcome solve(const RowSet& links, std::span<double> linkMultipliers, std::span<PointContact> contacts,
                  std::span<Twist> twists, double tolerance);

    std::uint64_t getCost() const { return solver_.getCost(); }

private:
    bool solveForModes(const RowSet& links, std::span<double> linkMultipliers, std::span<PointContact> contacts,
                       std::span<const Twist> twists, double tolerance);
    bool updateModes(std::span<PointContact> contacts, double tolerance, bool changesAll);

    static constexpr int slidesThroughout = -1;

    ComplementaritySolver solver_;
    RowSet rowSet_;
    std::vector<double> offsets_;
    std::vector<double> multipliers_;
    std::vector<Twist> result_;
    std::vector<int> reversalCounts_;
};

} // namespace impetus::rigid
