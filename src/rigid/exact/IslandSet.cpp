#include "rigid/exact/IslandSet.h"

#include <utility>

namespace impetus::rigid {

IslandSet::IslandSet(std::shared_ptr<const Scene> newScene)
    : scene(std::move(newScene)), configuration(scene->initialConfiguration), islands(scene->bodies.size()),
      slots(islands.size(), noSlot), constraintForces(scene->constraints.size()), queue(islands.size()),
      broadphase(islands.size())
{
}

void IslandSet::commitStep(int slot, double time)
{
    Island& island = islands[slot];
    island.moveBodies(*scene, time, configuration);
    totals += island.getTotalsAt(time);
    island.maxDuration = island.duration == infinity ? 0 : 4 * (time - island.startTime);
}

Island IslandSet::removeIsland(int slot, double time)
{
    commitStep(slot, time);
    queue.setTime(slot, infinity);
    for (const int body : islands[slot].bodies)
        slots[body] = noSlot;
    return std::exchange(islands[slot], {});
}

int IslandSet::addIsland(Island island)
{
    const int slot = island.bodies.front();
    island.revision = ++lastRevision;
    island.indexBodies(*scene, configuration);
    for (const int body : island.bodies)
        slots[body] = slot;
    islands[slot] = std::move(island);
    return slot;
}

void IslandSet::endStepNow(std::span<const int> bodies, double time)
{
    for (const int body : bodies) {
        islands[slots[body]].endTime = time;
        islands[slots[body]].endsWithEvent = true;
        queue.setTime(slots[body], time);
    }
}

void IslandSet::scheduleStep(int slot)
{
    queue.setTime(slot, islands[slot].endTime);
    for (const int body : islands[slot].bodies) {
        if (scene->bodies[body].collides())
            broadphase.setBox(body, getTrajectory(body).computeSweptBounds());
    }
}

} // namespace impetus::rigid
