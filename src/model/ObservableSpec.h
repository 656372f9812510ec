#pragma once

#include "model/State.h"
#include "model/Units.h"

#include <functional>

namespace impetus {

struct Experiment;

/// A link at one instant.
struct LinkContext {
    const LinkDefinition& definition;
    const LinkState& link;
    const State& state;
    std::size_t segmentIndex = 0;
};

/// The declaration of one number that can be read from a run.
struct ObservableSpec {
    std::string id;
    Text label;
    Quantity quantity = Quantity::Dimensionless;
    // At most one `evaluate` function is set. With none, it is a measure, which the simulation puts in AnalysisResults.
    std::function<std::optional<double>(const Experiment&, const State&)> evaluateScene;
    std::function<double(const BodyState&, const State&, const Experiment&)> evaluateBody; ///< NaN for no value.
    bool isMagnitude = false; ///< The length of a vector, which pupils often give a sign.

    Text columnHeading; ///< Replaces `label` in tables, whose headings scripts may rely on.

    double (*evaluateLink)(const LinkContext&) = nullptr;
    bool (*appliesToLink)(const LinkDefinition&) = nullptr; ///< Set with `evaluateLink`.
    bool isPerSegment = false; ///< Whether a link has one value for each of its straight segments.
    double (*evaluateContact)(const ContactState&) = nullptr;

    bool isPerBody = false; ///< For a measure: whether each body has one, under its formatBodyMeasureId.

    bool isMeasure() const { return !evaluateScene && !evaluateBody && !evaluateLink && !evaluateContact; }
};

/// The key in AnalysisResults::measures of the measure `id` of `body`.
std::string formatBodyMeasureId(std::string_view id, BodyId body);

/// Declares a body observable that depends on nothing but its body.
template <std::invocable<const BodyState&> Getter>
ObservableSpec createBodyObservable(std::string id, Text label, Quantity quantity, Getter getValue,
                                    bool isMagnitude = false)
{
    const auto evaluateBody = [=](const BodyState& body, const State&, const Experiment&) {
        return std::invoke(getValue, body);
    };
    return {std::move(id), std::move(label), quantity, {}, evaluateBody, isMagnitude};
}

/// All outputs of a lab. Charts, tables, sweeps, lessons and the command line read a run only through these.
class ObservableRegistry {
public:
    /// Adds the observables that every lab has to `labSpecs`.
    ObservableRegistry(const std::vector<ObservableSpec>& labSpecs = {});

    std::span<const ObservableSpec> getMeasures() const { return std::span(sceneSpecs_).first(measureCount_); }
    /// Starts with the measures.
    const std::vector<ObservableSpec>& getSceneSpecs() const { return sceneSpecs_; }
    /// Their keys are "bodies.N." and the id.
    const std::vector<ObservableSpec>& getBodySpecs() const { return bodySpecs_; }
    /// Their keys are "links.N." and the id, followed by ".K" for a segment.
    const std::vector<ObservableSpec>& getLinkSpecs() const { return linkSpecs_; }
    /// Their keys are "contacts.I.J." and the id, where J may be "floor".
    const std::vector<ObservableSpec>& getContactSpecs() const { return contactSpecs_; }

private:
    std::vector<ObservableSpec> sceneSpecs_;
    std::vector<ObservableSpec> bodySpecs_;
    std::vector<ObservableSpec> linkSpecs_;
    std::vector<ObservableSpec> contactSpecs_;
    std::size_t measureCount_ = 0;
};

} // namespace impetus
