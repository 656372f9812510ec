#pragma once

#include "model/Body.h"
#include "model/Dashboard.h"
#include "model/ImmutableVector.h"
#include "model/ParamSpec.h"
#include "model/State.h"
#include "model/Topic.h"

namespace impetus {

struct GeometricProperty;
struct Lab;

/// The initial conditions of a run.
struct SceneDefinition {
    Parameters parameters;                  ///< All of the lab's parameters.
    ImmutableVector<BodyDefinition> bodies; ///< Sorted by id.
    ImmutableVector<LinkDefinition> links;  ///< Sorted by id.

    bool operator==(const SceneDefinition&) const = default;
    std::vector<BodyState> createBodyStates() const { return impetus::createBodyStates(bodies.getItems()); }
};

struct SetParameter {
    std::string id;
    double value = 0;

    bool operator==(const SetParameter&) const = default;
};

struct SetBodyFields {
    BodyId body{};
    Parameters fields;

    bool operator==(const SetBodyFields&) const = default;
};

inline SetBodyFields createVelocityEdit(BodyId body, Vec2 velocity)
{
    return {body, {{"vx", velocity.x}, {"vy", velocity.y}}};
}

struct SetLinkFields {
    LinkId link{};
    Parameters fields;

    bool operator==(const SetLinkFields&) const = default;
};

/// Only an initial edit.
struct SetGeometry {
    const GeometricProperty* property = nullptr;
    Owner owner;
    double value = 0;

    bool operator==(const SetGeometry&) const = default;
};

struct AddBody {
    BodyDefinition body;

    bool operator==(const AddBody&) const = default;
};

struct RemoveBody {
    BodyId body{};

    bool operator==(const RemoveBody&) const = default;
};

using ExperimentEdit = std::variant<SetParameter, SetBodyFields, AddBody, RemoveBody, SetLinkFields, SetGeometry>;
using ExperimentEdits = std::vector<ExperimentEdit>;

/// An edit with the simulation time at which it applies.
struct TimedEdit {
    double time = 0;
    ExperimentEdit edit;

    bool operator==(const TimedEdit&) const = default;
};

/// The initial camera state.
struct InitialViewport {
    std::optional<BodyId> followedBodyId;
    double span = 0; ///< Metres along the shorter side; 0 fits the whole scene.

    bool operator==(const InitialViewport&) const = default;
};

/// All inputs of a run, and its presentation. A run is a pure function of this value.
struct Experiment {
    const Lab* lab = nullptr;
    std::string title;
    std::string question; ///< What the demonstration answers, in one sentence.
    std::string description;
    std::optional<Topic> topic;
    std::string runName; ///< Of a reference run. Empty to name it by its values.
    double duration = 0;
    double playbackRate = 1;  ///< Simulated seconds per wall-clock second, at normal speed.
    bool pausesAtEnd = false; ///< Whether playback stops at `duration`, so that the complete charts stay visible.
    InitialViewport initialViewport;
    Dashboard dashboard;
    std::vector<BodyId> selectedBodyIds; ///< The primary selection and an optional second body.
    SceneDefinition scene;
    bool hasGeneratedBodies = false; ///< False once a body is listed, added, removed or edited individually.
    BodyId minNewBodyId{};           ///< Prevents a new body from taking the id of a deleted one.
    ImmutableVector<BodyAppearance> appearances; ///< By body index; indices past the end use the default.
    std::vector<TimedEdit> timedEdits;           ///< Sorted by time.

    ImmutableVector<Experiment> referenceRuns; ///< These have no dashboard and no reference runs of their own.

    bool operator==(const Experiment&) const;

    Parameters getParametersAt(double time) const;

    // Bodies that timed edits add continue the indices and the ids of the initial bodies.

    /// The number of initial bodies, and of those added up to `time`. It is also the index of the next.
    int getBodyCount(double time = infinity) const;
    /// `index` may exceed those of the existing bodies.
    BodyId getBodyId(int index) const;
    /// For a deleted body, returns the index of the next.
    int findBodyIndex(BodyId id) const;
    bool hasBody(BodyId id) const;

    bool isBodyFixed(BodyId id) const;

    // Links exist for the whole run. Their indices and ids are converted like those of bodies.

    LinkId getLinkId(int index) const;
    int findLinkIndex(LinkId id) const;
    /// Returns null if there is no link `id`.
    const LinkDefinition* findLink(LinkId id) const;
    /// Such as "Spring 2".
    Text getLinkName(LinkId id) const;

    const BodyAppearance& getBodyAppearance(BodyId body) const;
    /// Returns `title`, or the lab's title if `title` is empty.
    Text getDisplayTitle() const;
    Text getBodyName(BodyId body) const;
    Rgb getBodyColor(BodyId body) const;
};

using ExperimentPtr = std::shared_ptr<const Experiment>;

inline constexpr std::size_t maxReferenceRunCount = 4;

/// The specification that validates `duration` and every other simulation time.
const ParamSpec& getDurationSpec();
const ParamSpec& getPlaybackRateSpec();

/// The first time at which runs of `a` and `b` differ: infinity if never, -infinity if the initial conditions differ.
double findDivergenceTime(const Experiment& a, const Experiment& b);

/// Above this count, bodies are not listed, labelled or tracked individually. It selects no solver and no step size.
inline constexpr std::size_t maxDetailedBodyCount = 50;

/// The sorted ids of the bodies that represent a large system: `selectedBodyIds`, or else the first two movable ones.
std::vector<BodyId> getDisplayedBodyIds(const Experiment& experiment);

/// All movable bodies, or those of getDisplayedBodyIds if the run has more than `maxBodyCount`. Sorted by id.
std::vector<const BodyState*> getDisplayedBodies(const Experiment& experiment, const State& state,
                                                 std::size_t maxBodyCount);

/// Returns null if no body is selected, or if the selected body is not in `state`.
const BodyState* findSelectedBody(const Experiment& experiment, const State& state);

/// Prefers a movable body to a fixed one. Returns null in an empty scene.
const BodyState* findSelectedBodyOrFirst(const Experiment& experiment, const State& state);

} // namespace impetus
