#include "labs/gravity/SolarSystem.h"

#include "model/Palette.h"
#include "physics/Astronomy.h"
#include "physics/Random.h"

#include <ranges>

namespace impetus::gravity {

namespace {

struct NamedBody {
    const char* name;
    Rgb color;
    double mass;
    double radius;
    Vec2 position;
    Vec2 velocity;
};

/// About the barycentre, in SI units. docs/labs.md gives the source.
constexpr std::array<NamedBody, 9> sunAndPlanets{{
    {markContent("Sun"),
     palette::gold,
     1.98841e30,
     695700000,
     {-1067965342, -418447002.5},
     {9.317024994, -12.81469448}},
    {markContent("Mercury"),
     palette::grey,
     3.301e23,
     2439700,
     {-2.036069669e10, -6.748217079e10},
     {37201.04743, -11352.34904}},
    {markContent("Venus"),
     palette::olive,
     4.8673e24,
     6051800,
     {-1.087034969e11, -5269414617},
     {1408.61209, -35156.2992}},
    {markContent("Earth"),
     palette::blue,
     6.04566e24,
     6371000,
     {-2.757267363e10, 1.442747575e11},
     {-29777.21377, -5491.68843}},
    {markContent("Mars"), palette::red, 6.4169e23, 3389500, {2.070359603e11, -2475287687}, {1167.386645, 26289.68056}},
    {markContent("Jupiter"),
     palette::orange,
     1.89813e27,
     69911000,
     {5.972423874e11, 4.402855385e11},
     {-7908.569974, 11130.13814}},
    {markContent("Saturn"),
     palette::pink,
     5.6832e26,
     58232000,
     {9.60237941e11, 9.797010806e11},
     {-7418.898649, 6741.095774}},
    {markContent("Uranus"),
     palette::teal,
     8.6811e25,
     25362000,
     {2.158026403e12, -2.054906736e12},
     {4646.069033, 4614.413906}},
    {markContent("Neptune"),
     palette::violet,
     1.02409e26,
     24622000,
     {2.513607904e12, -3.738860046e12},
     {4477.579563, 3065.461314}},
}};

/// One asteroid in twelve is a Trojan. The rest fill the main belt.
BodyDefinition createAsteroid(std::size_t index, Random& random)
{
    using namespace astronomy;
    using std::numbers::pi;
    const NamedBody& sun = sunAndPlanets[0];
    const NamedBody& jupiter = sunAndPlanets[5];
    Vec2 position;
    Vec2 velocity;
    if (index % 12 == 0) {
        // Jupiter's orbit, rotated by about 60°.
        const double angle = (index % 24 == 0 ? 1 : -1) * random.generateInRange(48, 75) * pi / 180;
        const auto rotate = [&](Vec2 v) { return std::cos(angle) * v + std::sin(angle) * perpendicular(v); };
        position = rotate(jupiter.position - sun.position);
        velocity = rotate(jupiter.velocity - sun.velocity);
        velocity += 0.04 * random.generateNormalPair().x * perpendicular(velocity);
    } else {
        const double distance = random.generateInRange(2.1, 3.3) * astronomicalUnit;
        const Vec2 direction = random.generateDirection();
        position = distance * direction;
        velocity = std::sqrt(gravitationalConstant * sun.mass / distance) *
                   (perpendicular(direction) + 0.03 * random.generateNormalPair());
    }
    return {.shape = Circle{1e4}, .position = sun.position + position, .velocity = sun.velocity + velocity};
}

} // namespace

BodyList buildSolarSystem(std::size_t bodyCount, double gravity, std::uint64_t seed)
{
    BodyList scene;
    for (const NamedBody& body : sunAndPlanets | std::views::take(bodyCount)) {
        scene.bodies.push_back({{}, body.mass, Circle{body.radius}, body.position, body.velocity});
        scene.appearances.push_back({body.name, body.color, findTextureByName(body.name)});
    }
    for (Random random(seed); scene.bodies.size() < bodyCount;) {
        scene.bodies.push_back(createAsteroid(scene.bodies.size(), random));
        scene.appearances.push_back({.color = palette::grey});
    }
    const double speedFactor = std::sqrt(gravity / astronomy::gravitationalConstant);
    for (BodyDefinition& body : scene.bodies)
        body.velocity = speedFactor * body.velocity;
    return scene;
}

} // namespace impetus::gravity
