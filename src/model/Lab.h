#pragma once

#include "model/ChartSpec.h"
#include "model/ObservableSpec.h"
#include "model/SceneOverlay.h"
#include "model/Simulation.h"

#include <set>

namespace impetus {

/// One of the forces in a free-body diagram.
struct ForceSpec {
    Text label;
    Rgb color = 0;
    double lateralOffset = 0; ///< Arrow offset from the centre in pixels, to separate parallel forces.
};

struct CollisionSound {
    double amplitude = 0; ///< From 0 to 1.
    double frequency = 0; ///< Hertz.
    double decayTime = 0; ///< Seconds for the amplitude to fall to 1/e.
};

/// A button that edits the bodies and starts playback. The lab's form gives `id` in the dynamic property "action".
struct ActionSpec {
    std::string id;
    ExperimentEdits (*createEdits)(const Snapshot&) = nullptr;
};

/// A body with the scene that it is in.
struct BodyContext {
    const BodyState& body;
    const std::vector<BodyState>& bodies; ///< May be empty, except for a relative property.
    const Parameters& parameters;
};

/// A body property that files do not store: setting it edits the stored fields.
struct DerivedProperty {
    ParamSpec spec;
    double (*getValue)(const BodyContext&) = nullptr; ///< NaN for no value.
    ExperimentEdits (*createEdits)(const BodyContext&, double value) = nullptr;
    bool isRelative = false; ///< Whether it depends on other bodies or on the floor.
};

struct EditedScene;

/// A property of a body or a link that files do not store. Setting it moves the parts that depend on it, so that
/// contacts and links stay intact.
struct GeometricProperty {
    ParamSpec spec;
    bool isOfLink = false;
    /// `owner` is in the scene. Empty if it lacks the property.
    std::optional<double> (*findValue)(const SceneDefinition&, const Owner& owner) = nullptr;
    /// `owner` has the property. Throws InputError if the parts cannot move so.
    void (*setValue)(EditedScene&, const Owner& owner, double value) = nullptr;
};

/// Bodies with their appearances and links, as a generator or a file provides them. Their indices are their ids.
struct BodyList {
    std::vector<BodyDefinition> bodies;
    std::vector<BodyAppearance> appearances;
    std::vector<LinkDefinition> links;
};

/// The tables and callbacks that are specific to one lab. All other code is shared.
struct Lab {
    /// The playback and velocity behaviour when a body drag ends.
    enum class DragReleasePolicy {
        StayPaused,         ///< Playback stays paused.
        Resume,             ///< Playback resumes if it was active before the drag.
        ResumeWithVelocity, ///< As Resume, and the body gets the pointer's velocity.
        AlwaysPlay,         ///< Playback always starts.
    };

    std::string id;
    Text title;
    Text bodyName; ///< For a body without a name; %1 is its number.
    std::vector<ParamSpec> parameters;
    std::vector<ParamSpec> bodyFields;
    std::vector<DerivedProperty> derivedProperties;
    std::vector<ParamSpec> linkFields;
    std::vector<GeometricProperty> geometricProperties;
    std::size_t minBodyCount = 1;
    std::size_t maxBodyCount = 0;
    double duration = 0;
    ObservableRegistry observables;
    /// The body observables that `run --json` prints.
    std::vector<std::string> resultObservableIds{"mass", "radius", "x", "y", "vx", "vy"};
    /// The body observables that a data table has by default.
    std::vector<std::string> columnObservableIds{"x", "y", "vx", "vy"};
    std::vector<ChartSpec> charts;
    std::string energyBarsChartId; ///< The chart whose curves the energy bars show. Empty for the common energies.
    std::vector<std::string> defaultControlIds; ///< The parameters of an experiment that lists no controls.
    std::array<std::string, 2>
        defaultCrossPlot; ///< The ids of two observables, of the scene or the subject: y, then x.
    std::vector<ForceSpec> forces;
    std::vector<ActionSpec> actions;
    std::set<OverlayLayer> layers{OverlayLayer::Velocities, OverlayLayer::Labels, OverlayLayer::Trails,
                                  OverlayLayer::Grid, OverlayLayer::EnergyBars};
    std::set<OverlayLayer> defaultLayers{OverlayLayer::Velocities, OverlayLayer::Labels};
    DragReleasePolicy dragReleasePolicy = DragReleasePolicy::StayPaused;
    bool hasFreeBodies = false;  ///< Whether each body has an independent, editable position and velocity.
    bool hasRigidBodies = false; ///< Whether bodies have any shape, a rotation, and unique names that links refer to.
    bool pausesAtEnd = false;    ///< The default of Experiment::pausesAtEnd.
    bool has3d = false;
    bool hasImpacts = false; ///< Whether AnalysisResults::impactInterval is provided, for slow motion.

    /// Generates the bodies from the parameters whose `updatePolicy` is RegenerateBodies. If null, so is
    /// `inferParameters`, and the default scene is empty.
    BodyList (*generateScene)(const Parameters&) = nullptr;
    /// The inverse of `generateScene`: the parameter values that best approximate the bodies.
    Parameters (*inferParameters)(const std::vector<BodyDefinition>&) = nullptr;
    /// Throws InputError for values that are individually in range but mutually inconsistent.
    void (*validateExperiment)(const Experiment&) = nullptr;
    std::unique_ptr<Simulation> (*createSimulation)(const Experiment&) = nullptr;
    SceneOverlay (*createOverlay)(const Snapshot&) = nullptr;
    /// Returns the edits for dragging the centre of `body` to `position`.
    ExperimentEdits (*createDragEdits)(const Snapshot&, BodyId body, Vec2 position) = nullptr;

    // The remaining callbacks are optional.

    /// Throws InputError for bodies that are invalid for any parameters. Called only when the bodies change, so it may
    /// be slow in a large system.
    void (*validateBodies)(const std::vector<BodyDefinition>&) = nullptr;
    /// Throws InputError if the run could not continue with `scene`, so that the window can reject a timed edit.
    void (*validateEditedScene)(const Snapshot&, const SceneDefinition& scene) = nullptr;
    /// Overrides `duration` where the time scale depends on the bodies.
    double (*computeDefaultDuration)(const Experiment&) = nullptr;
    /// Sets the body fields that are derived from the other fields and the parameters.
    void (*updateDerivedFields)(const Parameters&, std::vector<BodyDefinition>&) = nullptr;
    /// Creates a body at `position`, or at a position of the lab's choice. If null, bodies cannot be added or removed.
    BodyDefinition (*createBody)(const Snapshot&, std::optional<Vec2> position) = nullptr;
    /// Moves other bodies so that they do not overlap `editedBodyIds`. Throws InputError if that is impossible.
    void (*resolveOverlaps)(const Parameters&, std::vector<BodyDefinition>& bodies,
                            const std::set<BodyId>& editedBodyIds) = nullptr;
    /// Returns the predicted path of `body`.
    std::vector<Vec2> (*predictTrajectory)(const Snapshot&, BodyId body) = nullptr;
    /// Returns the edits that start a gust from `sourcePosition`, or stop the gust if `sourcePosition` is empty.
    ExperimentEdits (*createGustEdits)(const Snapshot&, std::optional<Vec2> sourcePosition) = nullptr;
    /// If null, the lab is silent.
    CollisionSound (*createSound)(const Snapshot&, const ContactEvent&) = nullptr;
    /// Returns the one or two bodies that the charts are about. They need not exist in the state.
    std::array<BodyId, 2> (*getSubjectIds)(const Experiment&, const State&) = getSelectedSubjectIds;

    /// Moves a body whose initial size was that of `oldBody`, and those on it, so that each still rests on its support.
    void (*restoreSupport)(EditedScene&, const BodyDefinition& oldBody) = nullptr;

    /// Null unless `spec` is that of one of `geometricProperties`.
    const GeometricProperty* findGeometricProperty(const ParamSpec& spec) const;
    /// Null for a parameter or a stored field.
    const DerivedProperty* findDerivedProperty(const ParamSpec& spec) const;
    /// `spec` is one of `bodyFields` or `derivedProperties`. A fixed body has none of the latter.
    bool hasBodyProperty(const BodyDefinition& body, const ParamSpec& spec) const;
    /// Returns NaN unless hasBodyProperty. `bodies` and `parameterValues` may be empty, except for a relative property.
    double getBodyProperty(const BodyDefinition& body, const ParamSpec& spec, const std::vector<BodyState>& bodies = {},
                           const Parameters& parameterValues = {}) const;
};

/// A `createSimulation` callback for a lab with a single simulation type.
template <typename SimulationType>
std::unique_ptr<Simulation> createSimulationOfType(const Experiment& experiment)
{
    return std::make_unique<SimulationType>(experiment);
}

/// A `createDragEdits` callback that moves `body` to `position` without constraints.
ExperimentEdits createFreeDragEdits(const Snapshot& snapshot, BodyId body, Vec2 position);

using Labs = std::vector<const Lab*>;

/// Returns the lab whose id matches `name`. Throws InputError if there is none.
const Lab& findLab(const Labs& labs, std::string_view name);

} // namespace impetus
