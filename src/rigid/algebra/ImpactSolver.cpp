#include "rigid/algebra/ImpactSolver.h"

#include <algorithm>

namespace impetus::rigid {

void ImpactSolver::reset(std::size_t contactCount)
{
    results_.assign(contactCount, {});
    energyFlow_ = {};
}

/// Contacts are wedged if no motion can open them all. Their multipliers are then bounded only by a small compliance.
bool ImpactSolver::findWedgedContacts(const RowSet& links, std::span<const PointContact> contacts)
{
    constexpr double compliance = 1e-8;
    std::vector<InverseMass> unitMasses;
    for (const InverseMass& inverseMass : links.inverseMasses)
        unitMasses.push_back({1, inverseMass.angular / inverseMass.linear});
    RowSet rowSet{unitMasses};
    for (std::size_t row = 0; row < links.getCount(); ++row)
        rowSet.addCopy(links, row);
    for (const PointContact& contact : contacts)
        contact.addRow(rowSet, contact.normal, contact.normal);
    std::vector<double> offsets(links.getCount());
    offsets.resize(rowSet.getCount(), -1);
    std::vector<double> multipliers(offsets.size());
    wedgeSolver_.prepare(rowSet);
    for (int row = 0; row < std::ssize(offsets); ++row)
        wedgeSolver_.addToEntry(row, row, compliance);
    wedgeSolver_.solve(offsets, multipliers, 1e-6);
    for (std::size_t i = 0; i < contacts.size(); ++i)
        isWedged_[i] = multipliers[links.getCount() + i] * compliance > 1e-2;
    return std::ranges::contains(isWedged_, true);
}

/// Returns false if no contact closes and every link holds.
bool ImpactSolver::selectRound(const RowSet& links, std::span<const PointContact> contacts,
                               std::span<const Twist> velocities, Selection selection)
{
    bool isLinkViolated = false;
    roundLinks_.reset(links.inverseMasses);
    for (std::size_t i = 0; i < links.getCount(); ++i) {
        const Row& row = links.rows[i];
        const double rate = links.multiply(i, velocities) - row.targetRate;
        if (row.isUnilateral && rate > speedTolerance_ && selection != Selection::All)
            continue;
        roundLinks_.addCopy(links, i).bias = -row.targetRate;
        isLinkViolated |= std::abs(rate) > speedTolerance_;
    }
    hasRopeImpact_ = isLinkViolated;
    roundContacts_.clear();
    roundIndices_.clear();
    bool isClosing = false;
    for (int i = 0; i < std::ssize(contacts); ++i) {
        const double closingSpeed = -contacts[i].computeRelativeMotion(velocities).x;
        isClosing |= closingSpeed > speedTolerance_;
        const bool isInRound = closingSpeed > (isWedged_[i] ? -speedTolerance_ : speedTolerance_);
        if (selection == Selection::Closing ? isInRound : selection == Selection::All || isWedged_[i]) {
            roundContacts_.push_back(contacts[i]);
            roundIndices_.push_back(i);
            results_[i].maxClosingSpeed = std::max(results_[i].maxClosingSpeed, closingSpeed);
        }
    }
    return isLinkViolated || isClosing;
}

/// With `obeysLaw`, the normal losses follow from the restitution, so that a wrong impulse fails the energy check.
EnergyFlow ImpactSolver::computeEnergyFlow(std::span<const Twist> velocities, bool obeysLaw) const
{
    EnergyFlow flow;
    for (const PointContact& contact : roundContacts_) {
        const Vec2 before = contact.computeRelativeMotion(velocities);
        Vec2 after = contact.computeRelativeMotion(newVelocities_);
        after.x = obeysLaw ? -contact.coefficients.restitution * before.x : after.x;
        flow.dissipated -= dot(contact.load, before + after) / 2;
    }
    for (std::size_t i = 0; i < linkImpulses_.size(); ++i) {
        const Row& row = roundLinks_.rows[i];
        const double rate = roundLinks_.multiply(i, velocities) - row.targetRate;
        flow.work += linkImpulses_[i] * row.targetRate;
        flow.dissipated -= std::abs(rate) > speedTolerance_ ? linkImpulses_[i] * rate / 2 : 0;
    }
    return flow;
}

/// Newton's law with friction can add energy in an eccentric impact. The round is then solved with one coefficient for
/// all directions and contacts, for which Moreau's law never does.
bool ImpactSolver::solveRound(std::span<Twist> velocities, Law law)
{
    double uniformRestitution = law == Law::Inelastic || hasRopeImpact_ ? 0 : 1;
    for (const PointContact& contact : roundContacts_)
        uniformRestitution = std::min(uniformRestitution, contact.coefficients.restitution);
    for (PointContact& contact : roundContacts_) {
        ContactCoefficients& coefficients = contact.coefficients;
        if (law != Law::Specified)
            coefficients.restitution = coefficients.tangentialRestitution = uniformRestitution;
        coefficients.staticFriction = coefficients.friction;
        const Vec2 velocity = contact.computeRelativeMotion(velocities);
        contact.bias = rotate({coefficients.restitution * velocity.x, coefficients.tangentialRestitution * velocity.y},
                              contact.normal);
        contact.slipSign = 0;
        contact.load = {};
    }
    linkImpulses_.assign(roundLinks_.getCount(), 0);
    newVelocities_.assign_range(velocities);
    const FrictionSolver::Outcome outcome =
        solver_.solve(roundLinks_, linkImpulses_, roundContacts_, newVelocities_, 1e-4 * speedTolerance_);
    if (outcome == FrictionSolver::Outcome::Failed) // no rebound is possible for a body that is wedged in
        return law != Law::Inelastic && solveRound(velocities, Law::Inelastic);

    const EnergyFlow flow = computeEnergyFlow(velocities, outcome == FrictionSolver::Outcome::Solved);
    double totalImpulse = 0;
    for (const PointContact& contact : roundContacts_)
        totalImpulse += contact.load.x;
    if (law == Law::Specified && flow.dissipated < -speedTolerance_ * totalImpulse)
        return solveRound(velocities, Law::Uniform);
    energyFlow_ += flow;
    for (std::size_t i = 0; i < roundContacts_.size(); ++i)
        results_[roundIndices_[i]].impulse += roundContacts_[i].load.x;
    std::ranges::copy(newVelocities_, velocities.begin());
    return true;
}

bool ImpactSolver::resolve(const RowSet& links, std::span<const PointContact> contacts, std::span<Twist> velocities,
                           double speedTolerance)
{
    speedTolerance_ = speedTolerance;
    reset(contacts.size());
    isWedged_.assign(contacts.size(), false);
    initialVelocities_.assign_range(velocities);
    // Inelastic rounds can go on for ever, as they converge to a common velocity. Elastic rounds end; their number
    // grows with the square root of the mass ratio.
    const bool isLossless =
        std::ranges::all_of(contacts, [](const PointContact& contact) { return contact.coefficients.isLossless(); });
    const std::size_t rowCount = contacts.size() + links.getCount() + 1;
    const std::size_t maxRoundCount =
        isLossless ? 100 * rowCount + 1'000'000 / rowCount : 2 * rowCount + 30 + 40'000 / (rowCount * rowCount);
    for (std::size_t round = 0; selectRound(links, contacts, velocities, Selection::Closing); ++round) {
        if (round == rowCount + 20 && findWedgedContacts(links, contacts)) {
            std::ranges::copy(initialVelocities_, velocities.begin());
            reset(contacts.size());
            // Any motion that they have would rattle between them for ever.
            selectRound(links, contacts, velocities, Selection::Wedged);
            if (!solveRound(velocities, Law::Inelastic))
                return false;

            continue;
        }
        if (round == maxRoundCount) {
            selectRound(links, contacts, velocities, Selection::All);
            return solveRound(velocities, Law::Inelastic);
        }
        if (!solveRound(velocities, Law::Specified))
            return false;
    }
    return true;
}

bool ImpactSolver::resolveInelastically(const RowSet& links, std::span<const PointContact> contacts,
                                        std::span<Twist> velocities, double speedTolerance)
{
    speedTolerance_ = speedTolerance;
    reset(contacts.size());
    isWedged_.assign(contacts.size(), false);
    selectRound(links, contacts, velocities, Selection::All);
    return solveRound(velocities, Law::Inelastic);
}

} // namespace impetus::rigid
