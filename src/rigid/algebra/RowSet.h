#pragma once

#include "rigid/algebra/Motion.h"

#include <span>
#include <vector>

namespace impetus::rigid {

/// The body index of a term that RowSet omits.
inline constexpr int fixedBody = -1;

/// The part of a row that belongs to one body.
struct Term {
    int body = 0;
    Twist jacobian; ///< The row's rate is the sum of jacobian · velocity.
    Wrench force;   ///< Per unit of the multiplier. It differs from `jacobian` only with sliding friction.
    Twist response; ///< The acceleration that `force` causes.
};

/// One scalar constraint.
struct Row {
    double error = 0;      ///< Of the position. For a unilateral row, its gap.
    double bias = 0;       ///< The derivative of the rate at zero acceleration.
    double targetRate = 0; ///< The speed of a motor.
    bool isUnilateral = false;
    int firstTerm = 0;
    int endTerm = 0;
};

/// A sparse Jacobian. Its body indices are those of `inverseMasses`.
struct RowSet {
    std::span<const InverseMass> inverseMasses;
    std::vector<Row> rows;
    std::vector<Term> terms;
    bool isSymmetric = true;

    void reset(std::span<const InverseMass> newInverseMasses)
    {
        inverseMasses = newInverseMasses;
        rows.clear();
        terms.clear();
        isSymmetric = true;
    }

    /// Later terms belong to this row. The reference is valid until the next row is added.
    Row& addRow(bool isUnilateral)
    {
        const auto termCount = static_cast<int>(terms.size());
        return rows.emplace_back(0, 0, 0, isUnilateral, termCount, termCount);
    }
    void addTerm(int body, const Twist& jacobian, const Wrench& force)
    {
        if (body == fixedBody)
            return;
        terms.emplace_back(body, jacobian, force, inverseMasses[body].apply(force));
        ++rows.back().endTerm;
    }
    void addTerm(int body, const Twist& jacobian) { addTerm(body, jacobian, jacobian); }

    void removeLastRow()
    {
        terms.resize(rows.back().firstTerm);
        rows.pop_back();
    }

    /// Copies a row of `source`. `direction` becomes both its Jacobian and its force.
    Row& addCopy(const RowSet& source, std::size_t index, Twist Term::* direction = &Term::jacobian)
    {
        const Row& original = source.rows[index];
        Row& row = addRow(original.isUnilateral);
        row = {original.error, original.bias, original.targetRate, row.isUnilateral, row.firstTerm, row.endTerm};
        for (const Term& term : source.getTerms(index))
            addTerm(term.body, term.*direction);
        return row;
    }

    std::size_t getCount() const { return rows.size(); }
    std::span<const Term> getTerms(std::size_t index) const
    {
        return {terms.data() + rows[index].firstTerm, terms.data() + rows[index].endTerm};
    }

    /// The product of one row of the Jacobian with the bodies' velocities or accelerations.
    double multiply(std::size_t index, std::span<const Twist> twists) const
    {
        double sum = 0;
        for (const Term& term : getTerms(index))
            sum += computePower(term.jacobian, twists[term.body]);
        return sum;
    }
    /// The acceleration along its own force that a unit multiplier causes.
    double computeMobility(std::size_t index) const
    {
        double mobility = 0;
        for (const Term& term : getTerms(index))
            mobility += computePower(term.force, term.response);
        return mobility;
    }
    /// Adds the effect of a force on accelerations, or of an impulse on velocities.
    void applyMultiplier(std::size_t index, double multiplier, std::span<Twist> twists) const
    {
        for (const Term& term : getTerms(index))
            twists[term.body] += multiplier * term.response;
    }
};

} // namespace impetus::rigid
