#include "labs/gravity/InitialConditions.h"

#include "labs/gravity/SolarSystem.h"
#include "labs/gravity/SolverOptions.h"
#include "model/Palette.h"
#include "physics/Random.h"

namespace impetus::gravity {

namespace {

enum class Layout { Swarm, Planetesimals, Galaxy, TwoGalaxies, SolarSystem };

class LayoutBuilder {
public:
    explicit LayoutBuilder(const Parameters& parameters)
        : gravity_(parameters.at("G")), softening_(parameters.at("softening")),
          random_(static_cast<std::uint64_t>(parameters.at("seed")))
    {
    }

    /// Adds a sun and a ring of light bodies. `velocityDispersion` is a fraction of the orbital speed.
    void addSystem(int count, double mass, double size, double ringMassFraction, double velocityDispersion,
                   double bodyRadius)
    {
        addBody({.mass = mass, .shape = Circle{size / 16}}, {markContent("Sun"), palette::gold, Texture::Sun});
        for (int i = 1; i < count; ++i) {
            const double distance = size * std::sqrt(random_.generateInRange(0.06, 1));
            BodyDefinition body =
                createCircularOrbitBody(distance, computeRadialAcceleration(mass, distance), velocityDispersion);
            body.mass = ringMassFraction * mass / (count - 1);
            body.shape = Circle{bodyRadius};
            addBody(body, {});
        }
    }

    /// Adds a massive core, which models the bulge and the dark matter, and an exponential disc of stars.
    void addGalaxy(int count, double mass, double size, const BodyDefinition& frame, Rgb innerColor, Rgb outerColor)
    {
        constexpr double discMassFraction = 0.33;
        const double scaleLength = size / 4;
        const double coreMass = (1 - discMassFraction) * mass;
        const auto computeEnclosedFraction = [&](double distance) {
            return 1 - (1 + distance / scaleLength) * std::exp(-distance / scaleLength);
        };
        addBody({.mass = coreMass, .shape = Circle{size / 80}, .position = frame.position, .velocity = frame.velocity},
                {markContent("Core"), palette::orange});
        for (int i = 1; i < count; ++i) {
            double distance = infinity;
            while (distance > size) {
                const double firstSample = random_.generateUniform();
                distance = -scaleLength * std::log(firstSample * random_.generateUniform());
            }
            const double enclosedMass =
                coreMass + discMassFraction * mass * computeEnclosedFraction(distance) / computeEnclosedFraction(size);
            BodyDefinition star =
                createCircularOrbitBody(distance, computeRadialAcceleration(enclosedMass, distance), 0.035);
            star.mass = discMassFraction * mass / (count - 1);
            star.shape = Circle{size * 1e-6};
            star.position += frame.position;
            star.velocity += frame.velocity;
            addBody(star, {.color = distance < size * random_.generateInRange(0.1, 0.45) ? innerColor : outerColor});
        }
    }

    /// The galaxies are on a bound orbit whose periapsis is about the disc radius, `size`.
    void addTwoGalaxies(int count, double mass, double size)
    {
        const double speed = std::sqrt(gravity_ * mass / size);
        const BodyDefinition frame{.position = size * Vec2{1.7, 0.5}, .velocity = speed * Vec2{-0.24, 0.14}};
        addGalaxy(count - count / 2, mass / 2, size, frame, palette::gold, palette::teal);
        if (count > 1)
            addGalaxy(count / 2, mass / 2, size, {.position = -frame.position, .velocity = -frame.velocity},
                      palette::orange, palette::violet);
    }

    /// Returns the bodies in the rest frame of their centre of mass.
    BodyList finishScene()
    {
        State state{.bodies = createBodyStates(scene_.bodies)};
        state.updateTotals();
        for (BodyDefinition& body : scene_.bodies)
            body.velocity -= state.momentum / state.mass;
        return std::move(scene_);
    }

private:
    double computeRadialAcceleration(double mass, double distance) const
    {
        const double squaredDistance = square(distance) + square(softening_);
        return gravity_ * mass * distance / (squaredDistance * std::sqrt(squaredDistance));
    }

    BodyDefinition createCircularOrbitBody(double distance, double acceleration, double velocityDispersion)
    {
        const Vec2 direction = random_.generateDirection();
        const Vec2 velocity = std::sqrt(acceleration * distance) *
                              (perpendicular(direction) + velocityDispersion * random_.generateNormalPair());
        return {.position = distance * direction, .velocity = velocity};
    }

    void addBody(const BodyDefinition& body, BodyAppearance appearance)
    {
        scene_.bodies.push_back(body);
        scene_.appearances.push_back(std::move(appearance));
    }

    double gravity_;
    double softening_;
    Random random_;
    BodyList scene_;
};

Layout getLayout(const Parameters& parameters)
{
    return static_cast<Layout>(parameters.at("layout"));
}

Parameters getLayoutImpliedParameters(const Parameters& parameters)
{
    Parameters impliedParameters = computeLayoutSoftening(parameters);
    impliedParameters.emplace("softening", 0);
    impliedParameters["collisions"] =
        static_cast<double>(getLayout(parameters) == Layout::Planetesimals ? Collisions::Merge : Collisions::None);
    return impliedParameters;
}

} // namespace

Parameters computeLayoutSoftening(const Parameters& parameters)
{
    const Layout layout = getLayout(parameters);
    if (layout != Layout::Galaxy && layout != Layout::TwoGalaxies)
        return {};
    return {{"softening", (layout == Layout::Galaxy ? 0.03 : 0.08) * parameters.at("size")}};
}

bool isLayoutScalable(const Parameters& parameters)
{
    return getLayout(parameters) != Layout::SolarSystem;
}

ParamSpec createLayoutParam()
{
    return {.id = "layout",
            .label = Text::tr("Layout"),
            .tooltip = Text::tr("Builds the bodies anew, in this arrangement"),
            .kind = ParamSpec::Kind::Choice,
            .updatePolicy = ParamSpec::UpdatePolicy::RegenerateBodies,
            .choices = {{"swarm", Text::tr("Sun and swarm")},
                        {"planetesimals", Text::tr("Planetesimals")},
                        {"galaxy", Text::tr("Galaxy")},
                        {"two_galaxies", Text::tr("Two galaxies")},
                        {"solar_system", Text::tr("Planets and asteroids")}},
            .getImpliedValues = getLayoutImpliedParameters};
}

BodyList generateBodies(const Parameters& parameters)
{
    const auto count = static_cast<int>(parameters.at("count"));
    const double mass = parameters.at("total_mass");
    const double size = parameters.at("size");
    LayoutBuilder builder(parameters);
    switch (getLayout(parameters)) {
    case Layout::Swarm:
        builder.addSystem(count, mass, size, 1e-8, 0.07, size * 1e-5);
        break;
    case Layout::Planetesimals: // far larger than real ones, so that they collide within a lesson
        builder.addSystem(count, mass, size, 2e-3, 0.04, 0.09 * size / std::sqrt(count));
        break;
    case Layout::Galaxy:
        builder.addGalaxy(count, mass, size, {}, palette::gold, palette::teal);
        break;
    case Layout::TwoGalaxies:
        builder.addTwoGalaxies(count, mass, size);
        break;
    case Layout::SolarSystem:
        return buildSolarSystem(count, parameters.at("G"), static_cast<std::uint64_t>(parameters.at("seed")));
    }
    return builder.finishScene();
}

} // namespace impetus::gravity
