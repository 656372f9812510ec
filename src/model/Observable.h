#pragma once

#include "model/Address.h"
#include "model/ObservableSpec.h"

namespace impetus {

struct Lab;
struct Snapshot;

/// The address of one output.
struct Observable : Address<ObservableSpec> {
    using Address::Address;

    /// False for a body that exists at no time in the run, and for a value that the link lacks.
    bool existsIn(const Experiment& experiment) const;
    /// Throws InputError unless existsIn.
    void requireExistence(const Experiment& experiment) const;
    /// Empty while a measure has no value, or the body does not exist.
    std::optional<double> evaluate(const Snapshot& snapshot) const;
    /// The closed form that the lab or the experiment's Theory has for it, if one applies.
    std::optional<double> findTheoreticalValue(const Snapshot& snapshot) const;
};

/// The observables of `link`, with one for each segment where a rope has several.
std::vector<Observable> listLinkObservables(const Lab& lab, const LinkDefinition& link);

/// The scene observables, followed by those of the first `maxBodyCount` bodies and of the selected ones, of as many
/// links, and of the possible contacts among the first few bodies. Fixed bodies have only contacts.
std::vector<Observable> listObservables(const Experiment& experiment, int maxBodyCount);

/// Ignores letter case. The body or link that `key` names need not exist. Throws InputError for an unknown key.
Observable findObservable(const Experiment& experiment, std::string_view key);

/// Whether `key` starts like that of a contact, such as "contacts.0.floor.normal".
bool isContactKey(std::string_view key);

/// As findObservable, but also throws InputError unless the observable exists in `experiment`.
Observable findExistingObservable(const Experiment& experiment, std::string_view key);

} // namespace impetus
