#pragma once

#include "model/Snapshot.h"
#include "run/ExpressionSet.h"

#include <mutex>

namespace impetus {

/// The formulas of an experiment's Theory, compiled with the values of its properties. It is thread-safe.
class TheoryEvaluator {
public:
    /// Throws InputError, with the key of the entry in the file, for an invalid symbol, expression or key.
    explicit TheoryEvaluator(const Experiment& experiment);

    /// Adds the value of each formula that holds at `time` to `theoreticalValues`, by the key of its observable.
    void addValues(double time, AnalysisResults& results) const;
    /// Adds a check for each value that `addValues` has put in `snapshot`.
    void addChecks(Snapshot& snapshot) const;

private:
    struct Formula {
        Observable observable;
        std::string key;
        std::size_t expressionIndex = 0;
        Range interval;       ///< Empty if the condition is false.
        double scale = 0;     ///< The greatest magnitude within the duration.
        double tolerance = 0; ///< Relative to `scale`.
    };

    Formula compileFormula(const Experiment& experiment, const Theory::Formula& source);

    mutable std::mutex mutex_;
    mutable ExpressionSet expressions_;
    std::vector<Formula> formulas_;
};

/// Whether the initial scene differs from that of its theory in nothing but the variables, each within its range.
bool isTheoryApplicable(const Experiment& experiment);

/// Returns null unless isTheoryApplicable.
std::shared_ptr<const TheoryEvaluator> createTheoryEvaluator(const Experiment& experiment);

} // namespace impetus
