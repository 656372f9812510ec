#include "labs/gravity/GravityPresentation.h"

#include "labs/gravity/CharacteristicScales.h"
#include "labs/gravity/OrbitSelection.h"
#include "model/Palette.h"

#include <numbers>
#include <ranges>

namespace impetus::gravity {

using std::numbers::pi;

namespace {

std::vector<Vec2> sampleOrbitArc(const KeplerOrbit& orbit, Vec2 focus, Range anomalies, int segmentCount)
{
    std::vector<Vec2> points;
    for (int i = 0; i <= segmentCount; ++i)
        points.push_back(focus +
                         orbit.computePosition(anomalies.interpolateValue(static_cast<double>(i) / segmentCount)));
    return points;
}

/// Bounds the current positions and the initial orbits. The box grows in discrete increments to keep the view stable.
Aabb computeViewBounds(const Snapshot& snapshot, const std::vector<BodyState>& initialBodies,
                       const CharacteristicScales& initialScales)
{
    const std::vector<BodyState>& bodies = snapshot.state.bodies;
    Aabb box;
    if (initialBodies.size() > maxDetailedBodyCount) {
        const double viewRadius =
            std::clamp(CharacteristicScales(bodies, 0).size, initialScales.size, 1.5 * initialScales.size);
        return Aabb::createFromPoint(snapshot.state.centreOfMass)
            .getInflated(initialScales.size * std::ceil(4 * viewRadius / initialScales.size - 0.5) / 4);
    }
    for (const BodyState& body : initialBodies) {
        box.expandToInclude(body.position - initialScales.centre);
        const BodyState* primary = findPrimaryBody(body, initialBodies);
        if (!primary || primary->mass < 10 * body.mass)
            continue;
        const double gravity = snapshot.experiment->scene.parameters.at("G");
        const KeplerOrbit orbit =
            computeKeplerOrbit(body, computeOrbitFocus(body, *primary, initialBodies, gravity), gravity);
        if (orbit.isBound() && orbit.getSemiMajorAxis() < 30 * initialScales.size) {
            for (const Vec2 point : sampleOrbitArc(orbit, primary->position - initialScales.centre, {0, 2 * pi}, 16))
                box.expandToInclude(point);
        }
    }
    box.expandToInclude(Aabb::createFromPoint({}).getInflated(initialScales.size / 3));
    const double increment = box.getMaxExtent() / 4;
    const auto expandRange = [&](Range& range, double value, double radius) {
        range.low -= increment * std::max(0.0, std::ceil((range.low - value + radius) / increment - 0.1));
        range.high += increment * std::max(0.0, std::ceil((value + radius - range.high) / increment - 0.1));
    };
    const Vec2 centre = snapshot.state.centreOfMass;
    for (const BodyState& body : bodies) {
        expandRange(box.x, body.position.x - centre.x, body.radius);
        expandRange(box.y, body.position.y - centre.y, body.radius);
    }
    // The margin is for the arrows and for bodies that are drawn enlarged.
    return Aabb{{box.x.low + centre.x, box.x.high + centre.x}, {box.y.low + centre.y, box.y.high + centre.y}}
        .getInflated(increment / 5);
}

void addOrbit(const Snapshot& snapshot, const OrbitSelection& selection, SceneOverlay& overlay)
{
    const Experiment& experiment = *snapshot.experiment;
    const BodyState centre =
        computeOrbitFocus(selection.subject, selection.primary, snapshot.state.bodies, snapshot.parameters.at("G"));
    const KeplerOrbit orbit = computeKeplerOrbit(selection.subject, centre, snapshot.parameters.at("G"));
    if (!std::isfinite(orbit.getEccentricity()))
        return;
    const double roundedEccentricity = std::round(1e4 * orbit.getEccentricity()) / 1e4;
    const Text eccentricity =
        Text::tr("Eccentricity %1")
            .withArguments(Text::fromPaddedNumber(roundedEccentricity, roundedEccentricity < 0.1 ? 3 : 4));
    const Text names =
        Text::tr("%1 around %2")
            .withArguments(experiment.getBodyName(selection.subject.id), experiment.getBodyName(centre.id));
    if (!orbit.isBound()) {
        overlay.orbitCaption = {names, Text::tr("Not bound"), eccentricity};
        return;
    }
    overlay.orbitCaption = {
        names, Text::tr("Period %1").withArguments(formatPaddedQuantity(orbit.getPeriod(), Quantity::Time)),
        Text::tr("Semi-major axis %1").withArguments(formatPaddedQuantity(orbit.getSemiMajorAxis(), Quantity::Length)),
        eccentricity};

    const Rgb color = experiment.getBodyColor(selection.subject.id);
    const Vec2 focus = centre.position;
    overlay.shapes.push_back({sampleOrbitArc(orbit, focus, {0, 2 * pi}, 180), color, 0, OverlayLayer::Orbit});
    constexpr double sectorCount = 12;
    for (int i = 0; i < sectorCount; ++i) {
        std::vector<Vec2> sector = sampleOrbitArc(
            orbit, focus,
            {orbit.computeEccentricAnomaly(i / sectorCount), orbit.computeEccentricAnomaly((i + 1) / sectorCount)}, 24);
        sector.push_back(focus);
        overlay.shapes.push_back({std::move(sector), color, i % 2 == 0 ? 0.3 : 0.1, OverlayLayer::EqualAreas});
    }
    overlay.shapes.push_back({{focus, selection.subject.position}, color, 0, OverlayLayer::EqualAreas});
}

/// The speeds and distances of up to 100 bodies relative to the heaviest, and the circular speeds about that alone.
std::vector<Series> plotRotationCurve(const Snapshot& snapshot)
{
    const std::vector<BodyState>& bodies = snapshot.state.bodies;
    const BodyState& centre = *std::ranges::max_element(bodies, {}, &BodyState::mass);
    Series measured{"run", Text::tr("Bodies"), palette::orange, Series::Style::Dots};
    for (const BodyState& body : bodies | std::views::stride(1 + bodies.size() / 100)) {
        if (body.position != centre.position)
            measured.points.push_back(
                {length(body.position - centre.position), length(body.velocity - centre.velocity)});
    }
    std::ranges::sort(measured.points, {}, &Vec2::x);
    Series theory{"theory",
                  Text::tr("Circular orbit around %1").withArguments(snapshot.experiment->getBodyName(centre.id))};
    constexpr int segmentCount = 60;
    for (int i = 0; i <= segmentCount && !measured.points.empty(); ++i) {
        const double distance =
            std::lerp(measured.points.front().x, measured.points.back().x, square(1.0 * i / segmentCount));
        const double softenedDistance = std::hypot(distance, snapshot.parameters.at("softening"));
        theory.points.push_back(
            {distance,
             distance / softenedDistance * std::sqrt(snapshot.parameters.at("G") * centre.mass / softenedDistance)});
    }
    return {std::move(measured), std::move(theory)};
}

} // namespace

std::optional<double> computeSeparation(const Experiment& experiment, const State& state)
{
    return findOrbitSelection(experiment, state).transform([](const OrbitSelection& selection) {
        return length(selection.subject.position - selection.partner.position);
    });
}

std::array<BodyId, 2> getSelectedPairIds(const Experiment& experiment, const State& state)
{
    if (const std::optional<OrbitSelection> selection = findOrbitSelection(experiment, state))
        return {selection->subject.id, selection->partner.id};
    const std::vector<BodyId>& selectedIds = experiment.selectedBodyIds;
    const BodyId subject = selectedIds.empty() ? experiment.getBodyId(1) : selectedIds[0];
    return {subject,
            selectedIds.size() > 1 ? selectedIds[1] : experiment.getBodyId(subject == experiment.getBodyId(0) ? 1 : 0)};
}

std::vector<ChartSpec> createChartSpecs()
{
    using enum Channel::Scope;
    return {
        createEnergyChartSpec(),
        createBodyChartSpec("velocity", Text::tr("Speed"), Quantity::Speed, "speed"),
        createMomentumChartSpec({{Subject, "px", {"%1, x"}, palette::teal}, {Subject, "py", {"%1, y"}, palette::pink}}),
        {.id = "angular_momentum",
         .title = Text::tr("Angular momentum"),
         .y = {{"L"}, Quantity::AngularMomentum},
         .channels = {{Subject, "angular_momentum", {"%1"}, palette::teal},
                      {Scene, "momentum.angular", Text::tr("Total")}}},
        {.id = "distance",
         .title = Text::tr("Distance"),
         .y = {Text::tr("Distance"), Quantity::Length},
         .channels = {{Scene, "separation", Text("%1 – %2"), palette::teal}}},
        {.id = "rotation_curve",
         .title = Text::tr("Speed against distance"),
         .x = {Text::tr("Distance"), Quantity::Length},
         .y = {Text::tr("Speed"), Quantity::Speed},
         .computeSeries = plotRotationCurve,
         .isApplicable = [](const Experiment& experiment) { return experiment.getBodyCount() >= 5; }},
    };
}

SceneOverlay createOverlay(const Snapshot& snapshot)
{
    const Experiment& experiment = *snapshot.experiment;
    const std::vector<BodyState> initialBodies = experiment.scene.createBodyStates();
    const CharacteristicScales initialScales(initialBodies, experiment.scene.parameters.at("G"));
    SceneOverlay overlay{.isSpace = true,
                         .usesCameraFrame = true,
                         .bounds = computeViewBounds(snapshot, initialBodies, initialScales),
                         .typicalSpeed = initialScales.speed};
    if (const std::optional<OrbitSelection> selection = findOrbitSelection(experiment, snapshot.state)) {
        // The reference is the force on a circular orbit, so that the arrow lengths vary along the actual orbit.
        const double gravity = snapshot.parameters.at("G");
        const KeplerOrbit orbit = computeKeplerOrbit(selection->subject, selection->primary, gravity);
        const double distance =
            orbit.isBound() ? std::min(initialScales.size, orbit.getSemiMajorAxis()) : initialScales.size;
        if (selection->subject.mass > 0)
            overlay.typicalForce = gravity * selection->subject.mass * selection->primary.mass / square(distance);
        if (!experiment.selectedBodyIds.empty())
            addOrbit(snapshot, *selection, overlay);
    }

    return overlay;
}

} // namespace impetus::gravity
