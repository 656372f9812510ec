#include "rigid/exact/IslandDynamics.h"

#include <numeric>
#include <utility>

namespace impetus::rigid {

void IslandDynamics::computeFreeAccelerations(const Island& island, double time)
{
    power_ = {appliedForces_.compute(scene_, configuration_, island.bodies, island.loads, time)};
    accelerations_.resize(island.bodies.size());
    for (std::size_t i = 0; i < island.bodies.size(); ++i) {
        const Vec2 velocity = configuration_.motions[island.bodies[i]].velocity.linear;
        const Vec2 drag = appliedForces_.dragCoefficients[i] * velocity;
        accelerations_[i] = island.inverseMasses[i].apply(appliedForces_.forces[i] - Wrench{drag});
        power_.energy.dissipated += dot(drag, velocity);
    }
}

void IslandDynamics::buildLinkRows(const Island& island, double time)
{
    rowSet_.reset(island.inverseMasses);
    for (const int constraint : island.constraints)
        scene_.constraints[constraint].addRow(configuration_, time - scene_.startTime, rowSet_);
    contacts_.clear();
    geometries_.clear();
    for (const Contact& contact : island.contacts) {
        const int bodyA = contact.feature.getBodyA();
        const int bodyB = contact.feature.getBodyB();
        const Motion& a = configuration_.motions[bodyA];
        const Motion& b = configuration_.motions[bodyB];
        const ContactFeature::Geometry& geometry = geometries_.emplace_back(contact.feature.evaluate(a, b));
        contacts_.push_back({configuration_.localIndices[bodyA], configuration_.localIndices[bodyB],
                             geometry.position - a.position, geometry.position - b.position, geometry.normal,
                             geometry.bias, contact.coefficients, contact.slipSign, contact.load});
    }
}

void IslandDynamics::buildRows(const Island& island, double time)
{
    buildLinkRows(island, time);
    for (std::size_t i = 0; i < contacts_.size(); ++i) {
        contacts_[i].addRows(rowSet_);
        for (Row& row : std::span(rowSet_.rows).last(contacts_[i].getRowCount()))
            row.error = geometries_[i].gap - island.contacts[i].restGap;
    }
}

void IslandDynamics::solveConstraints(const Island& island)
{
    if (std::exchange(analysedRevision_, island.revision) != island.revision)
        delassus_.analyse(rowSet_, island.enforcedRows);
    for (const int row : island.enforcedRows)
        multipliers_[row] = 0;
    for (std::size_t row = 0; island.enforcedRows.size() < multipliers_.size() && row < multipliers_.size(); ++row)
        rowSet_.applyMultiplier(row, multipliers_[row], accelerations_);

    const std::span<const int> order = delassus_.getOrder();
    delassus_.assemble(rowSet_);
    delassus_.getMatrix().factorise(0, 0);
    solution_.resize(order.size());
    for (std::size_t i = 0; i < order.size(); ++i)
        solution_[i] = -rowSet_.multiply(order[i], accelerations_) - rowSet_.rows[order[i]].bias;
    delassus_.getMatrix().solve(solution_);
    for (std::size_t i = 0; i < order.size(); ++i) {
        multipliers_[order[i]] = solution_[i];
        rowSet_.applyMultiplier(order[i], solution_[i], accelerations_);
        power_.energy.work += solution_[i] * rowSet_.rows[order[i]].targetRate;
    }
}

void IslandDynamics::evaluate(const Island& island, double time)
{
    computeFreeAccelerations(island, time);
    buildRows(island, time);
    multipliers_ = island.multipliers;
    if (multipliers_.empty())
        return;
    solveConstraints(island);
    for (std::size_t i = 0, row = island.constraints.size(); i < contacts_.size();
         row += contacts_[i++].getRowCount()) {
        PointContact& contact = contacts_[i];
        const ContactFeature& feature = island.contacts[i].feature;
        contact.setLoad(std::span(multipliers_).subspan(row));
        power_.boundaryImpulse += scene_.isBoundary(feature.getBodyB()) ? contact.load.x : 0;
        if (contact.slipSign != 0) {
            const Vec2 slip = configuration_.motions[feature.getBodyA()].velocity.getVelocityAt(contact.armA) -
                              configuration_.motions[feature.getBodyB()].velocity.getVelocityAt(contact.armB);
            power_.energy.dissipated +=
                contact.coefficients.friction * contact.load.x * contact.slipSign * cross(contact.normal, slip);
        }
    }
}

void IslandDynamics::computeRates(const Island& island, double time, std::span<const double> y, std::span<double> rates)
{
    using enum Island::Component;
    for (std::size_t i = 0; i < island.bodies.size(); ++i) {
        const double* state = &y[i * ComponentCount];
        Motion& motion = configuration_.motions[island.bodies[i]];
        scene_.bodies[island.bodies[i]].setPose(motion, {state[X], state[Y]}, state[Angle]);
        motion.velocity = {{state[VelocityX], state[VelocityY]}, state[AngularVelocity]};
    }
    evaluate(island, time);
    for (std::size_t i = 0; i < island.bodies.size(); ++i) {
        const double* state = &y[i * ComponentCount];
        double* rate = &rates[i * ComponentCount];
        std::copy_n(state + VelocityX, 3, rate);
        rate[VelocityX] = accelerations_[i].linear.x;
        rate[VelocityY] = accelerations_[i].linear.y;
        rate[AngularVelocity] = accelerations_[i].angular;
    }
    const std::span<double> totals = rates.last(Island::TotalCount);
    totals[Island::Dissipated] = power_.energy.dissipated;
    totals[Island::Work] = power_.energy.work;
    totals[Island::BoundaryImpulse] = power_.boundaryImpulse;
}

Scales IslandDynamics::computeScales(const Island& island) const
{
    Scales scales{infinity, 1e-100, 0};
    for (std::size_t i = 0; i < island.bodies.size(); ++i) {
        const Body& body = scene_.bodies[island.bodies[i]];
        const Twist acceleration = body.inverseMass.apply(appliedForces_.forces[i]);
        scales.length = std::min(scales.length, body.size);
        scales.speed = std::max(scales.speed, body.computeMaxSpeed(configuration_.motions[island.bodies[i]].velocity));
        scales.acceleration =
            std::max({scales.acceleration, body.computeMaxSpeed(acceleration), scene_.environment.gravity});
    }
    for (const Row& row : rowSet_.rows)
        scales.speed = std::max(scales.speed, std::abs(row.targetRate) * scales.length);
    scales.speed = std::max(scales.speed, std::sqrt(scales.acceleration * scales.length));
    scales.acceleration = std::max(scales.acceleration, 1e-6 * square(scales.speed) / scales.length);
    for (const Row& row : rowSet_.rows)
        scales.acceleration = std::max(scales.acceleration, std::abs(row.bias));
    for (const PointContact& contact : contacts_)
        scales.acceleration = std::max(scales.acceleration, computeL1Norm(contact.bias));
    return scales;
}

/// Whether rows are redundant depends on the geometry alone, and unequal masses would only obscure it.
void IslandDynamics::copyRowsWithUnitMasses(const Island& island, Twist Term::* direction)
{
    unitMasses_.clear();
    for (const int index : island.bodies) {
        const Body& body = scene_.bodies[index];
        unitMasses_.push_back({1, body.inverseMass.angular > 0 ? 1 / square(body.size) : 0});
    }
    unitRowSet_.reset(unitMasses_);
    for (std::size_t row = 0; row < rowSet_.getCount(); ++row)
        unitRowSet_.addCopy(rowSet_, row, direction);
}

void IslandDynamics::selectEnforcedRows(Island& island, double time, std::span<const double> constraintForces)
{

    buildRows(island, time);
    island.multipliers.resize(rowSet_.getCount());
    std::ranges::transform(island.constraints, island.multipliers.begin(),
                           [&](int constraint) { return constraintForces[constraint]; });
    for (std::size_t i = 0, row = island.constraints.size(); i < contacts_.size(); row += contacts_[i++].getRowCount())
        contacts_[i].getMultipliers(std::span(island.multipliers).subspan(row));

    island.enforcedRows.clear();
    for (int row = 0; row < std::ssize(rowSet_.rows); ++row) {
        if (!rowSet_.rows[row].isUnilateral)
            island.multipliers[row] = 0;
        if (!rowSet_.rows[row].isUnilateral || island.multipliers[row] > 0)
            island.enforcedRows.push_back(row);
    }
    if (island.enforcedRows.empty())
        return;
    copyRowsWithUnitMasses(island, &Term::jacobian);
    analysedRevision_ = 0;
    // A bilateral row is preferred, because its force may change sign. The factorisation does not pivot, so rows that
    // are nearly dependent are tested again after all others.
    const std::size_t unilateralCount = std::ranges::stable_partition(island.enforcedRows, [&](int row) {
                                            return !rowSet_.rows[row].isUnilateral;
                                        }).size();
    const std::size_t doubtfulCount = moveDependentRowsLast(island.enforcedRows, unilateralCount, 1e-2);
    const std::size_t dependentCount =
        doubtfulCount > 0 ? moveDependentRowsLast(island.enforcedRows, doubtfulCount, 1e-10) : 0;
    island.enforcedRows.resize(island.enforcedRows.size() - dependentCount);
    island.isRedundant = dependentCount > 0;
}

std::size_t IslandDynamics::moveDependentRowsLast(std::vector<int>& rows, std::size_t trailingCount, double minPivot)
{
    delassus_.analyse(unitRowSet_, rows, trailingCount);
    delassus_.assemble(unitRowSet_);
    delassus_.getMatrix().factorise(0, minPivot);
    rows.clear();
    std::vector<int> dependentRows;
    for (const auto [index, row] : std::views::enumerate(delassus_.getOrder()))
        (delassus_.getMatrix().isDependent(static_cast<int>(index)) ? dependentRows : rows).push_back(row);
    rows.append_range(dependentRows);
    return dependentRows.size();
}

void IslandDynamics::minimiseForces(const Island& island)
{
    // With a small penalty on the squared forces, the closest fit to the resultants is the one of least norm.
    constexpr double penalty = 3e-9;
    if (island.enforcedRows.size() == multipliers_.size())
        return;
    copyRowsWithUnitMasses(island, &Term::force);
    std::vector<Twist> resultants(island.bodies.size());
    std::vector<double> offsets(multipliers_.size());
    for (std::size_t row = 0; row < multipliers_.size(); ++row)
        unitRowSet_.applyMultiplier(row, multipliers_[row], resultants);
    for (std::size_t row = 0; row < multipliers_.size(); ++row)
        offsets[row] = -unitRowSet_.multiply(row, resultants);

    ComplementaritySolver solver;
    solver.prepare(unitRowSet_);
    int row = 0;
    for (; row < std::ssize(island.constraints); ++row)
        solver.addToEntry(row, row, penalty);
    for (const PointContact& contact : contacts_) {
        const double squaredSlope = square(contact.sticks() ? contact.coefficients.staticFriction
                                                            : contact.slipSign * contact.coefficients.friction);
        if (contact.sticks())
            solver.addToEntry(row + 1, row, penalty * (1 - squaredSlope));
        for (const int end = row + contact.getRowCount(); row < end; ++row)
            solver.addToEntry(row, row, penalty * (1 + squaredSlope));
    }
    std::vector<double> minimal(multipliers_.size());
    if (!solver.solve(offsets, minimal, 1e-18 * std::ranges::max(offsets | std::views::transform([](double offset) {
                                                                     return std::abs(offset);
                                                                 }))))
        return;
    // The penalty also shrinks the resultants, which a second solve without it restores.
    solver.prepare(unitRowSet_);
    solver.solve(offsets, minimal, 0, 1e-7);
    multipliers_ = minimal;
    for (std::size_t i = 0, first = island.constraints.size(); i < contacts_.size();
         first += contacts_[i++].getRowCount())
        contacts_[i].setLoad(std::span(multipliers_).subspan(first));
}

void IslandDynamics::storeForces(Island& island, std::span<double> constraintForces) const
{
    for (std::size_t i = 0; i < island.constraints.size(); ++i)
        constraintForces[island.constraints[i]] = multipliers_[i];
    for (std::size_t i = 0; i < island.contacts.size(); ++i)
        island.contacts[i].load = contacts_[i].load;
}

std::span<Twist> IslandDynamics::loadVelocities(const Island& island)
{
    velocities_.clear();
    for (const int body : island.bodies)
        velocities_.push_back(configuration_.motions[body].velocity);
    return velocities_;
}

} // namespace impetus::rigid
