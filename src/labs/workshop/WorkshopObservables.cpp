#include "labs/workshop/WorkshopObservables.h"

#include "balls/BoxPresentation.h"
#include "labs/workshop/MotionMeasures.h"
#include "model/LinkFields.h"
#include "model/LinkGeometry.h"

namespace impetus::workshop {

namespace {

constexpr auto hasTension = isLinkOfType<Spring, Rod, Rope>;
constexpr auto hasReaction = isLinkOfType<Hinge, Weld, Prismatic, ExternalForce>;

/// The magnitude of `force`, or 0 if it is a rounding error of normal forces whose magnitudes sum to `normalForce`.
double computeSignificantMagnitude(Vec2 force, double normalForce)
{
    constexpr double relativeTolerance = 1e-10;
    return length(force) > relativeTolerance * normalForce ? length(force) : 0;
}

/// The magnitude of the vector sum of one kind of force, over all contacts of a body.
ObservableSpec createContactSumSpec(std::string id, Text label, Vec2 ContactState::* force)
{
    const auto evaluateBody = [=](const BodyState& body, const State& state, const Experiment&) {
        Vec2 sum;
        double normalForce = 0;
        for (const ContactState& contact : state.contactStates) {
            if (contact.body != body.id && contact.otherBody != body.id)
                continue;
            sum += contact.body == body.id ? contact.*force : -(contact.*force);
            normalForce += length(contact.normalForce);
        }
        return computeSignificantMagnitude(sum, normalForce);
    };
    return {std::move(id), std::move(label), Quantity::Force, {}, evaluateBody, true};
}

ObservableSpec createLinkSpec(std::string id, Text label, Quantity quantity,
                              bool (*appliesToLink)(const LinkDefinition&), double (*evaluateLink)(const LinkContext&),
                              bool isPerSegment = false)
{
    return {.id = std::move(id),
            .label = std::move(label),
            .quantity = quantity,
            .evaluateLink = evaluateLink,
            .appliesToLink = appliesToLink,
            .isPerSegment = isPerSegment};
}

ObservableSpec createContactSpec(std::string id, Text label, double (*evaluateContact)(const ContactState&))
{
    return {.id = std::move(id),
            .label = std::move(label),
            .quantity = Quantity::Force,
            .isMagnitude = true,
            .evaluateContact = evaluateContact};
}

double getTension(const LinkContext& context)
{
    return context.segmentIndex < context.link.tensions.size() ? context.link.tensions[context.segmentIndex] : NAN;
}

double computeLength(const LinkContext& context)
{
    return computePathLength(context.definition, context.link, context.state);
}

} // namespace

std::vector<ObservableSpec> createObservableSpecs()
{
    using enum Quantity;
    std::vector<ObservableSpec> specs{
        createBodyObservable("angle", Text::tr("Angle"), Angle, &BodyState::angle),
        createBodyObservable("angular_velocity", Text::tr("Angular velocity"), AngularVelocity,
                             &BodyState::angularVelocity),
        createBodyObservable("inertia", Text::tr("Moment of inertia"), MomentOfInertia, &BodyState::inertia),
        createBodyObservable("rotational_energy", Text::tr("Rotational energy"), Energy,
                             [](const BodyState& body) { return body.inertia * square(body.angularVelocity) / 2; }),
        createContactSumSpec("normal_force", Text::tr("Normal force"), &ContactState::normalForce),
        createContactSumSpec("friction_force", Text::tr("Friction force"), &ContactState::frictionForce),
        createLinkSpec("tension", Text::tr("Tension"), Force, hasTension, getTension),
        createLinkSpec("tensions", Text::tr("Tension"), Force, isLinkOfType<Rope>, getTension, true),
        createLinkSpec("length", Text::tr("Length"), Length, hasTension, computeLength),
        createLinkSpec("extension", Text::tr("Extension"), Length, isLinkOfType<Spring>,
                       [](const LinkContext& context) { return computeLength(context) - context.link.restLength; }),
        createLinkSpec("fx", {"Fx"}, Force, hasReaction,
                       [](const LinkContext& context) { return context.link.force.x; }),
        createLinkSpec("fy", {"Fy"}, Force, hasReaction,
                       [](const LinkContext& context) { return context.link.force.y; }),
        createLinkSpec("force", Text::tr("Force"), Force, hasReaction,
                       [](const LinkContext& context) { return length(context.link.force); }),
        createLinkSpec("torque", Text::tr("Torque"), Torque, isLinkOfType<Hinge, Weld, Prismatic>,
                       [](const LinkContext& context) { return context.link.torque; }),
        createContactSpec("normal", Text::tr("Normal force"),
                          [](const ContactState& contact) { return length(contact.normalForce); }),
        createContactSpec("friction", Text::tr("Friction force"),
                          [](const ContactState& contact) {
                              return computeSignificantMagnitude(contact.frictionForce, length(contact.normalForce));
                          }),
    };
    specs.append_range(MotionMeasures::createSpecs());
    return specs;
}

std::vector<ChartSpec> createChartSpecs()
{
    return {
        createEnergyBalanceChartSpec(),
        balls::createVelocityChart(),
        balls::createComponentChart("position", Text::tr("Position"), Quantity::Length, "x", "y"),
        createBodyChartSpec("angle", Text::tr("Angle"), Quantity::Angle, "angle"),
        createBodyChartSpec("angular_velocity", Text::tr("Angular velocity"), Quantity::AngularVelocity,
                            "angular_velocity"),
        {.id = "link_forces",
         .title = Text::tr("Forces of the links"),
         .y = {Text::tr("Force"), Quantity::Force},
         .channels = {{Channel::Scope::EachLink, "tension"}, {Channel::Scope::EachLink, "force"}},
         .isApplicable = [](const Experiment& experiment) { return !experiment.scene.links.empty(); }},
    };
}

} // namespace impetus::workshop
