#include "rigid/algebra/FrictionSolver.h"

#include <algorithm>

namespace impetus::rigid {

double PointContact::computeNormalMobility(std::span<const InverseMass> inverseMasses) const
{
    const auto computeFor = [&](int body, Vec2 arm) {
        return body == fixedBody
                   ? 0
                   : inverseMasses[body].linear + inverseMasses[body].angular * square(cross(arm, normal));
    };
    return computeFor(bodyA, armA) + computeFor(bodyB, armB);
}

void PointContact::addRow(RowSet& rowSet, Vec2 direction, Vec2 force) const
{
    rowSet.addRow(true).bias = dot(direction, bias);
    rowSet.addTerm(bodyA, createWrench(direction, armA), createWrench(force, armA));
    rowSet.addTerm(bodyB, createWrench(-direction, armB), createWrench(-force, armB));
    rowSet.isSymmetric &= direction == force;
}

void PointContact::addRows(RowSet& rowSet) const
{
    if (!sticks()) {
        addRow(rowSet, normal, rotate({1, -slipSign * coefficients.friction}, normal));
        return;
    }
    for (const double slope : {coefficients.staticFriction, -coefficients.staticFriction})
        addRow(rowSet, rotate({1, slope}, normal), rotate({1, slope}, normal));
}

void PointContact::setLoad(std::span<const double> multipliers)
{
    load = sticks()
               ? Vec2{multipliers[0] + multipliers[1], coefficients.staticFriction * (multipliers[0] - multipliers[1])}
               : Vec2{multipliers[0], -slipSign * coefficients.friction * multipliers[0]};
}

void PointContact::getMultipliers(std::span<double> multipliers) const
{
    multipliers[0] = load.x;
    if (sticks()) {
        multipliers[1] =
            (load.x - std::clamp(load.y / coefficients.staticFriction, -std::abs(load.x), std::abs(load.x))) / 2;
        multipliers[0] -= multipliers[1];
    }
}

bool FrictionSolver::solveForModes(const RowSet& links, std::span<double> linkMultipliers,
                                   std::span<PointContact> contacts, std::span<const Twist> twists, double tolerance)
{
    rowSet_ = links;
    multipliers_.assign_range(linkMultipliers);
    for (const PointContact& contact : contacts) {
        contact.addRows(rowSet_);
        multipliers_.resize(rowSet_.getCount());
        contact.getMultipliers(std::span(multipliers_).last(contact.getRowCount()));
    }
    offsets_.clear();
    for (std::size_t row = 0; row < rowSet_.getCount(); ++row)
        offsets_.push_back(rowSet_.multiply(row, twists) + rowSet_.rows[row].bias);
    solver_.prepare(rowSet_);
    if (!solver_.solve(offsets_, multipliers_, tolerance))
        return false;

    result_.assign_range(twists);
    for (std::size_t row = 0; row < rowSet_.getCount(); ++row)
        rowSet_.applyMultiplier(row, multipliers_[row], result_);
    std::copy_n(multipliers_.begin(), linkMultipliers.size(), linkMultipliers.begin());
    for (std::size_t row = linkMultipliers.size(); PointContact& contact : contacts) {
        contact.setLoad(std::span(multipliers_).subspan(row));
        row += contact.getRowCount();
    }
    return true;
}

/// Returns whether a contact changed between sticking and sliding.
bool FrictionSolver::updateModes(std::span<PointContact> contacts, double tolerance, bool changesAll)
{
    bool hasChanged = false;
    int row = static_cast<int>(rowSet_.getCount());
    for (std::size_t i = contacts.size(); i-- > 0 && (changesAll || !hasChanged);) {
        PointContact& contact = contacts[i];
        row -= contact.getRowCount();
        const double slip = (contact.computeRelativeMotion(result_) + rotateBack(contact.bias, contact.normal)).y;
        if (contact.sticks()) {
            const double lift = std::max(solver_.getResidual(row), solver_.getResidual(row + 1));
            if (contact.load.x > 0 && lift > 100 * tolerance &&
                (multipliers_[row] == 0 || multipliers_[row + 1] == 0)) {
                contact.slipSign = slip > 0 ? 1 : -1;
                hasChanged = true;
            }
        } else if (contact.slipSign != 0 && reversalCounts_[i] != slidesThroughout && contact.load.x > 0 &&
                   contact.slipSign * slip < (reversalCounts_[i] == 0 ? 10 : -100) * tolerance) {
            // A contact that does not slip gets one more chance to stick, so that it keeps its static coefficient.
            contact.slipSign = 0;
            ++reversalCounts_[i];
            hasChanged = true;
        }
    }
    return hasChanged;
}

FrictionSolver::Outcome FrictionSolver::solve(const RowSet& links, std::span<double> linkMultipliers,
                                              std::span<PointContact> contacts, std::span<Twist> twists,
                                              double tolerance)
{
    // Changing all modes at once keeps a symmetric scene symmetric, but can cycle.
    constexpr int simultaneousIterationCount = 8;
    constexpr int maxIterationCount = 24;
    reversalCounts_.clear();
    for (const PointContact& contact : contacts)
        reversalCounts_.push_back(contact.slipSign != 0 ? slidesThroughout : 0);
    for (int iteration = 0; iteration < maxIterationCount; ++iteration) {
        if (!solveForModes(links, linkMultipliers, contacts, twists, tolerance)) {
            if (iteration == 0)
                return Outcome::Failed;
            break;
        }
        if (!updateModes(contacts, tolerance, iteration < simultaneousIterationCount)) {
            std::ranges::copy(result_, twists.begin());
            return Outcome::Solved;
        }
    }
    for (std::size_t i = 0; i < contacts.size(); ++i)
        contacts[i].slipSign = reversalCounts_[i] == slidesThroughout ? contacts[i].slipSign : 0;
    if (!solveForModes(links, linkMultipliers, contacts, twists, tolerance))
        return Outcome::Failed;
    std::ranges::copy(result_, twists.begin());
    return Outcome::Relaxed;
}

} // namespace impetus::rigid
