#include "labs/gravity/OrbitElements.h"

#include "labs/gravity/OrbitSelection.h"
#include "model/Error.h"

#include <numbers>

namespace impetus::gravity {

namespace {

/// A body's orbit, with the barycentre that it is about.
struct RelativeOrbit {
    BodyState focus;
    KeplerOrbit orbit;

    /// False for an unbound or a radial orbit, whose elements cannot be kept.
    bool isElliptic() const { return orbit.isBound() && orbit.getEccentricity() < 1 - 1e-9; }
    double getKeptEccentricity() const { return isElliptic() ? orbit.getEccentricity() : 0; }
};

std::optional<RelativeOrbit> findRelativeOrbit(const BodyContext& context)
{
    const double gravity = context.parameters.at("G");
    const BodyState* primary = findPrimaryBody(context.body, context.bodies);
    if (!primary || gravity == 0)
        return std::nullopt;
    const BodyState focus = computeOrbitFocus(context.body, *primary, context.bodies, gravity);
    if (focus.position == context.body.position)
        return std::nullopt;
    return RelativeOrbit{focus, computeKeplerOrbit(context.body, focus, gravity)};
}

RelativeOrbit requireRelativeOrbit(const BodyContext& context)
{
    const std::optional<RelativeOrbit> relative = findRelativeOrbit(context);
    if (!relative)
        throw InputError(
            Text::tr(
                "Body %1 (bodies.%2) has no orbit. That needs G above 0, and a body with a mass at another position.")
                .withArguments(Text::fromBodyNumber(context.body.id), Text::fromBodyIndex(context.body.id)));
    return *relative;
}

ExperimentEdits createOrbitEdits(const BodyContext& context, const RelativeOrbit& relative, double semiMajorAxis,
                                 double eccentricity)
{
    const auto& [focus, orbit] = relative;
    const BodyState& body = context.body;
    const Vec2 radial = (body.position - focus.position) / length(body.position - focus.position);
    // A circle has no periapsis, so the body's position becomes that.
    const Vec2 periapsis =
        relative.getKeptEccentricity() > 1e-6 ? orbit.eccentricityVector / orbit.getEccentricity() : radial;
    const double semiLatusRectum = semiMajorAxis * (1 - square(eccentricity));
    const double signedSpeed =
        (orbit.angularMomentum < 0 ? -1 : 1) * std::sqrt(orbit.gravitationalParameter / semiLatusRectum);
    const Vec2 position = focus.position + semiLatusRectum / (1 + eccentricity * dot(periapsis, radial)) * radial;
    const Vec2 velocity = focus.velocity + signedSpeed * perpendicular(radial + eccentricity * periapsis);

    const auto isSatellite = [&](const BodyState& other) {
        if (context.bodies.size() > maxDetailedBodyCount || other.mass >= body.mass || other.id == focus.id)
            return false;
        const BodyState* primary = findPrimaryBody(other, context.bodies);
        return primary && primary->id == body.id;
    };
    ExperimentEdits edits;
    for (const BodyState& other : context.bodies) {
        if (other.id != body.id && !isSatellite(other))
            continue;
        SetBodyFields edit = createVelocityEdit(other.id, velocity + (other.velocity - body.velocity));
        const Vec2 otherPosition = position + (other.position - body.position);
        edit.fields.insert({{"x", otherPosition.x}, {"y", otherPosition.y}});
        edits.emplace_back(std::move(edit));
    }
    return edits;
}

ExperimentEdits createSemiMajorAxisEdits(const BodyContext& context, double semiMajorAxis)
{
    const RelativeOrbit relative = requireRelativeOrbit(context);
    return createOrbitEdits(context, relative, semiMajorAxis, relative.getKeptEccentricity());
}

ExperimentEdits createPeriodEdits(const BodyContext& context, double period)
{
    const double mu = requireRelativeOrbit(context).orbit.gravitationalParameter;
    return createSemiMajorAxisEdits(context, std::cbrt(mu * square(period / (2 * std::numbers::pi))));
}

ExperimentEdits createEccentricityEdits(const BodyContext& context, double eccentricity)
{
    const RelativeOrbit relative = requireRelativeOrbit(context);
    const double distance = length(context.body.position - relative.focus.position);
    return createOrbitEdits(context, relative,
                            relative.isElliptic() ? relative.orbit.getSemiMajorAxis() : distance / (1 - eccentricity),
                            eccentricity);
}

template <double (KeplerOrbit::*getElement)() const>
double getBoundElement(const BodyContext& context)
{
    const std::optional<RelativeOrbit> relative = findRelativeOrbit(context);
    return relative && relative->orbit.isBound() ? (relative->orbit.*getElement)() : NAN;
}

double getEccentricity(const BodyContext& context)
{
    const std::optional<RelativeOrbit> relative = findRelativeOrbit(context);
    const double eccentricity = relative ? relative->orbit.getEccentricity() : NAN;
    return eccentricity < 1e-9 ? 0 : eccentricity; // a circle's is rounding error
}

} // namespace

std::vector<DerivedProperty> createOrbitProperties()
{
    return {
        {{.id = "eccentricity",
          .label = Text::tr("Eccentricity"),
          .validRange = {0, 0.999999},
          .sliderRange = {0, 0.95}},
         getEccentricity,
         createEccentricityEdits,
         true},
        {{.id = "semi_major_axis",
          .label = Text::tr("Semi-major axis"),
          .quantity = Quantity::Length,
          .validRange = {1e-12, 1e29}},
         getBoundElement<&KeplerOrbit::getSemiMajorAxis>,
         createSemiMajorAxisEdits,
         true},
        {{.id = "period", .label = Text::tr("Orbital period"), .quantity = Quantity::Time, .validRange = {1e-12, 1e20}},
         getBoundElement<&KeplerOrbit::getPeriod>,
         createPeriodEdits,
         true},
    };
}

ExperimentEdits createCircularOrbitEdits(const Snapshot& snapshot)
{
    const Experiment& experiment = *snapshot.experiment;
    const BodyState* body = snapshot.state.findBody(experiment.lab->getSubjectIds(experiment, snapshot.state)[0]);
    const BodyContext context{body ? *body : snapshot.state.bodies.front(), snapshot.state.bodies, snapshot.parameters};
    const RelativeOrbit relative = requireRelativeOrbit(context);
    return createOrbitEdits(context, relative, length(context.body.position - relative.focus.position), 0);
}

} // namespace impetus::gravity
