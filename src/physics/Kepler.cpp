#include "physics/Kepler.h"

#include "physics/RootFinding.h"

#include <numbers>

namespace impetus {

using std::numbers::pi;

KeplerOrbit::KeplerOrbit(Vec2 position, Vec2 velocity, double mu)
    : gravitationalParameter(mu), energy(squaredLength(velocity) / 2 - gravitationalParameter / length(position)),
      angularMomentum(cross(position, velocity)),
      eccentricityVector(-angularMomentum / gravitationalParameter * perpendicular(velocity) -
                         position / length(position))
{
}

double KeplerOrbit::getPeriod() const
{
    return 2 * pi * getSemiMajorAxis() * std::sqrt(getSemiMajorAxis() / gravitationalParameter);
}

Vec2 KeplerOrbit::computePosition(double eccentricAnomaly) const
{
    const double e = getEccentricity();
    const Vec2 periapsisDirection =
        e > 1e-6 ? eccentricityVector / e : Vec2{1, 0}; // for small e, rounding error sets the direction
    const double signedMinorAxis = angularMomentum * std::sqrt(getSemiMajorAxis() / gravitationalParameter);
    return getSemiMajorAxis() * (std::cos(eccentricAnomaly) - e) * periapsisDirection +
           signedMinorAxis * std::sin(eccentricAnomaly) * perpendicular(periapsisDirection);
}

double KeplerOrbit::computeEccentricAnomaly(double periodFraction) const
{
    const double e = getEccentricity();
    return findSignChange({0, 2 * pi}, [&](double eccentricAnomaly) {
        return 2 * pi * periodFraction - (eccentricAnomaly - e * std::sin(eccentricAnomaly));
    });
}

} // namespace impetus
