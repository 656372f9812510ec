#pragma once

#include "labs/gravity/SolverOptions.h"
#include "model/State.h"
#include "physics/GaussRadau.h"
#include "physics/HermiteInterpolant.h"
#include "physics/PointMasses.h"

#include <utility>

namespace impetus::gravity {

/// Structure-of-arrays state of the bodies at one instant, with the accumulated effects of their collisions.
struct NBodyState {
    /// Two point masses that were reflected about their periapsis, which no step could resolve.
    struct Reflection {
        BodyId firstId{};
        BodyId secondId{};
        double periapsis = 0;
    };

    /// Replaces all bodies with `bodies`.
    void setBodies(const std::vector<BodyState>& bodies);
    /// Enables or disables compensated summation of the positions and velocities.
    void setCompensated(bool isCompensated);

    std::size_t size() const { return ids.size(); }
    Vec2 getPosition(std::size_t i) const { return getVector(phase.positions, i); }
    Vec2 getVelocity(std::size_t i) const { return getVector(phase.velocities, i); }
    Vec2 getAcceleration(std::size_t i) const { return getVector(phase.accelerations, i); }
    BodyState getBody(std::size_t i) const
    {
        return {ids[i], masses[i], radii[i], getPosition(i), getVelocity(i), getAcceleration(i)};
    }
    /// Returns `size()` if the body does not exist.
    std::size_t findIndex(BodyId id) const
    {
        const auto index = static_cast<std::size_t>(id);
        return index < size() && ids[index] == id ? index : searchIndex(id);
    }
    bool contains(BodyId id) const { return findIndex(id) < size(); }
    bool usesTree(const SolverOptions& options) const;
    AttractedSet getAttractedSet(const SolverOptions& options)
    {
        return {{masses, phase.positions, phase.positionCompensation, options.softening, options.gravity},
                phase.accelerations};
    }

    /// Returns the state of body `j` relative to body `i`.
    KinematicState getRelativeState(std::size_t i, std::size_t j) const
    {
        KinematicState motion{getPosition(j) - getPosition(i), getVelocity(j) - getVelocity(i),
                              getAcceleration(j) - getAcceleration(i)};
        if (!phase.positionCompensation.empty())
            motion.position += getVector(phase.positionCompensation, j) - getVector(phase.positionCompensation, i);
        return motion;
    }

    /// Calls visitor(i, j) once for each pair that has a mass. Two test particles neither attract nor collide.
    template <typename Visitor>
    void forEachInteractingPair(Visitor visitor) const
    {
        for (std::size_t i = 0; i < size(); ++i) {
            for (std::size_t j = 0; masses[i] > 0 && j < size(); ++j) {
                if (j > i || masses[j] == 0)
                    visitor(i, j);
            }
        }
    }

    void addToPosition(std::size_t i, Vec2 delta) { addVector(phase.positions, phase.positionCompensation, i, delta); }
    void addToVelocity(std::size_t i, Vec2 delta) { addVector(phase.velocities, phase.velocityCompensation, i, delta); }
    /// Moves every body in a straight line, without collisions.
    void applyDrift(double duration) { addScaled(phase.positions, duration, phase.velocities); }
    /// Applies the stored accelerations for `duration`.
    void applyKick(double duration) { addScaled(phase.velocities, duration, phase.accelerations); }

    /// Throws RunError if a position or a velocity is about to overflow.
    void requireFinite() const;
    /// Calls `requireFinite`, then sets the accelerations and `potential`.
    void computeAccelerations(const SolverOptions& options);

    // A collision occurs at `delay` after `time`.

    /// Merges the lighter body into the heavier. The lighter stays in the arrays until `removeMergedBodies`.
    void mergeBodies(std::size_t i, std::size_t j, double delay = 0);
    bool isMerged(std::size_t i) const { return ids[i] == mergedId; }
    void removeMergedBodies();
    /// Call after a collision, with body `i` at its position.
    void recordDeflection(std::size_t i);

    /// Returns the bodies at the ascending `indices` as an isolated system at the same time, with no collisions
    /// recorded.
    NBodyState extractSubsystem(std::span<const std::size_t> indices) const;
    /// Replaces the bodies with those of the extracted subsystems `first` and `second`, and adds their collision
    /// totals.
    void joinSubsystems(const NBodyState& first, const NBodyState& second);

    State createState(double stateTime) const;

    static void addScaled(std::vector<double>& sums, double factor, const std::vector<double>& terms);

    std::vector<BodyId> ids; ///< Ascending.
    std::vector<double> masses;
    std::vector<double> radii;
    std::vector<double> orbitErrors; ///< See OrbitError.h.
    PhaseState phase;
    double time = 0;
    double timeCompensation = 0;
    double potential = 0;           ///< Potential energy between the bodies.
    double bindingEnergy = 0;       ///< Potential energy within merged bodies.
    double spinAngularMomentum = 0; ///< Of merged bodies, about their own centres.
    double dissipatedEnergy = 0;
    double energyRoundingError = 0; ///< Upper bound of the total energy's rounding error from close encounters.
    double maxOrbitError = 0;
    ContactLog contacts;

    // The events of the latest step.
    std::vector<BodyState> deflections; ///< Each body just after a collision, extrapolated back to time 0.
    std::vector<Reflection> reflections;

private:
    static constexpr BodyId mergedId{-1};

    Vec2 getVector(const std::vector<double>& values, std::size_t i) const { return {values[i], values[size() + i]}; }
    void addVector(std::vector<double>& sums, std::vector<double>& compensations, std::size_t i, Vec2 term) const;
    std::size_t searchIndex(BodyId id) const;
    void resize(std::size_t count);
    void copyBody(std::size_t index, const NBodyState& source, std::size_t sourceIndex);
    /// Call before the velocities change.
    void recordMerger(std::size_t i, std::size_t j, double delay);
};

/// The shortest timescale on which any pair's distance or direction can change, stored as its inverse, `maxRate`.
struct MinimumTimescale {
    /// Pair distances are clamped to at least `distanceFloor`.
    MinimumTimescale(const NBodyState& system, const SolverOptions& options, double distanceFloor);

    double maxRate = 0;
    double minDistance = infinity; ///< Over all interacting pairs.
};

} // namespace impetus::gravity
