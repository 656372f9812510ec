#include "gui/pages/BodyTable.h"
#include "support/MainWindowFixture.h"

#include <QLineEdit>

using namespace impetus;
using namespace impetus::test;

namespace {

void clickScene(MainWindowFixture& fixture, Vec2 position)
{
    QTest::mouseClick(fixture.findObject<SceneView>()->viewport(), Qt::LeftButton, {}, fixture.mapToPixel(position));
}

} // namespace

class WorkshopWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testClickSelectsByShape()
    {
        MainWindowFixture fixture("workshop/ramp");
        const auto getSelection = [&] { return fixture.getSession().getExperiment().selectedBodyIds; };
        clickScene(fixture, {2.5, 2}); // inside the ramp's bounding circle, but above its slope
        QVERIFY(!std::ranges::contains(getSelection(), BodyId{1}));
        clickScene(fixture, {3.5, 0.2});
        QCOMPARE(getSelection(), std::vector{BodyId{1}});
        clickScene(fixture, {0.7, 2.3});
        QCOMPARE(getSelection(), std::vector{BodyId{0}});
    }

    void testDragMovesABodyAndLaysItOnTheRamp()
    {
        MainWindowFixture fixture("workshop/ramp");
        QWidget* viewport = fixture.findObject<SceneView>()->viewport();
        const auto getPosition = [&] { return fixture.getSession().getExperiment().scene.bodies[0].position; };
        dragMouse(viewport, {fixture.mapToPixel(getPosition()), fixture.mapToPixel({3, 2})});
        const Vec2 moved = getPosition();
        COMPARE_NEAR(length(moved - Vec2{3, 2}), 0, 0.05);
        QCOMPARE(fixture.getSession().getExperiment().scene.bodies[0].angle, 0.0);
        fixture.waitUntilIdle();
        dragMouse(viewport, {fixture.mapToPixel(moved), fixture.mapToPixel({1, 1})});
        QCOMPARE(fixture.getSession().getExperiment().scene.bodies[0].angle, -30.0);
        QCOMPARE(fixture.waitUntilIdle().state.contactStates.size(), 1U);
    }

    void testImpossibleEditDuringARunIsRejected()
    {
        MainWindowFixture fixture("workshop/ramp");
        fixture.seekTo(0.5);
        fixture.getSession().submitEdits({SetBodyFields{BodyId{0}, {{"x", 1}, {"y", 1}}}}, {});
        QVERIFY(fixture.getSession().getExperiment().timedEdits.empty());
        QVERIFY2(fixture.getErrorMessage().contains("overlap"), qPrintable(fixture.getErrorMessage()));
    }

    void testPileAcceptsAnEditDuringARun()
    {
        QStringList bodies;
        for (int i = 0; i < 300; ++i)
            bodies << QString(R"({"name": "%1", "shape": "disc", "mass": 1, "radius": 0.05, "x": %2, "y": %3})")
                          .arg(i)
                          .arg(0.11 * (i % 10) + 0.002 * (i % 7 % 4))
                          .arg(0.1 + 0.012 * (i - i % 10));
        const QTemporaryDir directory;
        writeFileBytes(directory.filePath("pile.json"),
                       R"({"format": 2, "lab": "workshop", "bodies": [)" + bodies.join(u',').toUtf8() + "]}");
        MainWindowFixture fixture(directory.filePath("pile.json"));
        fixture.seekTo(0.6);
        fixture.enterValue("gravity", "3");
        fixture.seekTo(0.7);
        QCOMPARE(fixture.getSession().getExperiment().timedEdits.size(), 1U);
        QCOMPARE(fixture.waitUntilIdle().parameters.at("gravity"), 3.0);
    }

    void testLinkControlEditsTheRunAndFollowsRewind()
    {
        MainWindowFixture fixture("workshop/resonance");
        fixture.seekTo(2);
        fixture.enterValue("links.1.stiffness", "60");
        const Experiment edited = fixture.getSession().getExperiment();
        QVERIFY(edited.timedEdits == (std::vector<TimedEdit>{{2, SetLinkFields{LinkId{1}, {{"stiffness", 60}}}}}));
        fixture.seekTo(3);
        QVERIFY(fixture.waitUntilIdle().state == runUntil(edited, 3).state);
        QCOMPARE(fixture.getField("links.1.stiffness")->text(), "60");
        fixture.seekTo(1);
        QCOMPARE(fixture.getField("links.1.stiffness")->text(), "39.5");
        fixture.seekTo(3);
        fixture.getSession().reset();
        QCOMPARE(std::get<Spring>(fixture.getSession().getExperiment().scene.links[1].type).stiffness, 60.0);
    }

    void testPanelOffersTheFieldsOfALink()
    {
        MainWindowFixture fixture("workshop/resonance");
        fixture.clickButton("moreButton");
        fixture.selectItem("body", "Applied force 3");
        fixture.enterValue("links.2.fx", "2");
        QCOMPARE(std::get<ExternalForce>(fixture.getSession().getExperiment().scene.links[2].type).amplitude.x, 2.0);
    }

    void testTableLeavesMissingFieldsEmptyAndKeepsNamesUnique()
    {
        MainWindowFixture fixture("workshop/atwood");
        fixture.waitUntilIdle();
        QAbstractItemModel* model = fixture.findObject<BodyTable>()->model();
        constexpr int radiusColumn = 2;
        QVERIFY(!model->index(0, radiusColumn).data().isValid());
        QVERIFY(!(model->index(0, radiusColumn).flags() & Qt::ItemIsEditable));
        QCOMPARE(model->index(2, radiusColumn).data(Qt::EditRole).toString(), "0.35");
        QVERIFY(!model->setData(model->index(0, 0), "Right"));
        QVERIFY(model->setData(model->index(0, 0), "Bucket"));
        QVERIFY(serialiseDocument({fixture.getSession().getExperiment()}).contains(R"("from": "Bucket")"));
    }
};

IMPETUS_TEST(WorkshopWindowTest)
#include "WorkshopWindowTest.moc"
