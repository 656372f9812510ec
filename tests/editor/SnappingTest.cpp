#include "editor/Attachment.h"
#include "editor/BodyGrab.h"
#include "editor/CurveFitting.h"
#include "editor/Handles.h"
#include "editor/Parts.h"
#include "editor/SelectionEdits.h"
#include "editor/Transforms.h"
#include "io/MessageFormatter.h"
#include "model/BodyFields.h"
#include "model/ShapeOutline.h"
#include "support/Experiments.h"

using namespace impetus;
using namespace impetus::editor;
using namespace impetus::test;

namespace {

SceneDraft createEmptyDraft()
{
    return SceneDraft(createBlankExperiment(findLab(getAllLabs(), "workshop")));
}

void addTestPart(SceneDraft& draft, const std::string& id, std::vector<Vec2> path)
{
    const PartSpec& part = *std::ranges::find(getPartSpecs(), id, &PartSpec::id);
    part.addPart(draft, {std::move(path), {}, [](const Text& name) { return toQString(name).toStdString(); }},
                 part.name);
}

Vec2 generatePoint(TestRandom& random)
{
    return {random.generateUniform(-3, 3), random.generateUniform(-0.3, 3.5)};
}

/// The sum of the normal forces on the body `id` at the start, which is 0 unless it touches exactly.
double computeSupportForce(const Experiment& experiment, BodyId id)
{
    double force = 0;
    for (const ContactState& contact : runUntil(experiment, 0).state.contactStates)
        force += contact.body == id || contact.otherBody == id ? length(contact.normalForce) : 0;
    return force;
}

void applyRandomEdit(SceneDraft& draft, TestRandom& random)
{
    const auto chooseItem = [&](const auto& items) {
        return items[random.generateIndex(static_cast<int>(items.size()))];
    };
    const int choice = draft.bodies.empty() ? 0 : random.generateIndex(10);
    if (choice < 5) {
        std::vector<Vec2> path(1 + random.generateIndex(4));
        for (Vec2& point : path)
            point = draft.bodies.empty() || random.generateIndex(2) == 0 ? generatePoint(random)
                                                                         : chooseItem(draft.bodies).position;
        return addTestPart(draft, chooseItem(getPartSpecs()).id, path);
    }
    const BodyId id = chooseItem(draft.bodies).id;
    draft.selection = {{id}};
    if (const std::vector<Handle> handles = listHandles(draft, {}); choice == 5)
        dragHandle(draft, chooseItem(handles), generatePoint(random), {});
    else if (choice == 6)
        moveSelection(draft, id, generatePoint(random), {});
    else if (choice == 7)
        pasteParts(draft, copySelection(draft), {});
    else if (choice == 8)
        random.generateIndex(2) == 0 ? mirrorSelection(draft) : deleteSelection(draft);
    else
        setSelectionFixed(draft, !draft.getBody(id).isFixed);
}

} // namespace

class SnappingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testDroppedBodyLiesFlatOnARamp()
    {
        TestRandom random(1);
        for (int trial = 0; trial < 100; ++trial) {
            SceneDraft draft = createEmptyDraft();
            const double slope = 5 * (2 + random.generateIndex(10));
            const double side = trial % 2 == 0 ? 1 : -1;
            const Vec2 top{side * 3, 3 * std::tan(slope * radiansPerDegree)};
            addTestPart(draft, "ramp", {{}, top});
            const bool isBlock = trial % 4 < 2;
            addTestPart(draft, isBlock ? "block" : "ball",
                        {random.generateUniform(0.5, 0.8) * top + Vec2{0, random.generateUniform(-0.2, 0.25)}});
            COMPARE_NEAR(draft.bodies[1].angle, isBlock ? side * slope : 0, 1e-9);
            COMPARE_NEAR(computeSupportForce(draft.createExperiment(), BodyId{1}),
                         9.81 * std::cos(slope * radiansPerDegree), 1e-9);
        }
    }

    void testDroppedBodyTouchesACurvedTrack()
    {
        TestRandom random(2);
        for (int trial = 0; trial < 40; ++trial) {
            SceneDraft draft = createEmptyDraft();
            addTestPart(draft, "track", {{0, 1.75}}); // a half circle of radius 1.5 about (0, 2.5)
            const Vec2 radial = createUnitVector(random.generateUniform(-150, -30) * radiansPerDegree);
            const bool isBlock = trial % 2 == 0;
            addTestPart(draft, isBlock ? "block" : "ball",
                        {Vec2{0, 2.5} + random.generateUniform(1.25, 1.48) * radial});
            const double expectedDistance = isBlock ? std::sqrt(square(1.5) - square(0.2)) - 0.15 : 1.5 - 0.2;
            COMPARE_NEAR(length(draft.bodies[1].position - Vec2{0, 2.5}), expectedDistance, 1e-12);
            QCOMPARE_GT(computeSupportForce(draft.createExperiment(), BodyId{1}), 4);
        }
    }

    void testDroppedAndMovedBodiesNeverOverlap()
    {
        const std::array<std::string, 9> ids{"ramp", "table", "track", "block",  "ball",
                                             "disc", "hoop",  "cart",  "polygon"};
        for (int seed = 0; seed < 25; ++seed) {
            TestRandom random(seed);
            SceneDraft draft = createEmptyDraft();
            for (int step = 0; step < 12; ++step) { // the fixed parts come first
                addTestPart(draft, ids[step < 2 ? random.generateIndex(3) : 3 + random.generateIndex(6)],
                            {generatePoint(random)});
                if (step % 3 == 2)
                    moveSelection(draft, draft.selection.bodyIds[0], generatePoint(random), {});
                const QString message = captureErrorMessage([&] { draft.createExperiment(); });
                QVERIFY2(message.isEmpty(),
                         qPrintable(QString("seed %1, step %2: %3").arg(seed).arg(step).arg(message)));
            }
        }
    }

    void testRandomEditsGiveFilesThatReopen()
    {
        int acceptedCount = 0;
        for (int seed = 0; seed < 25; ++seed) {
            TestRandom random(seed);
            Experiment experiment = createEmptyDraft().createExperiment();
            for (int step = 0; step < 25; ++step) {
                const auto editExperiment = [&] {
                    SceneDraft draft(experiment);
                    applyRandomEdit(draft, random);
                    experiment = draft.createExperiment();
                };
                acceptedCount += captureErrorMessage(editExperiment).isEmpty() ? 1 : 0;
                const std::string saved = serialiseDocument({experiment});
                std::string reopened;
                QCOMPARE(captureErrorMessage([&] {
                             reopened = serialiseDocument({parseTestExperiment(QByteArray::fromStdString(saved))});
                         }),
                         "");
                QVERIFY(reopened == saved);
            }
        }
        QCOMPARE_GT(acceptedCount, 25 * 25 * 2 / 3);
    }

    void testWoundRopeFollowsEdits()
    {
        SceneDraft draft = createEmptyDraft();
        addTestPart(draft, "disc", {{0, 2}});
        const double radius = draft.bodies[0].getRadius();
        addTestPart(draft, "rope", {{0, 2 + radius}, {0, 4}});
        const auto getPulleyCount = [&] { return std::get<Rope>(draft.links[0].type).pulleys.size(); };
        const auto verifyYoYo = [&](double side) {
            const Snapshot end = runUntil(draft.createExperiment(), 0.3);
            COMPARE_NEAR(length(end.state.bodies[0].velocity - Vec2{0, -2 * 9.81 / 3 * 0.3}), 0, 1e-8);
            draft.selection = {{}, {draft.links[0].id}};
            const Vec2 tangentPoint = draft.bodies[0].position + Vec2{side * radius, 0};
            COMPARE_NEAR(length(listHandles(draft, {})[0].position - tangentPoint), 0, 1e-12);
        };
        QCOMPARE(getPulleyCount(), 0U); // a radial rope is tied
        dragHandle(draft, listHandles(draft, {})[0], {radius, 2}, {});
        verifyYoYo(1);
        draft.selection = {{BodyId{0}}};
        mirrorSelection(draft);
        verifyYoYo(-1);
        draft.selection = {{BodyId{0}}};
        moveSelection(draft, BodyId{0}, {0.3, 1.5}, {});
        verifyYoYo(-1);
        dragHandle(draft, listHandles(draft, {})[0], draft.bodies[0].position, {});
        QCOMPARE(getPulleyCount(), 0U);
    }

    void testYoYoKeepsUnwindingAfterATimedEdit()
    {
        const Experiment experiment = parseTestExperiment(R"({"format": 2, "lab": "workshop",
            "parameters": {"gravity": 9}, "bodies": [{"name": "disc", "shape": "disc", "mass": 1, "radius": 0.1, "y": 3}],
            "links": [{"type": "rope", "from": [-0.1, 4], "to": "disc",
                       "pulleys": [{"body": "disc", "wrap": "anticlockwise"}]}],
            "interventions": [{"time": 0.3, "parameters": {"gravity": 3}}]})");
        COMPARE_NEAR(runUntil(experiment, 0.6).state.bodies[0].velocity.y, -(6 + 2) * 0.3, 1e-8);
    }

    void testYoYoHangsPlumbFromAFixedBody()
    {
        SceneDraft draft = createEmptyDraft();
        addTestPart(draft, "block", {{0.5, 4}});
        setSelectionFixed(draft, true);
        addTestPart(draft, "disc", {{0, 2}});
        const double radius = draft.bodies[1].getRadius();
        addTestPart(draft, "rope", {{0.5, 4}, {radius, 2}});
        COMPARE_NEAR(draft.bodies[1].position.x, 0.5 - radius, 1e-12);
    }

    void testRopeIsWoundWhenItsPulleyIsUnfixed()
    {
        SceneDraft draft = createEmptyDraft();
        addTestPart(draft, "pulley", {{0, 4}});
        addTestPart(draft, "block", {{0.25, 3}});
        addTestPart(draft, "rope", {{0.25, 3}, {0.25, 4}});
        draft.selection = {{BodyId{0}}};
        setSelectionFixed(draft, false);
        COMPARE_NEAR(runUntil(draft.createExperiment(), 0.6).state.bodies[1].velocity.y, -9.81 / 1.5 * 0.6, 1e-8);
        setSelectionFixed(draft, true);
        COMPARE_NEAR(runUntil(draft.createExperiment(), 0.6).state.bodies[1].velocity.y, 0, 1e-8);
    }

    void testRopeWrapsTheOuterSideAndWeightsHangPlumb()
    {
        TestRandom random(3);
        for (int trial = 0; trial < 60; ++trial) {
            SceneDraft draft = createEmptyDraft();
            const double side = trial % 2 == 0 ? 1 : -1; // 1 draws from left to right
            addTestPart(draft, "pulley", {{0, 3}});
            for (const double sign : {-side, side})
                addTestPart(draft, "block", {{sign * random.generateUniform(0.35, 1.2), random.generateUniform(1, 2)}});
            const Vec2 over{random.generateUniform(-0.2, 0.2), random.generateUniform(2.7, 3.8)};
            addTestPart(draft, "rope", {draft.bodies[1].position, over, draft.bodies[2].position});
            QVERIFY(std::get<Rope>(draft.links[0].type).pulleys == (std::vector<Rope::Pulley>{{BodyId{0}, side > 0}}));
            COMPARE_NEAR(draft.bodies[1].position.x, -side * 0.25, 1e-12);
            COMPARE_NEAR(draft.bodies[2].position.x, side * 0.25, 1e-12);
            draft.selection = {{BodyId{0}}};
            scaleSelection(draft, {0, 3}, 2);
            COMPARE_NEAR(draft.bodies[2].position.x, side * 0.5, 1e-12);
        }
    }

    void testLinkFindsCentresCornersAndRims()
    {
        SceneDraft draft = createEmptyDraft();
        addTestPart(draft, "block", {{0, 1}, {1, 2}});
        addTestPart(draft, "disc", {{3, 2}, {4, 2}});
        const auto findPosition = [&](Vec2 point) { return findAttachment(draft, point, {}).position; };
        QVERIFY(findAttachment(draft, {0.6, 1.45}, {}).endpoint == Endpoint{BodyId{0}});
        QVERIFY(findPosition({1.03, 1.96}) == (Vec2{1, 2}));
        COMPARE_NEAR(length(findPosition({3.62, 2.82}) - Vec2{3, 2}), 1, 1e-12);
        QVERIFY(findAttachment(draft, {-1.01, 2.01}, {}).endpoint == (Endpoint{std::nullopt, Vec2{-1, 2}}));
    }

    void testLadderTouchesTheWallAndTheFloor()
    {
        SceneDraft draft = createEmptyDraft();
        addTestPart(draft, "table", {{-0.5, 0}, {0, 3}});
        addTestPart(draft, "block", {{1, 2}, {3, 2.1}});
        rotateSelection(draft, -60);
        moveSelection(draft, BodyId{1}, {0.47, 0.93}, {});
        const Aabb bounds = computeShapeBounds(draft.bodies[1], getPose(draft.bodies[1]));
        QCOMPARE(draft.bodies[1].angle, -60.0);
        COMPARE_NEAR(length({bounds.x.low, bounds.y.low}), 0, 1e-12);
    }

    void testMovedAndResizedTableCarriesItsLoad()
    {
        SceneDraft draft = createEmptyDraft();
        for (const char* id : {"table", "block", "ball"})
            addTestPart(draft, id, {{0, draft.bodies.size() < 2 ? 1.4 : 1.9}});
        draft.selection = {{BodyId{0}}};
        moveSelection(draft, BodyId{0}, {1, 0.8}, {});
        resizeBlock(draft, BodyId{0}, {3, 2});
        COMPARE_NEAR(length(draft.bodies[2].position - Vec2{1, 2 + 0.3 + 0.2}), 0, 1e-12);
    }

    void testDraggedBarSwingsAboutItsHinge()
    {
        SceneDraft draft = createEmptyDraft();
        addTestPart(draft, "block", {{0, 2.95}, {2, 3.05}});
        addTestPart(draft, "hinge", {{0.02, 3.04}});
        draft.selection = {{BodyId{0}}};
        dragSelection(draft, BodyId{0}, {1.8, 3}, {0.03, 1.5}, {});
        COMPARE_NEAR(length(draft.bodies[0].position - Vec2{0, 2}), 0, 1e-12);
        dragSelection(draft, BodyId{0}, {0, 3}, {1, 3}, {});
        COMPARE_NEAR(length(*draft.links[0].from.anchor - Vec2{1, 3}), 0, 1e-12);
    }

    void testDraggedUpperBobKeepsBothRods()
    {
        SceneDraft draft = createEmptyDraft();
        addTestPart(draft, "ball", {{0, 2}});
        addTestPart(draft, "rod", {{0, 2}});
        addTestPart(draft, "ball", {{0, 1}});
        addTestPart(draft, "rod", {{0, 2}, {0, 1}});
        draft.selection = {{BodyId{0}}};
        dragSelection(draft, BodyId{0}, {0, 2}, {1.1, 3.02}, {});
        COMPARE_NEAR(length(draft.bodies[0].position - Vec2{1, 3}), 0, 1e-12);
        COMPARE_NEAR(length(draft.bodies[1].position - Vec2{1, 2}), 0, 1e-12);
    }

    void testFittedTrackHasNoCorners()
    {
        TestRandom random(4);
        std::vector<Vec2> points(12);
        for (auto [index, point] : std::views::enumerate(points))
            point = {1.0 * index, random.generateUniform(0, 2)};
        const Track track = fitTrack(points);
        for (std::size_t i = 1; i + 1 < track.points.size(); ++i)
            COMPARE_NEAR(computeDirection(track.points[i] - track.points[i - 1]) + track.getArcAngle(i - 1) / 2,
                         computeDirection(track.points[i + 1] - track.points[i]) - track.getArcAngle(i) / 2, 1e-9);
    }

    void testGrabsInEveryPresetKeepTheEnergyBalance()
    {
        TestRandom random(5);
        const Lab& lab = findLab(getAllLabs(), "workshop");
        for (const Preset& preset : listLabPresets(lab)) {
            Experiment experiment = loadTestExperiment(QString::fromStdString("workshop/" + preset.id));
            const Snapshot snapshot = runUntil(experiment, 0.1);
            const BodyState& body = *std::ranges::find_if(snapshot.state.bodies, &BodyState::mass);
            const double reach = lab.createOverlay(snapshot).bounds.getMaxExtent() / 10;
            BodyGrab grab(snapshot, body.id, body.position);
            for (const ExperimentEdit& edit :
                 grab.moveTo(body.position + reach * createUnitVector(random.generateUniform(0, 6)), {reach / 10}))
                experiment = copyWithTimedEdit(std::move(experiment), 0.1, edit);
            Snapshot end;
            const QString message = captureErrorMessage([&] { end = runUntil(experiment, 0.2); });
            QVERIFY2(message.isEmpty(), qPrintable(QString::fromStdString(preset.id) + ": " + message));
            QVERIFY2(findCheck(end, "energy")->hasPassed(), preset.id.c_str());
        }
    }
};

IMPETUS_TEST(SnappingTest)
#include "SnappingTest.moc"
