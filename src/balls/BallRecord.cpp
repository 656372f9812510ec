#include "balls/BallRecord.h"

namespace impetus::balls {

void BallRecord::markDeflected()
{
    if (!secondLandingTime)
        (firstLandingTime ? reboundDeflected : flightDeflected) = true;
}

void BallRecord::markApproximate()
{
    approximate = true;
    markDeflected();
}

double computeRestoringForce(const WorldParameters& world, const BodyState& ball)
{
    const Forces forces = world.computeForces(ball);
    return forces.weight.y + forces.wind.y + forces.buoyancy.y;
}

void recordBallImpact(BodyId firstId, BodyId secondId, BallRecords& records)
{
    if (records.empty())
        return;
    BallRecord& firstRecord = records.at(firstId);
    BallRecord& secondRecord = records.at(secondId);
    firstRecord.approximate = secondRecord.approximate = firstRecord.approximate || secondRecord.approximate;
    firstRecord.markDeflected();
    secondRecord.markDeflected();
}

void recordWallImpact(const WorldParameters& world, const BodyState& ball, const Wall& wall, double time, bool rebounds,
                      BallRecords& records)
{
    if (records.empty())
        return;
    BallRecord& record = records.at(ball.id);
    if (!wall.isFloor()) {
        if (wall.normal.y < 0 || world.friction > 0)
            record.markDeflected();
    } else if (!record.approximate && !record.firstLandingTime) {
        record.firstLandingTime = time;
        record.landingState = ball;
        if (world.isWedged(ball, wall))
            record.markDeflected();
        if (!rebounds)
            record.secondLandingTime = time;
    } else if (!record.approximate && !record.secondLandingTime) {
        record.secondLandingTime = time;
    }
}

} // namespace impetus::balls
