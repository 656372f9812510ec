#include "gui/controls/PropertyControl.h"
#include "gui/pages/CollisionPage.h"
#include "io/MessageFormatter.h"
#include "model/Palette.h"
#include "support/MainWindowFixture.h"
#include "support/Workbooks.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QTabBar>
#include <QTabWidget>

using namespace impetus;
using namespace impetus::test;

namespace {

QStringList listPinnedKeys(MainWindowFixture& fixture)
{
    QStringList keys;
    const auto* rows = fixture.findObject<QLayout>("pinnedRows");
    for (int index = 0; index < rows->count(); ++index)
        keys << rows->itemAt(index)->widget()->property("parameter").toString();
    return keys;
}

void triggerControlAction(MainWindowFixture& fixture, const char* key, const char* actionName)
{
    fixture.getControl(key)->findChild<QAction*>(actionName)->trigger();
    fixture.waitUntilIdle();
}

} // namespace

class DashboardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testTeacherBuildsAndSavesHerOwnDemonstration()
    {
        MainWindowFixture fixture("box/lossy-ball");
        fixture.clickButton("moreButton");
        for (const char* key : {"friction", "bodies.0.mass"})
            fixture.getControl(key)->findChild<QAbstractButton*>("pin")->click();
        triggerControlAction(fixture, "wall_restitution", "unpinControl");
        triggerControlAction(fixture, "bodies.0.mass", "moveControlUp");
        const DialogHandler enterRange = [](QDialog* dialog) {
            dialog->findChild<QLineEdit*>("label")->setText("<b>m</b> & %1");
            dialog->findChild<QLineEdit*>("minimum")->setText("500 g");
            dialog->findChild<QLineEdit*>("maximum")->setText("0,4");
            QVERIFY(!dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled());
            dialog->findChild<QLineEdit*>("maximum")->setText("4");
            dialog->accept();
        };
        runWithDialogHandlers({enterRange}, [&] { triggerControlAction(fixture, "bodies.0.mass", "editControl"); });
        fixture.findObject<ChartView>("energy_loss")->findChild<QAbstractButton*>("close")->click();
        runWithDialogHandlers({chooseChartObservables({"vy of Ball 1"}, "y of Ball 1")},
                              [&] { fixture.triggerMenuAction("chartsMenu", "newChart"); });
        fixture.triggerMenuAction("readout", "readout bounce_height");
        fixture.triggerMenuAction("readout", "readout bodies.0.vx");
        fixture.triggerAction("grid");
        runWithDialogHandlers({chooseFile(fixture.getFilePath("own.json"))}, [&] { fixture.triggerAction("saveAs"); });

        MainWindowFixture reopened(fixture.getFilePath("own.json"));
        QCOMPARE(listPinnedKeys(reopened), QStringList({"bodies.0.altitude", "bodies.0.mass", "friction"}));
        QCOMPARE(reopened.getField("bodies.0.mass")->accessibleName(), "<b>m</b> & %1");
        reopened.getSlider("bodies.0.mass")->setValue(0);
        QCOMPARE(reopened.waitUntilIdle().state.bodies[0].mass, 0.5);
        QCOMPARE(reopened.findObject<ChartView>("chart_1")->accessibleName(), "vy of Ball 1 against y of Ball 1");
        QVERIFY(!reopened.findObject<ChartView>("energy_loss") && reopened.findObject<QAction>("grid")->isChecked());
        const QString summary = reopened.findObject<SceneView>()->getAccessibleSummary();
        QVERIFY2(summary.contains("vx of Ball 1: 0.450 m/s") && !summary.contains("first bounce"), qPrintable(summary));
    }

    void testRemovedRowsAndChartsDoNotBecomeWindows()
    {
        MainWindowFixture fixture("box/head-on");
        const Dashboard original = fixture.getSession().getExperiment().dashboard;
        for (const Dashboard& dashboard : {Dashboard(), original, Dashboard()})
            fixture.getSession().editExperiment({"Edit"},
                                                [&](Experiment& experiment) { experiment.dashboard = dashboard; });
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        QCOMPARE(std::ranges::count_if(QApplication::topLevelWidgets(), &QWidget::isVisible), 1);
    }

    void testSliderReplacesPlacedBodiesOnlyOnRequest()
    {
        MainWindowFixture fixture("box/head-on");
        const SceneDefinition placed = fixture.getSession().getExperiment().scene;
        fixture.getSlider("count")->setValue(40);
        QVERIFY(fixture.getSession().getExperiment().scene == placed);
        QCOMPARE(fixture.getField("count")->text(), "2");
        fixture.enterValue("count", "5");
        fixture.confirmReplacement();
        QCOMPARE(fixture.waitUntilIdle().state.bodies.size(), 5U);

        // Generated bodies are replaced at once, even after other parameters have changed.
        fixture.enterValue("width", "5");
        fixture.enterValue("count", "6");
        QCOMPARE(fixture.waitUntilIdle().state.bodies.size(), 6U);
        fixture.seekTo(1);
        fixture.getSession().addBody();
        fixture.enterValue("count", "3");
        QVERIFY(fixture.getErrorMessage().contains("placed by hand"));
    }

    void testEntriesFollowTheirBodyAndLeaveWithIt()
    {
        MainWindowFixture fixture("box/head-on");
        fixture.getSession().getDocument().selectBodies({BodyId{0}});
        fixture.triggerAction("delete");
        QCOMPARE(listPinnedKeys(fixture), QStringList({"bodies.0.mass", "restitution"}));
        QCOMPARE(fixture.getField("bodies.0.mass")->text(), "3");
        const std::string saved = serialiseDocument(fixture.getSession().getDocument().getContent());
        QCOMPARE(parseTestExperiment(QByteArray::fromStdString(saved)).dashboard.charts.front().curves.size(), 2U);
        fixture.triggerAction("undo");
        QCOMPARE(listPinnedKeys(fixture).size(), 4);
    }

    void testBodySliderSetsTheInitialValueDuringARun()
    {
        MainWindowFixture fixture("box/projectile");
        fixture.seekTo(0.5);
        fixture.enterValue("bodies.0.direction", "90");
        QCOMPARE(fixture.waitUntilIdle().state.time, 0.0);
        COMPARE_NEAR(length(fixture.waitUntilIdle().state.bodies[0].velocity - Vec2{0, 5.6 * std::numbers::sqrt2}), 0,
                     1e-12);
    }

    void testSliderKeepsTheZoomAndTheArrowScale()
    {
        MainWindowFixture fixture("gravity/sun-earth");
        const auto* scene = fixture.findObject<SceneView>();
        const double span = scene->getCameraController().getCamera().span;
        const double typicalSpeed = scene->getViewState().overlay.typicalSpeed;
        fixture.enterValue("bodies.1.semi_major_axis", "0.5");
        QCOMPARE(scene->getCameraController().getCamera().span, span);
        QCOMPARE(scene->getViewState().overlay.typicalSpeed, typicalSpeed);
        fixture.enterValue("bodies.1.semi_major_axis", "1.5");
        QVERIFY(scene->getCameraController().getProjection().getVisibleBounds().contains(
            fixture.waitUntilIdle().state.bodies[1].position));
        fixture.enterValue("bodies.1.semi_major_axis", "0.5");
        fixture.triggerAction("fit");
        COMPARE_NEAR(scene->getCameraController().getCamera().span / span, 0.5, 0.01);
    }

    void testKeptRunsAreRenamedAndForgotten()
    {
        MainWindowFixture fixture("box/projectile");
        for (const char* angle : {"30", "60"}) {
            fixture.triggerAction("storeReferenceRun");
            fixture.enterValue("bodies.0.direction", angle);
        }
        const DialogHandler editRuns = [](QDialog* dialog) {
            dialog->findChild<QListWidget*>()->item(0)->setCheckState(Qt::Unchecked);
            auto* list = dialog->findChild<QListWidget*>();
            list->setCurrentRow(1);
            QTest::keyClick(list, 'F'); // opens the editor
            auto* editor = list->findChild<QLineEdit*>();
            QTest::keyClicks(editor, "lat %1");
            QTest::keyClick(editor, Qt::Key_Return);
            QCoreApplication::processEvents();
            dialog->accept();
        };
        runWithDialogHandlers({editRuns}, [&] { fixture.triggerAction("editReferenceRuns"); });
        fixture.getSession().getDocument().save(fixture.getFilePath("named.json"));
        QCOMPARE(runProgram({"run", fixture.getFilePath("named.json"), "--scene", fixture.getFilePath("scene.svg")})
                     .exitCode,
                 0);
        QCOMPARE(readElementTexts(readFileBytes(fixture.getFilePath("scene.svg")), u"text")
                     .filter(QRegularExpression("Flat|°")),
                 QStringList({"Flat %1", "Launch angle 60°"}));
    }

    void testSweepResultIsShownOnlyForItsExperiment()
    {
        MainWindowFixture fixture("box/projectile");
        fixture.triggerAction("sweep");
        fixture.clickButton("start");
        const Plot& plot = fixture.findObject<ChartView>("sweep")->getFigure().getPlot();
        QTRY_COMPARE_WITH_TIMEOUT(plot.series.size(), 2U, 60'000);
        fixture.enterValue("bodies.0.direction", "17");
        QCOMPARE(plot.series.size(), 2U);
        fixture.enterValue("bodies.0.speed", "5");
        QVERIFY(plot.series.empty());
        fixture.triggerAction("undo");
        QCOMPARE(plot.series.size(), 2U);
    }

    void testCollisionTableExportsAndClosesWhenStale()
    {
        MainWindowFixture fixture("box/head-on");
        fixture.clickButton("next-collision");
        fixture.waitUntilIdle();
        runWithDialogHandlers({chooseFile(fixture.getFilePath("table.pdf"))},
                              [&] { fixture.findObject<CollisionPage>()->findChild<QAction*>("pdf")->trigger(); });
        const QString text = readPdfText(fixture.getFilePath("table.pdf"));
        QVERIFY2(text.contains("Velocity x (m/s) 1.2 −0.6"), qPrintable(text));

        fixture.triggerAction("sweep");
        const QTabBar* tabs = fixture.findObject<QTabWidget>("pages")->tabBar();
        QVERIFY(tabs->count() == 6 && tabs->tabRect(5).right() <= tabs->parentWidget()->width());
        fixture.enterValue("bodies.1.mass", "5");
        QVERIFY(!fixture.findObject<CollisionPage>());
    }

    void testFieldShowsItsExponentAndReleasesTheFocus()
    {
        MainWindowFixture fixture("gravity/sun-earth");
        fixture.clickButton("moreButton");
        QLineEdit* field = fixture.getField("G");
        QCOMPARE(field->text(), "6.674 × 10⁻¹¹");
        QVERIFY(field->width() > field->fontMetrics().horizontalAdvance(field->text()) + 6);
        fixture.typeWithoutEntering("G", "1e-10");
        QTest::keyClick(field, Qt::Key_Return);
        QTest::keyClick(fixture.window.focusWidget(), Qt::Key_Space);
        QVERIFY(fixture.getPlaybackController().isPlaying());
        QCOMPARE(fixture.getSession().getParameters().at("G"), 1e-10);
    }

    void testNewExperimentIsBlankAndAsksAboutUnsavedWork()
    {
        for (const Lab* lab : getAllLabs()) {
            MainWindowFixture fixture(QString::fromStdString(lab->id));
            fixture.enterValue("duration", "7");
            runWithDialogHandlers({clickStandardButton(QMessageBox::Discard)},
                                  [&] { fixture.triggerAction("newExperiment"); });
            fixture.seekTo(fixture.getSession().getExperiment().duration);
            QVERIFY(fixture.getSession().getExperiment().title.empty() && !fixture.window.isWindowModified());
            QVERIFY(!lab->hasFreeBodies || fixture.waitUntilIdle().state.bodies.size() == lab->minBodyCount);
            QCOMPARE(fixture.getErrorMessage(), "");
        }
    }

    void testMakeCircularActsOnThePickedBodyWhereItIs()
    {
        MainWindowFixture fixture("gravity/comet");
        fixture.clickButton("moreButton");
        fixture.seekTo(1e8);
        const double distance = length(fixture.waitUntilIdle().state.bodies[1].position);
        fixture.clickButton("makeCircular");
        fixture.clickButton("play");
        for (const double time : {1.5e8, 3e8}) {
            fixture.seekTo(time);
            COMPARE_NEAR(length(fixture.waitUntilIdle().state.bodies[1].position) / distance, 1, 1e-9);
        }
    }

    void testEnergyBarsAreInProportion()
    {
        // A third of the way down, the potential energy is twice the kinetic energy.
        MainWindowFixture fixture("stack/clay");
        fixture.enterValue("gap", "0");
        fixture.seekTo(std::sqrt(2.0 / 3 / 9.81));
        auto* scene = fixture.findObject<SceneView>();
        const int left = qRound(scene->getCameraController().getProjection().getViewSize().width());
        const QImage panel = scene->grab().toImage().copy(left, 0, scene->width() - left, scene->height());
        const auto countPixels = [&](Rgb color) {
            return static_cast<double>(
                std::ranges::count(std::span(reinterpret_cast<const QRgb*>(panel.constBits()), panel.sizeInBytes() / 4),
                                   0xFF000000 | color));
        };
        COMPARE_NEAR(countPixels(palette::violet) / countPixels(palette::red), 2, 0.15);
    }

    void testChartsOfManyRemovedBallsStayBounded()
    {
        Experiment experiment = makeTestExperiment("box", {{"gravity", 0}}, {makeTestBall(1, 0.1, {1, 1})});
        for (int i = 1; i <= 100; ++i) {
            experiment = copyWithTimedEdit(experiment, 0.01 * i, AddBody{{{}, 1, Circle{0.1}, {2, 2}}});
            experiment = copyWithTimedEdit(experiment, 0.01 * i + 0.005, RemoveBody{BodyId{i}});
        }
        const Plot plot = computeHistory(makeSharedExperiment(experiment), 2, {}).createPlot(experiment.lab->charts[1]);
        QCOMPARE(plot.series.size(), 31U); // 30 curves of vy, and the subject's vx
        QCOMPARE(toQString(plot.series.front().label), "Ball 1, y");
        QCOMPARE(toQString(plot.series[29].label), "Ball 101, y");
    }
};

IMPETUS_TEST(DashboardTest)
#include "DashboardTest.moc"
