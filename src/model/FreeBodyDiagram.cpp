#include "model/FreeBodyDiagram.h"

namespace impetus {

Vec2 FreeBodyDiagram::computeNetForce() const
{
    Vec2 sum;
    for (const Force& force : forces)
        sum += force.value;
    return sum;
}

double FreeBodyDiagram::computeNetTorque() const
{
    double sum = 0;
    for (const Force& force : forces)
        sum += cross(force.position - centreOfMass, force.value);
    for (const Couple& couple : couples)
        sum += couple.torque;
    return sum;
}

} // namespace impetus
