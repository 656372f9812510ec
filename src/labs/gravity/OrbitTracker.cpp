#include "labs/gravity/OrbitTracker.h"

#include "labs/gravity/OrbitSelection.h"

namespace impetus::gravity {

OrbitTracker::OrbitTracker(const NBodyState& system, double gravity)
{
    const auto addEntry = [&](const BodyState& subject, BodyId partnerId, std::vector<BodyId> companionIds,
                              double centralMass) {
        Entry entry{subject.id, partnerId, std::move(companionIds), {0, {}, 0}};
        entry.record = {system.time, entry.computeRelativeMotion(system), gravity * (subject.mass + centralMass)};
        entries_.push_back(std::move(entry));
    };
    const std::vector<BodyState> bodies = system.createState(0).bodies;
    for (const BodyState& subject : bodies) {
        if (const BodyState* primary = findPrimaryBody(subject, bodies)) {
            const double radius = computeEnclosedRadius(subject, *primary, bodies, gravity);
            std::vector<BodyId> companionIds;
            for (const BodyState& other : bodies) {
                if (isCompanion(other, *primary, radius))
                    companionIds.push_back(other.id);
            }
            if (!companionIds.empty())
                addEntry(subject, primary->id, std::move(companionIds),
                         computeBarycentre(*primary, bodies, radius).mass);
        }
        for (const BodyState& partner : bodies) {
            if (partner.id < subject.id)
                addEntry(subject, partner.id, {}, partner.mass);
        }
    }
}

KinematicState OrbitTracker::Entry::computeRelativeMotion(const NBodyState& system) const
{
    const std::size_t subject = system.findIndex(subjectId);
    const std::size_t partner = system.findIndex(partnerId);
    KinematicState motion = system.getRelativeState(partner, subject);
    double mass = system.masses[partner];
    for (const BodyId id : companionIds) {
        if (const std::size_t companion = system.findIndex(id); companion < system.size()) {
            mass += system.masses[companion];
            const double fraction = system.masses[companion] / mass;
            const KinematicState other = system.getRelativeState(companion, subject);
            for (Vec2 KinematicState::* member :
                 {&KinematicState::position, &KinematicState::velocity, &KinematicState::acceleration})
                motion.*member += fraction * (other.*member - motion.*member);
        }
    }
    return motion;
}

void OrbitTracker::Entry::recordStep(const StepEnds& step)
{
    for (const NBodyState::Reflection& reflection : step.start.reflections) {
        if (companionIds.empty() &&
            std::minmax(subjectId, partnerId) == std::minmax(reflection.firstId, reflection.secondId))
            record.recordDistance(reflection.periapsis);
    }
    if (step.end.contains(subjectId) && step.end.contains(partnerId))
        record.recordStep(step.start.time, step.duration, computeRelativeMotion(step.start),
                          computeRelativeMotion(step.end));
}

void OrbitTracker::recordStep(const StepEnds& step)
{
    for (Entry& entry : entries_)
        entry.recordStep(step);
}

std::optional<PairOrbitRecord> OrbitTracker::findRecord(BodyId subjectId, BodyId partnerId, bool useBarycentre,
                                                        const StepEnds& step) const
{
    auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return useBarycentre && entry.subjectId == subjectId && !entry.companionIds.empty() &&
               (entry.partnerId == partnerId || std::ranges::contains(entry.companionIds, partnerId)) &&
               step.end.contains(entry.partnerId);
    });
    if (found == entries_.end())
        found = std::ranges::find_if(entries_, [&](const Entry& entry) {
            return entry.companionIds.empty() &&
                   std::minmax(subjectId, partnerId) == std::minmax(entry.subjectId, entry.partnerId);
        });
    if (found == entries_.end())
        return std::nullopt;
    Entry entry = *found;
    entry.recordStep(step);
    return entry.record;
}

} // namespace impetus::gravity
