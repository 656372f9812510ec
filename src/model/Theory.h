#pragma once

#include "model/ImmutableVector.h"
#include "physics/Range.h"

#include <string>

namespace impetus {

struct SceneDefinition;

/// The closed forms of an experiment, as its file gives them. TheoryEvaluator compiles them.
struct Theory {
    /// A property that may differ from its value in `scene`, within `range`.
    struct Variable {
        std::string symbol;
        std::string propertyKey;
        Range range{-infinity, infinity};

        bool operator==(const Variable&) const = default;
    };

    /// Only `value` is required, and only it may depend on the time.
    struct Formula {
        static constexpr double defaultTolerance = 1e-6;

        std::string observableKey;
        std::string value;
        std::string condition;
        std::string startTime;
        std::string endTime;
        double tolerance = defaultTolerance; ///< Relative to the greatest magnitude of `value`.

        bool operator==(const Formula&) const = default;
    };

    ImmutableVector<Variable> variables;
    ImmutableVector<std::string> definitions; ///< Each is "symbol = expression", and may use the earlier ones.
    ImmutableVector<Formula> formulas;
    /// The scene that the formulas were written for, to which the keys refer. Null if the theory is disabled.
    std::shared_ptr<const SceneDefinition> scene;

    /// Ignores `scene`, which a saved file replaces with the scene of that time.
    bool operator==(const Theory& other) const
    {
        return variables == other.variables && definitions == other.definitions && formulas == other.formulas;
    }
};

} // namespace impetus
