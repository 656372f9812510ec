#include "model/ObservableSpec.h"

#include "model/BodyFields.h"

#include <format>

namespace impetus {
namespace {

template <std::invocable<const State&> Getter>
ObservableSpec createSceneObservable(std::string id, Text label, Quantity quantity, Getter getValue,
                                     Text columnHeading = {})
{
    const auto evaluateScene = [=](const Experiment&, const State& state) { return std::invoke(getValue, state); };
    return {std::move(id), std::move(label), quantity, evaluateScene, {}, false, std::move(columnHeading)};
}

std::vector<ObservableSpec> createCommonSceneSpecs()
{
    using enum Quantity;
    return {
        createSceneObservable("time", Text::tr("Time"), Time, &State::time),
        createSceneObservable("collisions", Text::tr("Number of collisions"), Count,
                              [](const State& state) { return static_cast<double>(state.contacts.getCount()); }),
        createSceneObservable(
            "energy.kinetic", Text::tr("Kinetic energy"), Energy,
            [](const State& state) { return state.energy.kinetic; }, Text::tr("kinetic energy")),
        createSceneObservable(
            "energy.potential", Text::tr("Potential energy"), Energy,
            [](const State& state) { return state.energy.potential; }, Text::tr("potential energy")),
        createSceneObservable(
            "energy.total", Text::tr("Total energy"), Energy,
            [](const State& state) { return state.energy.getTotal(); }, Text::tr("total energy")),
        createSceneObservable(
            "energy.dissipated", Text::tr("Lost energy"), Energy,
            [](const State& state) { return state.energy.dissipated; }, Text::tr("dissipated energy")),
        createSceneObservable(
            "energy.work", Text::tr("Work done"), Energy, [](const State& state) { return state.energy.work; },
            Text::tr("work")),
        createSceneObservable(
            "momentum.x", Text::tr("Total momentum, x"), Momentum, [](const State& state) { return state.momentum.x; },
            Text::tr("momentum x")),
        createSceneObservable(
            "momentum.y", Text::tr("Total momentum, y"), Momentum, [](const State& state) { return state.momentum.y; },
            Text::tr("momentum y")),
        createSceneObservable("momentum.angular", Text::tr("Angular momentum"), AngularMomentum,
                              &State::angularMomentum),
    };
}

std::vector<ObservableSpec> createCommonBodySpecs()
{
    using enum Quantity;
    return {
        createBodyObservable(
            "speed", Text::tr("Speed"), Speed, [](const BodyState& body) { return length(body.velocity); }, true),
        createBodyObservable(
            "acceleration", Text::tr("Acceleration"), Acceleration,
            [](const BodyState& body) { return length(body.acceleration); }, true),
        createBodyObservable(
            "distance", Text::tr("Distance from the origin"), Length,
            [](const BodyState& body) { return length(body.position); }, true),
        createBodyObservable("x", {"x"}, Length, [](const BodyState& body) { return body.position.x; }),
        createBodyObservable("y", {"y"}, Length, [](const BodyState& body) { return body.position.y; }),
        createBodyObservable("vx", {"vx"}, Speed, [](const BodyState& body) { return body.velocity.x; }),
        createBodyObservable("vy", {"vy"}, Speed, [](const BodyState& body) { return body.velocity.y; }),
        createBodyObservable("ax", {"ax"}, Acceleration, [](const BodyState& body) { return body.acceleration.x; }),
        createBodyObservable("ay", {"ay"}, Acceleration, [](const BodyState& body) { return body.acceleration.y; }),
        createBodyObservable("direction", Text::tr("Direction"), Angle,
                             [](const BodyState& body) { return computeDirection(body.velocity); }),
        createBodyObservable("px", {"px"}, Momentum, [](const BodyState& body) { return body.mass * body.velocity.x; }),
        createBodyObservable("py", {"py"}, Momentum, [](const BodyState& body) { return body.mass * body.velocity.y; }),
        createBodyObservable("angular_momentum", Text::tr("Angular momentum"), AngularMomentum,
                             &BodyState::getAngularMomentum),
        createBodyObservable("kinetic_energy", Text::tr("Kinetic energy"), Energy, &BodyState::getKineticEnergy),
        createBodyObservable("mass", Text::tr("Mass"), Mass, &BodyState::mass),
        createBodyObservable("radius", Text::tr("Radius"), Length, &BodyState::radius),
    };
}

} // namespace

std::string formatBodyMeasureId(std::string_view id, BodyId body)
{
    return std::format("{}/{}", id, std::to_underlying(body));
}

ObservableRegistry::ObservableRegistry(const std::vector<ObservableSpec>& labSpecs)
    : sceneSpecs_(createCommonSceneSpecs()), bodySpecs_(createCommonBodySpecs())
{
    for (const ObservableSpec& spec : labSpecs) {
        if (spec.isPerBody)
            bodySpecs_.push_back(spec);
        else if (spec.isMeasure())
            sceneSpecs_.insert(sceneSpecs_.begin() + measureCount_++, spec);
        else if (spec.evaluateLink)
            linkSpecs_.push_back(spec);
        else if (spec.evaluateContact)
            contactSpecs_.push_back(spec);
        else
            (spec.evaluateBody ? bodySpecs_ : sceneSpecs_).push_back(spec);
    }
}

} // namespace impetus
