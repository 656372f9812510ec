#include "labs/workshop/WorkshopLab.h"

#include "labs/workshop/Assembly.h"
#include "labs/workshop/WorkshopEnergy.h"
#include "labs/workshop/WorkshopObservables.h"
#include "labs/workshop/WorkshopPresentation.h"
#include "labs/workshop/WorkshopProperties.h"
#include "labs/workshop/WorkshopSimulation.h"
#include "model/Error.h"
#include "model/PolarVelocity.h"
#include "model/SceneEdits.h"
#include "rigid/world/Validation.h"

namespace impetus::workshop {

namespace {

void validateEditedScene(const Snapshot& snapshot, const SceneDefinition& editedScene)
{
    const auto validateScene = [&](const SceneDefinition& scene) {
        const auto getName = [&](int index) {
            return Text("“%1”").withArguments(snapshot.experiment->getBodyName(scene.bodies[index].id));
        };
        rigid::validatePositions(*compileScene(scene, snapshot.state.time), getName);
    };
    try {
        validateScene(createCurrentScene(snapshot));
    } catch (const InputError&) { // time stepping leaves overlaps, so only the run can judge the edit
        return;
    }
    validateScene(editedScene);
}

} // namespace

const Lab& getLab()
{
    static const Lab definition{
        .id = "workshop",
        .title = Text::tr("Workshop"),
        .bodyName = Text::tr("Body %1"),
        .parameters = createParameterSpecs(),
        .bodyFields = createBodyFieldSpecs(),
        .derivedProperties = createPolarVelocityProperties(),
        .linkFields = createLinkFieldSpecs(),
        .geometricProperties = createGeometricProperties(),
        .minBodyCount = 0,
        .maxBodyCount = 20'000,
        .duration = 5,
        .observables = appendEnergyObservables(createObservableSpecs()),
        .resultObservableIds = {"mass", "inertia", "x", "y", "angle", "vx", "vy", "angular_velocity"},
        .columnObservableIds = {"x", "y", "vx", "vy", "angle", "angular_velocity"},
        .charts = appendEnergyKindsChart(createChartSpecs()),
        .energyBarsChartId = energyKindsChartId,
        .defaultControlIds = {"gravity", "friction", "static_friction", "restitution"},
        .defaultCrossPlot = {"vx", "x"},
        .layers = {OverlayLayer::Velocities, OverlayLayer::Accelerations, OverlayLayer::Components,
                   OverlayLayer::Forces, OverlayLayer::Labels, OverlayLayer::Trails, OverlayLayer::Strobe,
                   OverlayLayer::CentreOfMass, OverlayLayer::Grid, OverlayLayer::EnergyBars, OverlayLayer::NetForce,
                   OverlayLayer::FreeBodyDiagram},
        .dragReleasePolicy = Lab::DragReleasePolicy::Resume,
        .hasFreeBodies = true,
        .hasRigidBodies = true,
        .validateExperiment = validateWorkshopExperiment,
        .createSimulation = createSimulationOfType<WorkshopSimulation>,
        .createOverlay = createOverlay,
        .createDragEdits = createFreeDragEdits,
        .validateEditedScene = validateEditedScene,
        .restoreSupport = restoreSupport,
    };
    return definition;
}

} // namespace impetus::workshop
