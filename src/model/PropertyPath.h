#pragma once

#include "model/Address.h"
#include "model/ParamSpec.h"

namespace impetus {

struct Lab;

/// The address of one editable value: a parameter, or a property of one body or link.
struct PropertyPath : Address<ParamSpec> {
    using Address::Address;

    /// False for a body that is not among the initial bodies, and for a property that the body or link lacks.
    bool existsIn(const Experiment& experiment) const;
    /// Throws InputError unless existsIn.
    void requireExistence(const Experiment& experiment) const;
    /// The initial value. NaN if there is none, as for the period of an unbound orbit or a motor that is off.
    double getValue(const Experiment& experiment) const;
    /// The value after the timed edits up to `time`, for a parameter or a link. For a body, the initial value.
    double getValueAt(const Experiment& experiment, double time) const;
    /// The value as text: "1.62 m/s²", "Merge", "on".
    Text formatValue(const Experiment& experiment) const;
};

/// The lab's body fields, followed by its derived properties. Those that depend on other bodies are optional, because
/// each takes time in proportion to the body count.
std::vector<const ParamSpec*> listBodyProperties(const Lab& lab, bool includesRelative = true);

/// The properties that a body, or a link, can have. The geometric ones count as relative.
std::vector<const ParamSpec*> listPropertySpecs(const Lab& lab, bool isOfLink, bool includesRelative = true);

/// Takes a parameter's id, or the key of a body or link, in any letter case. Neither need exist. Throws InputError for
/// an unknown `key`.
PropertyPath findPropertyPath(const Experiment& experiment, std::string_view key);

/// The properties that the body or link of `owner` has.
std::vector<PropertyPath> listOwnProperties(const Experiment& experiment, const Owner& owner,
                                            bool includesRelative = true);

/// The parameters, followed by the properties of the first `maxBodyCount` bodies, and of as many links.
std::vector<PropertyPath> listEditableProperties(const Experiment& experiment, std::size_t maxBodyCount,
                                                 bool includesRelative = true);
/// The same, without the derived and the geometric properties.
std::vector<PropertyPath> listStoredProperties(const Experiment& experiment, std::size_t maxBodyCount);

} // namespace impetus
