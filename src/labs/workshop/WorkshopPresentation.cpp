#include "labs/workshop/WorkshopPresentation.h"

#include "labs/workshop/WorkshopDiagrams.h"
#include "model/ShapeOutline.h"
#include "model/SortedLookup.h"
#include "physics/Astronomy.h"

#include <ranges>

namespace impetus::workshop {

namespace {

/// The bodies and the anchors at the start, with the floor if it is near.
Aabb computeInitialBounds(const SceneDefinition& scene, bool hasFloor)
{
    Aabb bounds;
    for (const BodyDefinition& body : scene.bodies)
        bounds.expandToInclude(computeShapeBounds(body, getPose(body)));
    for (const LinkDefinition& link : scene.links) {
        for (const Endpoint* endpoint : {&link.from, &link.to}) {
            if (endpoint->anchor)
                bounds.expandToInclude(*endpoint->anchor);
        }
    }
    if (bounds.x.empty())
        return {{-2, 2}, {0, 2}};
    if (hasFloor && bounds.y.low < std::max(10.0, 2 * bounds.getMaxExtent()))
        bounds.y = {0, std::max(bounds.y.high, 0.4 * bounds.x.getSpan())}; // a flat scene is not centred on the floor
    return bounds.getMaxExtent() > 0 ? bounds : bounds.getInflated(1);
}

/// From the initial scene, so that the arrows keep their scale during a run.
double estimateMaxForce(const SceneDefinition& scene, const std::vector<FreeBodyDiagram>& diagrams)
{
    double force = 0;
    for (const FreeBodyDiagram& diagram : diagrams) {
        if (const BodyDefinition* body = findSortedById(scene.bodies, diagram.body))
            force = std::max(force, body->mass * scene.parameters.at("gravity"));
    }
    for (const LinkDefinition& link : scene.links) {
        if (const auto* appliedForce = std::get_if<ExternalForce>(&link.type))
            force = std::max(force, length(appliedForce->amplitude));
    }
    return force > 0 ? force : 1;
}

} // namespace

SceneOverlay createOverlay(const Snapshot& snapshot)
{
    const Experiment& experiment = *snapshot.experiment;
    const bool hasFloor = snapshot.parameters.at("floor") != 0;
    const Aabb initialBounds = computeInitialBounds(experiment.scene, hasFloor);
    const double extent = initialBounds.getMaxExtent();
    double maxSpeed = 0;
    for (const BodyDefinition& body : experiment.scene.bodies)
        maxSpeed = std::max(maxSpeed, length(body.velocity));
    const double fallSpeed = std::sqrt(experiment.scene.parameters.at("gravity") * extent) / 4;
    // A body that falls for ever would shrink the apparatus to a dot.
    const Aabb region = initialBounds.getInflated(3 * extent + maxSpeed * experiment.duration);
    std::vector<FreeBodyDiagram> diagrams = createFreeBodyDiagrams(snapshot);
    SceneOverlay overlay{.hasFloor = hasFloor,
                         .bounds = initialBounds.getInflated(0.04 * extent),
                         .trailRegion = region,
                         .typicalSpeed = std::max({maxSpeed / 2, fallSpeed, extent / 10}),
                         .typicalAcceleration = astronomy::earthSurfaceGravity / 2,
                         .typicalForce = estimateMaxForce(experiment.scene, diagrams) / 3,
                         .freeBodyDiagrams = std::move(diagrams)};
    for (const BodyState& body : snapshot.state.bodies) {
        if (region.contains(body.position))
            overlay.bounds.expandToInclude(body.position);
    }
    return overlay;
}

} // namespace impetus::workshop
