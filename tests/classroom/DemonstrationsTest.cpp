#include "gui/window/LabTab.h"
#include "model/DashboardCharts.h"
#include "model/PropertyEdits.h"
#include "support/MainWindowFixture.h"
#include "support/Workbooks.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QTabBar>
#include <QTabWidget>

using namespace impetus;
using namespace impetus::test;

namespace {

/// Performs a teacher's actions on a window that has just opened, and counts them. A dialog is part of its action.
struct Teacher {
    MainWindowFixture fixture;
    int actionCount = 0;

    void openDemonstration(const QString& labTitle, const QString& presetTitle)
    {
        QTabBar* tabs = fixture.window.findChild<QTabWidget*>("labs")->tabBar();
        for (int index = 0; index < tabs->count(); ++index) {
            if (tabs->tabText(index) == labTitle)
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
        }
        fixture.selectPreset(presetTitle);
        actionCount += 2;
    }

    void enterPinnedValue(const char* key, const QString& text)
    {
        QVERIFY(fixture.getControl(key)->isVisible());
        fixture.enterValue(key, text);
        ++actionCount;
    }

    void triggerAction(const char* name)
    {
        fixture.triggerAction(name);
        ++actionCount;
    }

    void playToEnd()
    {
        fixture.clickButton("play");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.getPlaybackController().isFinished(), 60'000);
        fixture.waitUntilIdle();
        ++actionCount;
    }

    /// Triggers the action `actionName` below `owner`, and returns the path of the file that it writes.
    QString exportFile(const QObject* owner, const char* actionName, const QString& fileName,
                       std::vector<DialogHandler> handlers = {})
    {
        QString path = fixture.getFilePath(fileName);
        handlers.push_back(chooseFile(path));
        runWithDialogHandlers(handlers, [&] { owner->findChild<QAction*>(actionName)->trigger(); });
        ++actionCount;
        return path;
    }
};

constexpr int maxActionCount = 8;

} // namespace

class DemonstrationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testHeadOnCollisionChartHasBothVelocitiesAndTheMomentum()
    {
        Teacher teacher;
        teacher.openDemonstration("Bouncing Balls", "A head-on collision");
        teacher.enterPinnedValue("bodies.0.mass", "2");
        teacher.enterPinnedValue("bodies.1.mass", "6");
        teacher.playToEnd();
        const auto* chart = teacher.fixture.findObject<ChartView>("collision");
        const QStringList texts =
            readElementTexts(readFileBytes(teacher.exportFile(chart, "svg", "chart.svg")), u"text");
        for (const char* text :
             {"Ball 1", "Ball 2", "Total momentum (right axis)", "Velocity (m/s)", "Total momentum (kg·m/s)"})
            QVERIFY2(texts.contains(QString(text)), text);
        // v₁ = (m₁ − m₂)/(m₁ + m₂)·u and v₂ = 2m₁/(m₁ + m₂)·u, with u = 1.2 m/s.
        const ChartFigure& figure = chart->getFigure();
        QCOMPARE(
            figure.formatReadout(figure.mapFromAxes({2.5, 0})).mid(1),
            QStringList({"Ball 1: −0.6000 m/s", "Ball 2: 0.6000 m/s", "Total momentum (right axis): 2.400 kg·m/s"}));
        QVERIFY(teacher.actionCount <= maxActionCount);
    }

    void testThreeLaunchesAreInOnePicture()
    {
        Teacher teacher;
        teacher.openDemonstration("Bouncing Balls", "A projectile");
        for (const char* angle : {"30", "60"}) {
            teacher.triggerAction("storeReferenceRun");
            teacher.enterPinnedValue("bodies.0.direction", angle);
        }
        teacher.playToEnd();
        const QMenu* exportMenu = teacher.fixture.findObject<QMenu>("export");
        const QStringList texts =
            readElementTexts(readFileBytes(teacher.exportFile(exportMenu, "svg", "scene.svg")), u"text");
        QVERIFY(teacher.actionCount <= maxActionCount);

        const QImage picture = teacher.fixture.findObject<SceneView>()->grab().toImage();
        for (const int degrees : {30, 45, 60}) {
            QVERIFY(texts.contains(QString("Launch angle %1°").arg(degrees)));
            // Along the theoretical parabola, the ball's blue covers at least the dashes of a kept path.
            const Vec2 velocity = 5.6 * std::numbers::sqrt2 * createUnitVector(degrees * std::numbers::pi / 180);
            int coveredCount = 0;
            for (int percent = 0; percent < 100; ++percent) {
                const double time = 2 * velocity.y / 9.81 * percent / 100;
                const Vec2 point = Vec2{0.4, 0.12 - 9.81 * square(time) / 2} + time * velocity;
                const QColor color = picture.pixelColor(teacher.fixture.mapToPixel(point));
                coveredCount += color.blue() - color.red() > 100 ? 1 : 0;
            }
            QVERIFY2(coveredCount > 25, qPrintable(QString("%1°: %2%").arg(degrees).arg(coveredCount)));
        }
    }

    void testWorkbookHasRangeAgainstAngleBesideTheTheory()
    {
        Teacher teacher;
        teacher.openDemonstration("Bouncing Balls", "A projectile");
        teacher.triggerAction("sweep");
        teacher.fixture.clickButton("start");
        ++teacher.actionCount;
        const auto* chart = teacher.fixture.findObject<ChartView>("sweep");
        QTRY_COMPARE_WITH_TIMEOUT(chart->getFigure().getPlot().series.size(), 2U, 60'000);
        const DialogHandler selectWorkbook = [](QDialog* dialog) {
            dialog->findChild<QComboBox*>("dialect")->setCurrentIndex(2);
            dialog->accept();
        };
        const QByteArray sheet = readWorkbookPart(teacher.exportFile(chart, "csv", "range.xlsx", {selectWorkbook}),
                                                  "xl/worksheets/sheet1.xml");
        QVERIFY(teacher.actionCount <= maxActionCount);

        QCOMPARE(readElementTexts(sheet, u"t"), QStringList({"Launch angle (°)", "Range (m)", "Theory (m)"}));
        const QStringList cells = readElementTexts(sheet, u"v");
        QCOMPARE(cells.size(), 3 * 17);
        for (int row = 0; row < 17; ++row) {
            const double degrees = 5 + 5 * row;
            QCOMPARE(cells[qsizetype{3} * row].toDouble(), degrees);
            for (const int column : {1, 2}) // v²·sin 2θ / g
                COMPARE_NEAR(cells[3 * row + column].toDouble(),
                             2 * square(5.6) * std::sin(degrees * std::numbers::pi / 90) / 9.81, 1e-9);
        }
    }

    void testGeostationaryOrbitShowsItsPeriod()
    {
        Teacher teacher;
        teacher.openDemonstration("Gravity", "A geostationary orbit");
        const auto* scene = teacher.fixture.findObject<SceneView>();
        QVERIFY(scene->getAccessibleSummary().contains("Orbital period: 23.93 h")); // a sidereal day
        teacher.enterPinnedValue("bodies.1.semi_major_axis", "10541");
        QVERIFY(
            scene->getAccessibleSummary().contains("Orbital period: 10770 s")); // an eighth, at a quarter of the radius
        QVERIFY(teacher.actionCount <= maxActionCount);
    }

    void testDartHitsTheMonkeyAtEverySpeedOfItsSlider()
    {
        const Experiment preset = loadTestExperiment("box/monkey-and-hunter");
        for (const double speed : {8.5, 12.0, 20.0}) {
            const Snapshot end =
                runUntil(applyProperties(preset, {{findPropertyPath(preset, "bodies.0.speed"), speed}}),
                         std::hypot(6, 3.5) / speed);
            QCOMPARE(end.state.contacts.getRecentEvents().front().otherBody.has_value(), true);
        }
    }

    void testClearanceOfAMissFollowsTheStraightRelativeMotion()
    {
        // Both fall alike, so at 45° and 12 m/s the dart moves along the diagonal as seen from the monkey.
        const double travel = 12 * 0.5 / std::numbers::sqrt2;
        const Experiment preset = loadTestExperiment("box/monkey-and-hunter");
        const Experiment miss = applyProperties(preset, {{findPropertyPath(preset, "bodies.0.speed"), 12},
                                                         {findPropertyPath(preset, "bodies.0.direction"), 45}});
        COMPARE_NEAR(findObservable(miss, "clearance").evaluate(runUntil(miss, 0.5)).value(),
                     std::hypot(6 - travel, 3.5 - travel) - 0.32, 1e-9);
        COMPARE_NEAR(findObservable(preset, "clearance").evaluate(runUntil(preset, 0.8)).value(), 0, 1e-3);
    }

    void testNoSliderEndSendsAProjectileIntoAWall()
    {
        for (const char* name : {"box/projectile", "forces/football", "forces/projectile-with-drag"}) {
            const Experiment preset = loadTestExperiment(name);
            for (const ControlDefinition& control : preset.dashboard.controls) {
                const Range range =
                    control.property.spec->isNumber() ? control.resolveSliderRange(preset).sliderRange : Range{0, 1};
                for (const double value : {range.low, range.high}) {
                    const Experiment shot = applyProperties(preset, {{control.property, value}});
                    const std::optional<double> flightTime =
                        runUntil(shot, shot.duration).analysis.findMeasure("flight_time");
                    const std::string description =
                        std::format("{}: {} = {}", name, control.property.getKey(preset), value);
                    QVERIFY2(flightTime && runUntil(shot, 0.999 * *flightTime).state.contacts.getCount() == 0,
                             description.c_str());
                }
            }
        }
    }

    void testCannonballOrbitsAboveTheCircularSpeed()
    {
        // From the radius r, the periapsis grazes the surface R at v² = 2GM·R / (r·(r + R)).
        const double grazingSpeed = std::sqrt(2 * 3.986e14 * 6'371'000 / (7'326'650.0 * (7'326'650 + 6'371'000)));
        const Experiment preset = loadTestExperiment("gravity/newtons-cannon");
        for (const double factor : {0.999, 1.001}) {
            const Experiment shot =
                applyProperties(preset, {{findPropertyPath(preset, "bodies.1.speed"), factor * grazingSpeed}});
            QCOMPARE(runUntil(shot, shot.duration).state.bodies.size(), factor < 1 ? 1U : 2U);
        }
    }

    void testEveryPresetIsALesson_data()
    {
        QTest::addColumn<QString>("name");
        for (const Lab* lab : getAllLabs()) {
            for (const Preset& preset : listLabPresets(*lab))
                QTest::addRow("%s/%s", lab->id.c_str(), preset.id.c_str())
                    << QString::fromStdString(lab->id + '/' + preset.id);
        }
    }

    void testEveryPresetIsALesson()
    {
        QFETCH(QString, name);
        const Experiment preset = loadTestExperiment(name);
        const Dashboard& dashboard = preset.dashboard;
        QVERIFY(preset.question.ends_with('?'));
        QVERIFY(dashboard.controls.size() >= 2 && dashboard.controls.size() <= 4 && !dashboard.readouts.empty());
        QCOMPARE(listDashboardCharts(preset).size(), dashboard.charts.size());
        for (const ControlDefinition& control : dashboard.controls) {
            const Range range = control.resolveSliderRange(preset).sliderRange;
            const std::string key = control.property.getKey(preset);
            QVERIFY2(range.empty() || range.contains(control.property.getValue(preset)), key.c_str());
            QVERIFY2(!replacesPlacedBodies(
                         preset, createPropertyEdits(*preset.lab, {control.property, range.empty() ? 0 : range.low},
                                                     preset.scene.parameters, preset.scene.createBodyStates())),
                     key.c_str());
            for (const double value : range.empty() ? std::vector<double>() : std::vector{range.low, range.high}) {
                const ExperimentEdits edits = createPropertyEdits(
                    *preset.lab, {control.property, value}, preset.scene.parameters, preset.scene.createBodyStates());
                QCOMPARE(captureErrorMessage([&] { copyWithInitialEdits(preset, edits, OverlapPolicy::Resolve); }), "");
            }
        }
    }

    void testSceneTakesHalfTheWindowWhichFitsAt200Percent()
    {
        MainWindowFixture fixture("stack", {1366, 768});
        for (const Lab* lab : getAllLabs()) {
            for (const Preset& preset : {listLabLessons(*lab).front(), listLabPresets(*lab).front()}) {
                fixture.window.openPreset(*lab, preset);
                QTest::qWait(1);
                QVERIFY2(fixture.findObject<SceneView>()->width() >= 683, preset.id.c_str());
            }
        }
        const QSize minimum = fixture.window.minimumSizeHint();
        QVERIFY2(minimum.width() <= 683 && minimum.height() <= 384,
                 qPrintable(QString("%1 × %2").arg(minimum.width()).arg(minimum.height())));
    }
};

IMPETUS_TEST(DemonstrationsTest)
#include "DemonstrationsTest.moc"
