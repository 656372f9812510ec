#include "render/DiagramPainter.h"
#include "support/Experiments.h"
#include "support/RigidScenes.h"

using namespace impetus;
using namespace impetus::test;

namespace {

using DiagramKind = FreeBodyDiagram::Kind;

constexpr double diagramGravity = 9.81;

Experiment parseDiagramScene(const QByteArray& members)
{
    return parseTestExperiment(QByteArray(R"({"format": 2, "lab": "workshop", )" + members + "}").replace('\'', '"'));
}

/// A block of 2 kg, 0.3 m high, on a slope of 30° that descends to the right.
Experiment createDiagramRamp(const QByteArray& members)
{
    return parseDiagramScene(members + R"(, 'bodies': [
        {'name': 'block', 'shape': 'block', 'mass': 2, 'width': 0.5, 'height': 0.3, 'x': 0.68121778264911,
         'y': 2.27990381056767, 'angle': -30},
        {'name': 'ramp', 'shape': 'polygon', 'fixed': true, 'points': [[0, 0], [4.33012701892219, 0], [0, 2.5]]}])");
}

FreeBodyDiagram computeDiagram(Experiment experiment, int bodyIndex, double time)
{
    experiment.selectedBodyIds = {BodyId{bodyIndex}};
    return experiment.lab->createOverlay(runUntil(experiment, time)).freeBodyDiagrams.at(0);
}

/// Has a value of NaN if `diagram` lacks the force.
FreeBodyDiagram::Force findDiagramForce(const FreeBodyDiagram& diagram, DiagramKind kind, int number = 0)
{
    const auto force = std::ranges::find_if(
        diagram.forces, [&](const auto& candidate) { return candidate.kind == kind && candidate.number == number; });
    return force == diagram.forces.end() ? FreeBodyDiagram::Force{.value = {NAN, NAN}} : *force;
}

Experiment convertToExperiment(const RigidScene& scene)
{
    const rigid::ContactCoefficients& coefficients = scene.environment.coefficients;
    return createExperiment(findLab(getAllLabs(), "workshop"),
                            {{"gravity", scene.environment.gravity},
                             {"floor", scene.environment.boundaries.empty() ? 0 : 1},
                             {"friction", coefficients.friction},
                             {"static_friction", coefficients.staticFriction},
                             {"restitution", coefficients.restitution},
                             {"tangential_restitution", coefficients.tangentialRestitution}},
                            BodyList{scene.bodies, std::vector<BodyAppearance>(scene.bodies.size()), scene.links});
}

/// Lays out the diagrams of `snapshot` in a view of 700 × 450 pixels.
DiagramFigure layOutTestFigure(const Snapshot& snapshot, double& pixelsPerNewton)
{
    const SceneOverlay overlay = snapshot.experiment->lab->createOverlay(snapshot);
    QImage image(700, 450, QImage::Format_RGB32);
    QPainter painter(&image);
    QFont font;
    font.setPixelSize(13);
    painter.setFont(font);
    Camera camera;
    camera.fitBounds(overlay.bounds.getInflated(0.2 * overlay.bounds.getMaxExtent()), image.size());
    const Projection projection(camera, image.size());
    const PaintContext context{painter, projection, Theme::getLightTheme()};
    LabelPlacer labelPlacer(context);
    pixelsPerNewton = computePixelsPerNewton(projection, overlay, {});
    return layOutDiagrams(context, overlay.freeBodyDiagrams,
                          {.pixelsPerNewton = pixelsPerNewton, .showsComponents = true, .showsResultants = true},
                          labelPlacer);
}

} // namespace

class FreeBodyDiagramTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testSlidingBlockMatchesTheClosedForms()
    {
        const FreeBodyDiagram diagram =
            computeDiagram(createDiagramRamp("'parameters': {'friction': 0.3}, 'axes': 'surface'"), 0, 0.5);
        const double normal = 2 * diagramGravity * std::numbers::sqrt3 / 2;
        const auto resolve = [&](DiagramKind kind) {
            return rotateBack(findDiagramForce(diagram, kind).value, diagram.xAxis);
        };
        QCOMPARE(diagram.forces.size(), 3U);
        COMPARE_NEAR(length(resolve(DiagramKind::Weight) - Vec2{diagramGravity, -normal}), 0, 1e-8);
        COMPARE_NEAR(length(resolve(DiagramKind::Normal) - Vec2{0, normal}), 0, 1e-8);
        COMPARE_NEAR(length(resolve(DiagramKind::KineticFriction) - Vec2{-0.3 * normal, 0}), 0, 1e-8);
        // The torques balance if the normal force acts μ·h/2 downhill from the middle of the base.
        const Vec2 arm = findDiagramForce(diagram, DiagramKind::Normal).position - diagram.centreOfMass;
        COMPARE_NEAR(length(rotateBack(arm, diagram.xAxis) - Vec2{0.3 * 0.15, -0.15}), 0, 1e-8);
        QCOMPARE(computeResultant(diagram).torque, 0.0);
    }

    void testStuckBlockHasStaticFrictionAndNoResultant()
    {
        const FreeBodyDiagram diagram =
            computeDiagram(createDiagramRamp("'parameters': {'static_friction': 0.7}"), 0, 1);
        COMPARE_NEAR(length(findDiagramForce(diagram, DiagramKind::StaticFriction).value), diagramGravity, 1e-8);
        QVERIFY(computeResultant(diagram).force == Vec2{});
    }

    void testAxesFollowTheChoiceAndAreSaved_data()
    {
        QTest::addColumn<QByteArray>("axes");
        QTest::addColumn<double>("expectedDegrees");
        QTest::newRow("horizontal") << QByteArray("'horizontal'") << 0.0;
        QTest::newRow("surface") << QByteArray("'surface'") << -30.0;
        QTest::newRow("velocity") << QByteArray("'velocity'") << -30.0;
        QTest::newRow("angle") << QByteArray("112.5") << 112.5;
    }

    void testAxesFollowTheChoiceAndAreSaved()
    {
        QFETCH(QByteArray, axes);
        QFETCH(double, expectedDegrees);
        const Experiment saved =
            parseTestExperiment(QByteArray::fromStdString(serialiseDocument({createDiagramRamp("'axes': " + axes)})));
        for (const double time : {0.0, 0.5})
            COMPARE_NEAR(
                length(computeDiagram(saved, 0, time).xAxis - createUnitVector(expectedDegrees * radiansPerDegree)), 0,
                1e-8);
    }

    void testInvalidAxesAreRejected()
    {
        QVERIFY(captureErrorMessage([] { createDiagramRamp("'axes': 'surfac'"); }).contains("surface"));
        QVERIFY(captureErrorMessage([] { createDiagramRamp("'axes': 400"); }).contains("360"));
    }

    void testPulleyHasBothTensionsAtItsRim()
    {
        const FreeBodyDiagram diagram = computeDiagram(parseDiagramScene(R"('bodies': [
            {'name': 'a', 'shape': 'point', 'mass': 1, 'x': -0.2, 'y': 2},
            {'name': 'b', 'shape': 'point', 'mass': 3, 'x': 0.2, 'y': 2},
            {'name': 'p', 'shape': 'disc', 'mass': 2, 'radius': 0.2, 'y': 4}], 'links': [{'type': 'hinge', 'from': 'p'},
            {'type': 'rope', 'from': 'a', 'to': 'b', 'pulleys': [{'body': 'p', 'wrap': 'clockwise'}]}])"),
                                                       2, 0.3);
        const double acceleration = 2 * diagramGravity / 5; // Δm·g / (m₁ + m₂ + M/2)
        const std::array tensions{diagramGravity + acceleration, 3 * (diagramGravity - acceleration)};
        for (const int side : {0, 1}) {
            const FreeBodyDiagram::Force force = findDiagramForce(diagram, DiagramKind::Tension, side + 1);
            COMPARE_NEAR(length(force.value - Vec2{0, -tensions[side]}), 0, 1e-7);
            COMPARE_NEAR(length(force.position - Vec2{0.4 * side - 0.2, 4}), 0, 1e-7);
        }
        COMPARE_NEAR(findDiagramForce(diagram, DiagramKind::Reaction).value.y,
                     tensions[0] + tensions[1] + 2 * diagramGravity, 1e-7);
        COMPARE_NEAR(diagram.computeNetTorque(), -2 * 0.2 * acceleration / 2, 1e-7);
    }

    void testConcaveBodyGivesOneNormalForceForEachSurface()
    {
        const FreeBodyDiagram diagram = computeDiagram(parseDiagramScene(R"('bodies': [
            {'name': 'ball', 'shape': 'ball', 'mass': 1, 'radius': 0.5, 'y': 1.70710678118655},
            {'name': 'groove', 'shape': 'track', 'points': [[-2, 3], [0, 1], [2, 3]]}])"),
                                                       0, 0.2);
        for (const int number : {1, 2})
            COMPARE_NEAR(length(findDiagramForce(diagram, DiagramKind::Normal, number).value),
                         diagramGravity / std::numbers::sqrt2, 1e-7);
    }

    void testKnotAtAPulleyBalancesTheTension()
    {
        // The heavier body pulls the lighter one of 1 kg up at 49 mm/s, which reaches the pulley after 8.4 s.
        const Experiment experiment = parseDiagramScene(R"('bodies': [
            {'name': 'a', 'shape': 'point', 'mass': 1, 'x': -0.2, 'y': 3.5, 'linear_drag': 20},
            {'name': 'b', 'shape': 'point', 'mass': 1.2, 'x': 0.2, 'y': 2, 'linear_drag': 20},
            {'name': 'p', 'shape': 'disc', 'fixed': true, 'radius': 0.2, 'y': 4}], 'links': [
            {'type': 'rope', 'from': 'a', 'to': 'b', 'pulleys': [{'body': 'p', 'wrap': 'clockwise'}]}])");
        const FreeBodyDiagram diagram = computeDiagram(experiment, 0, 9);
        QVERIFY(length(findDiagramForce(diagram, DiagramKind::Normal).value) > 1);
        COMPARE_NEAR(length(diagram.computeNetForce() - runUntil(experiment, 9).state.bodies[0].acceleration), 0, 1e-8);
    }

    void testForcesSumToTheRatesOfMomentumInRandomScenes()
    {
        constexpr double timeStep = 1e-6;
        int checkedCount = 0;
        for (int seed = 1; seed <= 60; ++seed) {
            TestRandom random(seed);
            const Experiment experiment = convertToExperiment(generateRigidScene(random, false));
            SimulationRunner runner(makeSharedExperiment(experiment));
            for (const double time : {0.05, 0.3, 0.6, 0.9, 1.3}) {
                runner.advance(time - timeStep);
                const State before = runner.getState();
                const bool isSmooth = runner.getStepEndTime() > time + timeStep;
                runner.advance(time);
                const Snapshot snapshot = runner.createSnapshot();
                runner.advance(time + timeStep);
                const State after = runner.getState();
                if (!isSmooth || snapshot.analysis.methodDescription !=
                                     Text::tr("The motion is integrated between exactly located events."))
                    continue;
                for (const FreeBodyDiagram& diagram : experiment.lab->createOverlay(snapshot).freeBodyDiagrams) {
                    const BodyState& first = *before.findBody(diagram.body);
                    const BodyState& last = *after.findBody(diagram.body);
                    const double tolerance = 1e-4 * (first.mass + findLargestForce({&diagram, 1}));
                    const Vec2 force = first.mass / (2 * timeStep) * (last.velocity - first.velocity);
                    const double torque =
                        first.inertia / (2 * timeStep) * (last.angularVelocity - first.angularVelocity);
                    QVERIFY2(length(diagram.computeNetForce() - force) <= tolerance &&
                                 (first.inertia == 0 || std::abs(diagram.computeNetTorque() - torque) <= tolerance),
                             qPrintable(QString("seed %1, time %2, body %3")
                                            .arg(seed)
                                            .arg(time)
                                            .arg(std::to_underlying(diagram.body))));
                    ++checkedCount;
                }
            }
        }
        QVERIFY2(checkedCount > 500, qPrintable(QString::number(checkedCount)));
    }

    void testArrowsShareOneScaleAndEachHasALabel()
    {
        double scale = 0;
        const DiagramFigure figure = layOutTestFigure(
            runUntil(createDiagramRamp("'parameters': {'friction': 0.3}, 'axes': 'surface'"), 0.8), scale);
        const double normal = diagramGravity * std::numbers::sqrt3;
        const std::map<QString, double> expectedForces{
            {"g", 2 * diagramGravity}, {"g,x", diagramGravity},
            {"g,y", normal},           {"N", normal},
            {"k", 0.3 * normal},       {"net", diagramGravity - 0.3 * normal}};
        QCOMPARE(figure.arrows.size(), expectedForces.size());
        QCOMPARE(figure.labels.size(), expectedForces.size());
        for (const DiagramFigure::Arrow& arrow : figure.arrows)
            COMPARE_NEAR(arrow.line.length() / scale, expectedForces.at(arrow.label.subscript), 1e-6);
    }

    void testLabelsOverlapNothingInAnyPreset()
    {
        std::size_t labelCount = 0;
        const Lab& lab = findLab(getAllLabs(), "workshop");
        for (const Preset& preset : listLabPresets(lab)) {
            const Experiment experiment = loadPreset(lab, preset).experiment;
            double scale = 0;
            const DiagramFigure figure =
                layOutTestFigure(runUntil(experiment, std::min(0.5, experiment.duration / 2)), scale);
            for (const DiagramFigure::Label& label : figure.labels) {
                const auto overlapsLabel = [&](const auto& other) {
                    return &other != &label && other.box.intersects(label.box);
                };
                const auto crossesLabel = [&](const auto& arrow) {
                    return clipLine(arrow.line, label.box).has_value();
                };
                QVERIFY2(std::ranges::none_of(figure.labels, overlapsLabel) &&
                             std::ranges::none_of(figure.arrows, crossesLabel),
                         preset.id.c_str());
            }
            labelCount += figure.labels.size();
        }
        QVERIFY(labelCount > 20);
    }

    void testKindsOfEnergyAreApart()
    {
        const Experiment experiment = parseDiagramScene(R"('bodies': [
            {'name': 'a', 'shape': 'disc', 'mass': 2, 'radius': 0.5, 'y': 3, 'vx': 4, 'angular_velocity': 6}],
            'links': [{'type': 'spring', 'from': 'a', 'to': [0, 5], 'length': 1.5, 'stiffness': 40}])");
        for (const auto& [id, expected] : std::map<std::string, double>{{"energy.translational", 16},
                                                                        {"energy.rotational", 4.5},
                                                                        {"energy.gravitational", 6 * diagramGravity},
                                                                        {"energy.elastic", 5}})
            COMPARE_NEAR(findObservable(experiment, id).evaluate(runUntil(experiment, 0)).value_or(NAN), expected,
                         1e-10);
    }
};

IMPETUS_TEST(FreeBodyDiagramTest)
#include "FreeBodyDiagramTest.moc"
