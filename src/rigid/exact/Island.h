#pragma once

#include "physics/Dop853.h"
#include "rigid/geometry/ContactFeature.h"
#include "rigid/scene/Outputs.h"

namespace impetus::rigid {

/// The distance within which two parts touch. They may sink by as much before that is noticed.
double computeSlop(const Scene& scene, PartPair pair, const Motion& first, const Motion& second);
double computeSlop(const Constraint& constraint, std::span<const Motion> motions);
/// In slops. See findManifold.
inline constexpr double cornerToleranceFactor = 300;

/// A point at which two bodies touch.
struct Contact {
    PartPair pair;
    ContactFeature feature;
    ContactCoefficients coefficients;
    double slop = 0;
    double restGap = 0; ///< The gap that is held. An overlap is kept, because to remove it would add energy.
    int slipSign = 0;
    Vec2 load;
    bool isFlat = false; ///< Whether it is one of the two points at which faces lie on each other.
};

/// Typical magnitudes in an island, to which its tolerances are relative.
struct Scales {
    double length = 0;
    double speed = 0;
    double acceleration = 0;

    double getSpeedTolerance() const { return 1e-10 * speed; }
};

/// Movable bodies that links and lasting contacts connect, with their motion in the current step. Within a step, no
/// contact opens, closes, sticks or slips.
///
/// Its rows are those of `constraints`, followed by those of `contacts`.
struct Island {
    enum Component { X, Y, Angle, VelocityX, VelocityY, AngularVelocity, ComponentCount };
    /// These follow the components of the bodies.
    enum Total { Dissipated, Work, BoundaryImpulse, TotalCount };

    std::vector<int> bodies;
    std::vector<InverseMass> inverseMasses;
    std::vector<int> loads;
    std::vector<int> constraints;
    std::vector<int> slackConstraints;
    std::vector<Contact> contacts;
    /// Independent rows with a force. Any other keeps its multiplier, and ends the step when it ceases to hold by
    /// itself.
    std::vector<int> enforcedRows;
    std::vector<double> multipliers;
    /// Whether loaded rows depend on each other. Each step then ends with an event, which selects among them anew.
    bool isRedundant = false;
    std::uint64_t revision = 0; ///< Unique for each set of rows.
    Scales scales;

    double startTime = 0;
    double duration = infinity; ///< Of `trajectory`. Infinite at rest.
    double endTime = infinity;
    bool endsWithEvent = false;
    bool isSingular = false; ///< Whether the forces grow without bound at `startTime`.
    double proposedDuration = infinity;
    double maxDuration = 0; ///< Follows the time between events, so that few bodies are near the path of a step.
    double logDeterminant = -infinity; ///< Of its rows at `startTime`.
    DenseOutput trajectory;

    /// Set if time stepping has brought the bodies to rest. They then have no rows.
    std::optional<std::vector<PointForce>> dormantForces;

    /// Set while a body waits for its first island, which will search for its touches.
    bool isPlaceholder = false;

    std::size_t getStateSize() const { return ComponentCount * bodies.size() + TotalCount; }
    double getFraction(double time) const { return (time - startTime) / duration; }
    Motion getMotionAt(const Scene& scene, int localIndex, double time) const;
    /// Since `startTime`.
    Totals getTotalsAt(double time) const;
    /// Writes the motions at `time` to `configuration`.
    void moveBodies(const Scene& scene, double time, Configuration& configuration) const;
    void writeState(std::span<const Motion> motions, std::vector<double>& y) const;
    /// Fills `inverseMasses`, and the bodies' local indices.
    void indexBodies(const Scene& scene, Configuration& configuration);
};

} // namespace impetus::rigid
