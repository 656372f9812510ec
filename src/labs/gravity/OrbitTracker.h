#pragma once

#include "labs/gravity/OrbitError.h"
#include "labs/gravity/PairOrbitRecord.h"

namespace impetus::gravity {

/// Records the orbit of every body about every other, and about the barycentre of the bodies inside its orbit. A run is
/// independent of the selection, so all pairs are recorded.
class OrbitTracker {
public:
    /// Records nothing.
    OrbitTracker() = default;
    OrbitTracker(const NBodyState& system, double gravity);

    void recordStep(const StepEnds& step);

    /// The orbit of `subjectId` about `partnerId`, including a step that is not recorded. With `useBarycentre`, it is
    /// about the barycentre of the enclosed bodies if the partner is one of them.
    std::optional<PairOrbitRecord> findRecord(BodyId subjectId, BodyId partnerId, bool useBarycentre,
                                              const StepEnds& step) const;
    bool isEmpty() const { return entries_.empty(); }

private:
    struct Entry {
        BodyId subjectId{};
        BodyId partnerId{};
        std::vector<BodyId> companionIds; ///< The partner's companions. The orbit is about their common barycentre.
        PairOrbitRecord record;

        KinematicState computeRelativeMotion(const NBodyState& system) const;
        void recordStep(const StepEnds& step);
    };

    std::vector<Entry> entries_;
};

} // namespace impetus::gravity
