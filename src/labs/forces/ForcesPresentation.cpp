#include "labs/forces/ForcesPresentation.h"

#include "balls/BoxLabCommon.h"
#include "balls/BoxPresentation.h"
#include "labs/forces/ForcesSimulation.h"
#include "model/Palette.h"

#include <ranges>

namespace impetus::forces {

namespace {

/// In the order of ForceKind.
constexpr std::array forceObservableIds{"weight", "wind_force", "drag", "buoyancy", "attraction", "contact_force"};

ChartSpec createForcesChart()
{
    ChartSpec chart{.id = "forces", .title = Text::tr("Forces"), .y = {Text::tr("On %1"), Quantity::Force}};
    for (const auto& [id, force] : std::views::zip(forceObservableIds, createForceSpecs()))
        chart.channels.push_back({Channel::Scope::Subject, id, force.label, force.color, true});
    chart.channels.push_back({Channel::Scope::Subject, "net_force", Text::tr("Net")});
    return chart;
}

/// Adds translucent arrows that move across the box in the wind direction.
void addWindArrows(const balls::WorldParameters& world, double time, SceneOverlay& overlay)
{
    const Vec2 windDirection = world.wind / length(world.wind);
    const double arrowSize = overlay.bounds.getMaxExtent() / 40;
    for (int i = 0; i < 24; ++i) {
        const auto wrapCoordinate = [&](double start, double speed, double side) {
            return 2 * arrowSize + (side - 4 * arrowSize) * (start + speed * time - std::floor(start + speed * time));
        };
        const Vec2 tip{wrapCoordinate(0.7549 * i, 0.3 * windDirection.x, world.boxSize.x),
                       wrapCoordinate(0.5698 * i, 0.3 * windDirection.y, world.boxSize.y)};
        const Vec2 halfWidthOffset = arrowSize / 4 * perpendicular(windDirection);
        overlay.shapes.push_back(
            {{tip, tip - arrowSize * windDirection + halfWidthOffset, tip - 0.7 * arrowSize * windDirection,
              tip - arrowSize * windDirection - halfWidthOffset},
             palette::teal,
             0.22});
    }
}

} // namespace

std::vector<ObservableSpec> createForceObservables()
{
    std::vector<ObservableSpec> specs;
    specs.reserve(forceObservableIds.size() + 1);
    const std::vector<ForceSpec> forceSpecs = createForceSpecs();
    for (int kind = 0; kind < std::ssize(forceObservableIds); ++kind)
        specs.push_back({forceObservableIds[kind],
                         forceSpecs[kind].label,
                         Quantity::Force,
                         {},
                         [kind](const BodyState& ball, const State& state, const Experiment&) {
                             return length(state.getForceOn(ball.id, kind));
                         },
                         true});
    specs.push_back(createBodyObservable(
        "net_force", Text::tr("Net force"), Quantity::Force,
        [](const BodyState& ball) { return ball.mass * length(ball.acceleration); }, true));
    return specs;
}

std::vector<ChartSpec> createChartSpecs()
{
    return {createEnergyBalanceChartSpec(), balls::createVelocityChart(),
            balls::createComponentChart("acceleration", Text::tr("Acceleration"), Quantity::Acceleration, "ax", "ay"),
            createForcesChart()};
}

SceneOverlay createOverlay(const Snapshot& snapshot)
{
    const std::vector<BodyState>& bodies = snapshot.state.bodies;
    const balls::WorldParameters world = createWorld(snapshot.parameters, bodies);
    SceneOverlay overlay = balls::createBoxOverlay(snapshot);

    // All force arrows use one scale, which is independent of the ball positions and of gusts.
    const double maxMass = std::ranges::max(bodies, {}, &BodyState::mass).mass;
    const double minMass = std::ranges::min(bodies, {}, &BodyState::mass).mass;
    const double steadyWind = std::hypot(snapshot.parameters.at("wind_x"), snapshot.parameters.at("wind_y"));
    const double typicalAttraction =
        world.attraction * maxMass * minMass / square(std::min(world.boxSize.x, world.boxSize.y) / 3);
    overlay.typicalForce = 0.8 * std::max({world.gravity * maxMass, steadyWind, typicalAttraction, 1e-3 * maxMass});

    const double waterLevel = std::min(world.waterLevel, world.boxSize.y);
    if (waterLevel > 0)
        overlay.shapes.push_back(
            {{{0, 0}, {world.boxSize.x, 0}, {world.boxSize.x, waterLevel}, {0, waterLevel}}, palette::teal, 0.22});
    overlay.handles.push_back({{0, waterLevel}, "", "water_level"});
    if (world.wind != Vec2{})
        addWindArrows(world, snapshot.state.time, overlay);
    if (world.commonMass > 0)
        overlay.warning = Text::tr("WRONG: the same weight for every ball");
    return overlay;
}

ExperimentEdits createGustEdits(const Snapshot& snapshot, std::optional<Vec2> source)
{
    const balls::WorldParameters world = balls::createBoxWorld(snapshot.parameters);
    const Vec2 direction = source ? world.boxSize / 2 - *source : Vec2{};
    const double magnitude = std::min(1e12, 2.5 * std::max(world.gravity, 2.0) *
                                                std::ranges::max(snapshot.state.bodies, {}, &BodyState::mass).mass);
    const Vec2 gust = direction == Vec2{} ? direction : magnitude / length(direction) * direction;
    return {SetParameter{"gust_x", gust.x + 0.0}, SetParameter{"gust_y", gust.y + 0.0}};
}

} // namespace impetus::forces
