#pragma once

#include "rigid/algebra/RowSet.h"

namespace impetus::rigid {

/// Where a link meets a body.
struct Attachment {
    int body = 0;
    Vec2 offset;        ///< From the centre of mass, in the orientation at the start.
    double radius = 0;  ///< Of a pulley; positive if the rope passes it anticlockwise.
    bool grips = false; ///< Whether the rope turns the pulley, and does not slide on it.
};

/// The bodies of a scene at one instant, and their indices in the rows that are being built.
struct Configuration {
    std::vector<Motion> motions;
    std::vector<int> localIndices;     ///< `fixedBody` for a fixed body.
    std::vector<double> segmentAngles; ///< Recent directions of the ropes' segments, which count their whole turns.
};

/// A straight piece of a link, tangent to the pulleys at its ends.
struct Segment {
    Vec2 start;
    Vec2 direction;
    double length = 0;

    Segment(const Attachment& from, const Attachment& to, std::span<const Motion> motions);
    Vec2 getEnd() const { return start + length * direction; }
};

/// The length of a taut rope along `nodes`, with less than one turn on each pulley between its ends.
double computeRopeLength(std::span<const Attachment> nodes, std::span<const Motion> motions);

/// One of the scalar constraints of which links consist.
struct Constraint {
    enum class Kind {
        Axis,  ///< Two attachments keep their separation along `axis`.
        Angle, ///< Two bodies keep their relative angle, which a motor advances at `speed`.
        Rod,
        Rope, ///< A stretch between the ends of a rope, or the pulleys that grip it.
        Stop, ///< Keeps the end of a rope, or another pulley, from running into a pulley.
    };

    Kind kind = Kind::Axis;
    int link = 0;
    std::vector<Attachment> nodes;
    Vec2 axis;
    double speed = 0;
    double restValue = 0;
    double size = 1;      ///< A length that is typical of it, for tolerances; 1 for an angle.
    int firstSegment = 0; ///< In Configuration::segmentAngles.

    bool isUnilateral() const { return kind == Kind::Rope || kind == Kind::Stop; }

    /// `time` is measured from the start of the scene. The multiplier of a rod or a rope is its tension.
    void addRow(const Configuration& configuration, double time, RowSet& rowSet) const;
    /// The position error of its row at the start. For a rope, that is its slack at any time.
    double computeError(const Configuration& configuration) const;
    /// Call at least once in each half turn of a rope's segment.
    void updateSegmentAngles(Configuration& configuration) const;
};

/// A spring, an applied force or a motor's torque.
struct Load {
    int link = 0;
    Attachment from;
    Attachment to;
    bool isSpring = false;
    double stiffness = 0;
    double damping = 0;
    double restLength = 0;
    Vec2 force;
    double angularFrequency = 0;
    double torque = 0;

    struct Result {
        Vec2 force; ///< On `from`.
        double tension = 0;
        EnergyFlow power;
    };
    /// `time` is that of the run.
    Result evaluate(std::span<const Motion> motions, double time) const;
    /// Adds to the bodies' `forces`, and returns the power.
    EnergyFlow apply(const Configuration& configuration, double time, std::span<Wrench> forces) const;
};

} // namespace impetus::rigid
