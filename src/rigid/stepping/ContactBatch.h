#pragma once

#include "rigid/geometry/Manifold.h"
#include "rigid/kernels/ContactKernel.h"
#include "rigid/stepping/SteppedGroup.h"

namespace impetus::rigid {

inline PackedVelocity packVelocity(const Twist& velocity)
{
    return {static_cast<float>(velocity.linear.x), static_cast<float>(velocity.linear.y),
            static_cast<float>(velocity.angular)};
}

inline Twist unpackVelocity(const PackedVelocity& velocity)
{
    return {{velocity.x, velocity.y}, velocity.angular};
}

/// What the contacts of one step share. Its arrays are by local index, with spare entries that stand for fixed bodies.
struct StepContext {
    struct PackedInverseMass {
        float linear = 0;
        float angular = 0;
    };

    std::vector<Vec2> positions;
    std::vector<Aabb> bounds; ///< Only of the bodies that use their rotation.
    std::vector<PackedVelocity> velocities;
    std::vector<PackedInverseMass> inverseMasses;
    std::vector<std::uint64_t> colourMasks;
    bool hasRotation = false;
    double duration = 0;
    double horizon = 0; ///< The time until the middle of the next step.
    double inverseHorizon = 0;
    double margin = 0;         ///< Relative to the thickness. See maxContactMargin.
    double allowedOverlap = 0; ///< Relative to the thickness.
    double minImpactSpeed = 0; ///< A slower contact does not bounce.
    double minSlipSpeed = 0;   ///< A slower contact has static friction.
};

/// Two points at which a movable body lies flat on another body.
struct FaceContact {
    struct Point {
        Vec2 position;
        double maxClosingSpeed = 0;
        float* normalImpulse = nullptr; ///< In its block.
        float* tangentImpulse = nullptr;
    };

    int lowerBody = fixedBody;
    int upperBody = 0;
    Vec2 normal; ///< Towards the upper body.
    double friction = 0;
    std::array<Point, 2> points;
};

/// The contact points of one partition in one step.
class ContactBatch {
public:
    /// `fixedIndex` is a spare entry of the context that no other batch uses.
    void findPoints(const Scene& scene, std::span<const Motion> motions, std::span<NearPair> pairs,
                    const StepContext& context, int fixedIndex);
    /// Applies, a pair at a time, the impacts that would occur within the horizon. Each obeys the law, so none can add
    /// energy. Returns whether there were any.
    bool applyImpacts(const Scene& scene, StepContext& context);
    /// Colours the points, and packs those of one colour into blocks.
    void packBlocks(StepContext& context);
    BlockRange getBlocks() { return {blocks_, rotations_}; }
    /// Replaces the result of the sweeps by that of `solver`, if it finds one. No other batch may have points.
    void solveDirectly(std::span<const PackedVelocity> freeVelocities, StepContext& context, FrictionSolver& solver);
    /// Copies the forces from the blocks to the pairs.
    void storeForces(const StepContext& context);

    std::size_t getPointCount() const { return points_.size(); }
    double getMaxOverlap() const { return maxOverlap_; }
    double getImpactLoss() const { return impactLoss_; }
    std::span<const Impact> getImpacts() const { return impacts_; }
    std::span<const FaceContact> getFaceContacts() const { return faceContacts_; }

private:
    struct Point {
        NearPair* pair = nullptr;
        int bodyA = 0;
        int bodyB = 0;
        float normalX = 0;
        float normalY = 0;
        float maxClosingSpeed = 0;
        float normalArmA = 0;
        float tangentArmA = 0;
        float normalArmB = 0;
        float tangentArmB = 0;
        int slot = 0;             ///< The block's index times laneCount, plus the lane.
        std::uint8_t ordinal = 0; ///< In NearPair::points.
        bool hasImpact = false;
    };

    void addPoint(NearPair& pair, int ordinal, Vec2 normal, double gap, Vec2 armA, Vec2 armB,
                  const StepContext& context);
    void selectClosePairs(std::span<NearPair> pairs, const StepContext& context);
    void addManifold(const Scene& scene, std::span<const Motion> motions, NearPair& pair, const StepContext& context);
    static Vec2 computeVelocity(const Point& point, const StepContext& context);
    static double computeMobility(const Point& first, const Point& second, const StepContext& context);
    static Point findCentreOfImpact(const Point& first, const Point& second, const StepContext& context);
    void applyImpact(const Scene& scene, const Point& point, StepContext& context);
    static void scheduleRebound(const Scene& scene, Point& point, double speed);
    void applyPostponedRebounds(const StepContext& context);
    void recordImpact(const Scene& scene, const Point& point, double impulse, const StepContext& context);
    void assignSlots(StepContext& context);
    void addFaceContact(const Point& first, const Point& second, const StepContext& context);

    int fixedIndex_ = 0;
    std::vector<NearPair*> closePairs_;
    std::vector<Point> points_;
    std::vector<ManifoldPoint> manifold_;
    std::vector<ContactBlock> blocks_;
    std::vector<RotationBlock> rotations_;
    double maxOverlap_ = 0;
    double impactLoss_ = 0;
    std::vector<Impact> impacts_;
    std::vector<FaceContact> faceContacts_;
};

inline Vec2 ContactBatch::computeVelocity(const Point& point, const StepContext& context)
{
    const PackedVelocity& a = context.velocities[point.bodyA];
    const PackedVelocity& b = context.velocities[point.bodyB];
    return {(a.x - b.x) * point.normalX + (a.y - b.y) * point.normalY + a.angular * point.normalArmA -
                b.angular * point.normalArmB,
            (a.y - b.y) * point.normalX - (a.x - b.x) * point.normalY + a.angular * point.tangentArmA -
                b.angular * point.tangentArmB};
}

} // namespace impetus::rigid
