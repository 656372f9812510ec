#pragma once

#include "labs/workshop/OscillationTimer.h"
#include "model/ObservableSpec.h"
#include "model/Snapshot.h"

namespace impetus::workshop {

/// Measures the motion of the first `maxDetailedBodyCount` movable bodies. Each event is located within its step.
///
/// A photogate is a straight track of two points that does not collide. A body passes it when its centre does.
class MotionMeasures {
public:
    explicit MotionMeasures(const SceneDefinition& scene) { setScene(scene); }

    /// Continues with the `scene` of a timed edit, which restarts the timing of each period.
    void setScene(const SceneDefinition& scene);
    /// Covers the interval from the previous call up to `time`, which must be within the current step of `world`.
    void advanceTo(const rigid::World& world, double time);
    /// Adds the measures up to `time` in the current step, without advancing.
    void addResults(const rigid::World& world, double time, AnalysisResults& results) const;

    static std::vector<ObservableSpec> createSpecs();

private:
    struct Photogate {
        Vec2 start;
        Vec2 span;
    };
    struct Passage {
        double time = 0;
        double speed = 0;
    };
    struct BodyRecord {
        BodyId id{};
        int index = 0; ///< In the scene.
        Vec2 startPosition;
        OscillationTimer oscillation;
        double maxHeight = -infinity;
        double maxSpeed = 0; ///< At the ends of steps.
        std::optional<double> stopTime;
        double stopDistance = 0;
        std::optional<double> slipAngle; ///< In degrees.
        std::vector<Passage> passages;   ///< The first two.
    };

    static void recordStop(BodyRecord& record, const MotionInterval& interval);
    static void recordSlip(BodyRecord& record, const MotionInterval& interval);
    static void recordPassages(BodyRecord& record, const MotionInterval& interval, const Photogate& gate);

    std::vector<BodyRecord> records_;
    std::vector<Photogate> photogates_;
    double time_ = 0;
};

} // namespace impetus::workshop
