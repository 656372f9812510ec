#pragma once

#include "model/Body.h"
#include "model/Link.h"
#include "physics/AabbTree.h"
#include "rigid/geometry/Part.h"
#include "rigid/scene/Constraint.h"
#include "rigid/scene/Environment.h"

#include <map>
#include <ranges>

namespace impetus::rigid {

struct Body {
    BodyState initialState;
    InverseMass inverseMass;
    double linearDrag = 0;
    double quadraticDrag = 0;
    double size = 1;      ///< The bounding radius, or for a point a length of its links. Tolerances are relative to it.
    double thickness = 1; ///< The least width, which limits a time step.
    bool usesRotation = false; ///< Whether its outline or an attachment depends on its angle.
    int firstPart = 0;
    int endPart = 0;
    std::vector<int> constraints;
    std::vector<int> loads;

    bool isFixed() const { return inverseMass.linear == 0; }
    bool collides() const { return firstPart != endPart; }
    auto getParts() const { return std::views::iota(firstPart, endPart); }
    /// The greatest speed of any of its points.
    double computeMaxSpeed(const Twist& velocity) const
    {
        return length(velocity.linear) + std::abs(velocity.angular) * size;
    }

    void setPose(Motion& motion, Vec2 position, double angle) const
    {
        motion.position = position;
        motion.angle = angle;
        if (usesRotation)
            motion.rotation = createUnitVector(angle);
    }
};

/// A rope that has a pulley for its first or its last node.
struct WoundRope {
    int link = 0;
    std::vector<Attachment> nodes;
};

/// Two parts of different bodies, in the order that findManifold takes.
struct PartPair {
    int first = 0;
    int second = 0;

    auto operator<=>(const PartPair&) const = default;
};

/// Bodies and links compiled for the solvers. It does not change during a run.
///
/// After the defined bodies come the world, which holds the fixed ends of links, and one body for each boundary.
struct Scene {
    /// The definitions are valid as far as validateShapes checks.
    Scene(Environment newEnvironment, std::span<const BodyDefinition> bodyDefinitions,
          std::span<const LinkDefinition> linkDefinitions, double time = 0);

    Environment environment;
    double startTime;
    int definedBodyCount;
    std::vector<Body> bodies;
    std::vector<Part> parts;
    std::vector<Constraint> constraints;
    std::vector<Load> loads;
    std::vector<WoundRope> woundRopes;
    std::vector<LinkState> initialLinks; ///< With their ids and rest lengths.
    Configuration initialConfiguration;
    std::vector<int> fixedParts;
    AabbTree fixedTree{{}}; ///< Of `fixedParts`.
    /// By the two bodies in ascending order. Empty for a pair that does not collide.
    std::map<std::pair<int, int>, std::optional<ContactCoefficients>> pairOverrides;

    int getWorldIndex() const { return definedBodyCount; }
    bool isBoundary(int body) const { return body > definedBodyCount; }
    bool couplesBodies() const { return environment.field && environment.field->couplesBodies(); }

    /// Null if the bodies do not collide.
    const ContactCoefficients* findCoefficients(int bodyA, int bodyB) const;
    PartPair createPair(int a, int b) const
    {
        return std::pair(parts[a].kind, a) < std::pair(parts[b].kind, b) ? PartPair{a, b} : PartPair{b, a};
    }
    /// The size of the smaller movable body of `pair`.
    double getSize(PartPair pair, double Body::* dimension = &Body::size) const;
    Aabb computeBounds(int body, const Motion& motion) const;

    /// Calls visit(other) for each movable body that shares a link with `body`, and for `body` itself.
    template <typename Visitor>
    void forEachLinkedBody(int body, Visitor visit) const
    {
        const auto visitMovable = [&](const Attachment& attachment) {
            if (!bodies[attachment.body].isFixed())
                visit(attachment.body);
        };
        for (const int constraint : bodies[body].constraints)
            std::ranges::for_each(constraints[constraint].nodes, visitMovable);
        for (const int load : bodies[body].loads) {
            visitMovable(loads[load].from);
            visitMovable(loads[load].to);
        }
    }
    std::vector<int> listMovableBodies() const
    {
        return {std::from_range, std::views::iota(0, definedBodyCount) |
                                     std::views::filter([&](int body) { return !bodies[body].isFixed(); })};
    }
    /// `members` in breadth-first order along the links, which keeps the envelope of their matrix narrow.
    std::vector<int> sortByLinks(std::span<const int> members) const;
    /// The sorted indices in `Body::constraints` or `Body::loads` of all `members`.
    void collectLinks(std::span<const int> members, std::vector<int> Body::* list, std::vector<int>& indices) const;
};

} // namespace impetus::rigid
