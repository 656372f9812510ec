#pragma once

#include "model/Lab.h"

namespace impetus {

// Functions that create and edit an Experiment. Each returns a valid Experiment or throws InputError.

/// Parameters missing from `explicitValues` get their defaults. Without `bodyList`, `lab` generates the bodies.
Experiment createExperiment(const Lab& lab, const Parameters& explicitValues = {},
                            std::optional<BodyList> bodyList = {});

/// An experiment with default parameters and, where bodies can be placed, as few as the lab allows.
Experiment createBlankExperiment(const Lab& lab);

/// The playback rate of an experiment that does not specify one.
double computeDefaultPlaybackRate(const Experiment& experiment);

/// Policy for an edit that makes bodies overlap: `Resolve` moves the other bodies (GUI); `Reject` throws InputError
/// (CLI).
enum class OverlapPolicy { Reject, Resolve };

/// Edits the initial conditions. `edits` are validated together, and body edits are applied after parameter edits.
Experiment copyWithInitialEdits(Experiment experiment, const ExperimentEdits& edits,
                                OverlapPolicy overlapPolicy = OverlapPolicy::Reject);

/// Whether the generator parameters of `experiment` give exactly its bodies.
bool matchesGenerator(const Experiment& experiment);

/// Whether `edits` regenerate the bodies, and so discard some that were listed, added or edited individually.
bool replacesPlacedBodies(const Experiment& experiment, const ExperimentEdits& edits);

/// Whether `lab` allows `edit` as a timed edit.
bool canApplyDuringRun(const Lab& lab, const ExperimentEdit& edit);

/// Adds `edit` at `time`, and discards all timed edits later than `time`.
Experiment copyWithTimedEdit(Experiment experiment, double time, ExperimentEdit edit);

/// Throws InputError if `edit` sets a field that its body or link lacks.
void requireEditedFields(const Experiment& experiment, const ExperimentEdit& edit);

/// Returns an experiment without timed edits whose initial parameters and link fields are those of `experiment` at
/// `time`.
Experiment createRestartedExperiment(Experiment experiment, double time);

/// Stores `experiment` as one of its own reference runs. At `maxReferenceRunCount`, the oldest is discarded.
Experiment copyWithReferenceRun(Experiment experiment);

Experiment copyWithAppearance(Experiment experiment, BodyId body, const BodyAppearance& appearance);

} // namespace impetus
