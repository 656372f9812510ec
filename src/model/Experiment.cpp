#include "model/Experiment.h"

#include "model/Lab.h"
#include "model/LinkFields.h"
#include "model/Palette.h"
#include "model/SortedLookup.h"

namespace impetus {

bool Experiment::operator==(const Experiment&) const = default;

Parameters Experiment::getParametersAt(double time) const
{
    Parameters values = scene.parameters;
    for (const TimedEdit& timedEdit : timedEdits) {
        const auto* parameterEdit = std::get_if<SetParameter>(&timedEdit.edit);
        if (parameterEdit && timedEdit.time <= time)
            values[parameterEdit->id] = parameterEdit->value;
    }
    return values;
}

int Experiment::getBodyCount(double time) const
{
    const auto addedCount = std::ranges::count_if(timedEdits, [&](const TimedEdit& timedEdit) {
        return timedEdit.time <= time && std::holds_alternative<AddBody>(timedEdit.edit);
    });
    return static_cast<int>(scene.bodies.size() + addedCount);
}

BodyId Experiment::getBodyId(int index) const
{
    const int initialCount = static_cast<int>(scene.bodies.size());
    if (index < initialCount)
        return scene.bodies[index].id;
    return std::max(minNewBodyId, initialCount > 0 ? scene.bodies[initialCount - 1].id + 1 : BodyId{}) +
           (index - initialCount);
}

int Experiment::findBodyIndex(BodyId id) const
{
    const int initialCount = static_cast<int>(scene.bodies.size());
    const BodyId firstAddedId = getBodyId(initialCount);
    if (id >= firstAddedId || firstAddedId == BodyId{initialCount}) // the second test finds ids without gaps
        return initialCount + (id - firstAddedId);
    return static_cast<int>(std::ranges::lower_bound(scene.bodies, id, {}, &BodyDefinition::id) - scene.bodies.begin());
}

bool Experiment::hasBody(BodyId id) const
{
    const int index = findBodyIndex(id);
    return getBodyId(index) == id && index < getBodyCount();
}

bool Experiment::isBodyFixed(BodyId id) const
{
    const auto index = static_cast<std::size_t>(findBodyIndex(id));
    return index < scene.bodies.size() && scene.bodies[index].isFixed;
}

LinkId Experiment::getLinkId(int index) const
{
    const int linkCount = static_cast<int>(scene.links.size());
    if (index < linkCount)
        return scene.links[index].id;
    return LinkId{(linkCount > 0 ? std::to_underlying(scene.links[linkCount - 1].id) + 1 : 0) + index - linkCount};
}

int Experiment::findLinkIndex(LinkId id) const
{
    const int linkCount = static_cast<int>(scene.links.size());
    if (const LinkId nextId = getLinkId(linkCount); id >= nextId)
        return linkCount + std::to_underlying(id) - std::to_underlying(nextId);
    return static_cast<int>(std::ranges::lower_bound(scene.links, id, {}, &LinkDefinition::id) - scene.links.begin());
}

const LinkDefinition* Experiment::findLink(LinkId id) const
{
    return findSortedById(scene.links, id);
}

Text Experiment::getLinkName(LinkId id) const
{
    const LinkDefinition* link = findLink(id);
    return (link ? getLinkTypeSpec(*link).name : Text("%1")).withArguments(findLinkIndex(id) + 1);
}

const BodyAppearance& Experiment::getBodyAppearance(BodyId body) const
{
    static const BodyAppearance defaultAppearance;
    const auto index = static_cast<std::size_t>(findBodyIndex(body));
    return index < appearances.size() ? appearances[index] : defaultAppearance;
}

Text Experiment::getDisplayTitle() const
{
    return title.empty() ? lab->title : Text::fromContentString(title);
}

Text Experiment::getBodyName(BodyId body) const
{
    const std::string& name = getBodyAppearance(body).name;
    return name.empty() ? lab->bodyName.withArguments(findBodyIndex(body) + 1) : Text::fromContentString(name);
}

Rgb Experiment::getBodyColor(BodyId body) const
{
    return getBodyAppearance(body).color.value_or(palette::bodies[findBodyIndex(body) % palette::bodies.size()]);
}

const ParamSpec& getDurationSpec()
{
    static const ParamSpec spec{.id = "duration",
                                .label = Text::tr("Duration"),
                                .tooltip = Text::tr("How long the run lasts, and how much time the charts show"),
                                .quantity = Quantity::Time,
                                .validRange = {0, 1e20},
                                .sliderRange = {0.5, 60},
                                .logarithmic = true,
                                .getSliderRange = [](const Experiment& experiment) {
                                    const double defaultRate =
                                        std::max(experiment.playbackRate, experiment.duration / 30);
                                    return Range{defaultRate / 2, 60 * defaultRate};
                                }};
    return spec;
}

const ParamSpec& getPlaybackRateSpec()
{
    static const ParamSpec spec{.id = "playback_rate",
                                .label = Text::tr("Time per second"),
                                .tooltip = Text::tr("How much time passes in each real second, at normal speed"),
                                .quantity = Quantity::Time,
                                .validRange = {1e-12, 1e19},
                                .sliderRange = {0.1, 10},
                                .logarithmic = true,
                                .getSliderRange = [](const Experiment& experiment) {
                                    return Range{experiment.playbackRate / 10, 10 * experiment.playbackRate};
                                }};
    return spec;
}

double findDivergenceTime(const Experiment& a, const Experiment& b)
{
    if (a.lab != b.lab || a.scene != b.scene)
        return -infinity;
    const auto [mismatchA, mismatchB] = std::ranges::mismatch(a.timedEdits, b.timedEdits);
    return std::min(mismatchA == a.timedEdits.end() ? infinity : mismatchA->time,
                    mismatchB == b.timedEdits.end() ? infinity : mismatchB->time);
}

std::vector<BodyId> getDisplayedBodyIds(const Experiment& experiment)
{
    std::vector<BodyId> ids = experiment.selectedBodyIds;
    for (int index = 0; experiment.selectedBodyIds.empty() && ids.size() < 2; ++index) {
        if (const BodyId id = experiment.getBodyId(index); !experiment.isBodyFixed(id))
            ids.push_back(id);
    }
    std::ranges::sort(ids);
    return ids;
}

std::vector<const BodyState*> getDisplayedBodies(const Experiment& experiment, const State& state,
                                                 std::size_t maxBodyCount)
{
    std::vector<const BodyState*> displayedBodies;
    if (std::max(experiment.scene.bodies.size(), state.bodies.size()) <= maxBodyCount) {
        for (const BodyState& body : state.bodies) {
            if (!experiment.isBodyFixed(body.id))
                displayedBodies.push_back(&body);
        }
        return displayedBodies;
    }
    for (const BodyId id : getDisplayedBodyIds(experiment)) {
        if (const BodyState* body = state.findBody(id); body && !experiment.isBodyFixed(id))
            displayedBodies.push_back(body);
    }
    return displayedBodies;
}

const BodyState* findSelectedBody(const Experiment& experiment, const State& state)
{
    return experiment.selectedBodyIds.empty() ? nullptr : state.findBody(experiment.selectedBodyIds.front());
}

const BodyState* findSelectedBodyOrFirst(const Experiment& experiment, const State& state)
{
    const BodyState* selectedBody = findSelectedBody(experiment, state);
    if (selectedBody || state.bodies.empty())
        return selectedBody;
    const auto movableBody =
        std::ranges::find_if(state.bodies, [&](const BodyState& body) { return !experiment.isBodyFixed(body.id); });
    return movableBody == state.bodies.end() ? &state.bodies.front() : &*movableBody;
}

} // namespace impetus
