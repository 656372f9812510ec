#pragma once

#include "model/Body.h"
#include "physics/Range.h"

#include <array>
#include <span>
#include <vector>

namespace impetus::balls {

struct Wall {
    Vec2 normal; ///< Into the box.
    double offset = 0;

    bool isFloor() const { return normal.y > 0; }
    double computeGap(const BodyState& ball) const { return dot(normal, ball.position) + offset - ball.radius; }
};

/// The forces on one ball, other than those from the walls and the other balls.
struct Forces {
    Vec2 weight;
    Vec2 wind;
    Vec2 buoyancy;
    double dragFactor = 0; ///< Drag force divided by the squared speed.

    Vec2 computeDrag(Vec2 velocity) const
    {
        return dragFactor > 0 ? -dragFactor * length(velocity) * velocity : Vec2{};
    }
};

/// The box size, the contact coefficients and the force fields.
struct WorldParameters {
    Vec2 boxSize;
    double gravity = 0;
    double restitution = 1;
    double wallRestitution = 1;
    double friction = 0;

    bool hasWeight = true;
    double commonMass = 0; ///< If positive, every ball has the weight of this mass (deliberately unphysical).
    Vec2 wind;
    double airDensity = 0;
    double waterDensity = 0;
    double waterLevel = 0;
    double dragCoefficient = 0;
    bool hasBuoyancy = false;
    double attraction = 0;

    std::array<Wall, 4> getWalls() const
    {
        return {Wall{{0, 1}, 0}, Wall{{1, 0}, 0}, Wall{{-1, 0}, boxSize.x}, Wall{{0, -1}, boxSize.y}};
    }

    /// Whether gravity is the only force, so that all balls in flight have the same constant acceleration.
    bool isBallistic() const;
    bool isLossless() const { return restitution == 1 && wallRestitution == 1 && friction == 0; }

    /// Whether the ball touches both `wall` and the opposite wall.
    bool isWedged(const BodyState& ball, const Wall& wall) const
    {
        return std::abs(dot(boxSize, wall.normal)) < (2 + 1e-9) * ball.radius;
    }

    double computeWeight(const BodyState& ball) const
    {
        return hasWeight ? gravity * (commonMass > 0 ? commonMass : ball.mass) : 0;
    }

    /// The mean of `airDensity` and `waterDensity`, weighted by the submerged volume fraction of `ball`.
    double computeFluidDensity(const BodyState& ball) const;
    Forces computeForces(const BodyState& ball) const;
    /// The potential energy of weight and buoyancy. Zero for a ball on the floor.
    double computePotentialEnergy(const BodyState& ball) const;

    /// Writes the mutual attraction of `balls` to `forces`, and returns its potential energy.
    double computeAttraction(std::span<const BodyState> balls, std::vector<Vec2>& forces) const;
};

} // namespace impetus::balls
