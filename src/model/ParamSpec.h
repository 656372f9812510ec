#pragma once

#include "model/Units.h"
#include "physics/Range.h"

#include <map>

namespace impetus {

/// Values by parameter id. A Choice is stored as its index, and a Boolean as 0 or 1.
using Parameters = std::map<std::string, double>;

struct Experiment;

/// The specification of one parameter. It drives the form, the file format, the command line and validation.
struct ParamSpec {
    enum class Kind { Real, Integer, Choice, Boolean };
    enum class UpdatePolicy {
        Restart,          ///< An initial condition: an edit starts a new run.
        RegenerateBodies, ///< An edit also regenerates the bodies.
        ApplyDuringRun,   ///< Editable during a run.
    };
    struct Choice {
        std::string id;
        Text label;
    };
    /// A predefined value for a drop-down list, such as lunar gravity.
    struct NamedValue {
        Text label;
        double value = 0;
    };

    std::string id;
    Text label;
    Text tooltip;
    Kind kind = Kind::Real;
    Quantity quantity = Quantity::Dimensionless;
    double defaultValue = 0;
    Range validRange;
    Range sliderRange; ///< The subrange that is useful in class.
    bool logarithmic = false;
    UpdatePolicy updatePolicy = UpdatePolicy::Restart;
    std::vector<Choice> choices;
    std::vector<NamedValue> namedValues;
    bool required = false;                             ///< For a body field: mandatory in files.
    bool (*isApplicable)(const Parameters&) = nullptr; ///< Optional. False if it has no effect for these values.

    Parameters (*getImpliedValues)(const Parameters&) = nullptr; ///< Optional. Values that an edit also sets.
    Range (*getSliderRange)(const Experiment&) = nullptr;        ///< Optional scale-dependent `sliderRange`.

    bool isNumber() const { return kind == Kind::Real || kind == Kind::Integer; }

    /// Returns `value` if it is valid, and throws InputError otherwise.
    double validateValue(double value) const;
};

} // namespace impetus
