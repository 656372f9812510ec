#include "gui/charts/ChartView.h"
#include "gui/pages/ScienceView.h"
#include "model/Palette.h"
#include "render/Formula.h"
#include "support/MainWindowFixture.h"

#include <QLabel>
#include <QTabWidget>

using namespace impetus;
using namespace impetus::test;

namespace {

/// Returns the centre of the bounding rectangle of the pixels in `image` that have the hue of `color`.
QPointF findHueCentre(const QImage& image, const QColor& color)
{
    QRect boundingRect;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QColor pixel = image.pixelColor(x, y);
            if (std::abs(pixel.hue() - color.hue()) < 6 && pixel.saturation() > 150)
                boundingRect |= QRect(x, y, 1, 1);
        }
    }
    return QRectF(boundingRect).center();
}

} // namespace

class ViewsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testPaintedHeightsMatchModel()
    {
        MainWindowFixture fixture;
        auto* scene = fixture.findObject<SceneView>();
        fixture.triggerAction("velocities");
        fixture.seekTo(0.3);
        for (const bool perspective : {false, true}) {
            fixture.findObject<QAction>("cube")->setChecked(perspective);
            const QPointF paintedCentre = findHueCentre(scene->viewport()->grab().toImage(), QColor(0xE34D02));
            COMPARE_NEAR(scene->getCameraController().getProjection().mapToPlane(paintedCentre)->y,
                         1.12 - 9.81 * 0.09 / 2, 0.006);
            QVERIFY(scene->getRenderCheck()->hasPassed());
        }
        scene->setTransform(QTransform::fromScale(1, 1.05));
        scene->viewport()->grab();
        QVERIFY(!scene->getRenderCheck()->hasPassed());
    }

    void testTopBallStaysInViewport()
    {
        MainWindowFixture fixture("stack/tall-stack");
        for (const bool perspective : {false, true}) {
            fixture.findObject<QAction>("cube")->setChecked(perspective);
            for (const double time : {0.0, 0.5, 1.0, 3.0}) {
                fixture.seekTo(time);
                QVERIFY(fixture.findObject<SceneView>()->rect().contains(
                    fixture.mapToPixel(fixture.getPlaybackController().getSnapshot().state.bodies.back().position)));
            }
        }
    }

    void testStackDragSetsDropHeight()
    {
        for (const bool perspective : {false, true}) {
            MainWindowFixture fixture;
            fixture.findObject<QAction>("cube")->setChecked(perspective);
            dragMouse(fixture.findObject<SceneView>()->viewport(),
                      {fixture.mapToPixel({0, 1.12}), fixture.mapToPixel({0, 0.9}), fixture.mapToPixel({0, 0.62})},
                      [&] { fixture.waitUntilIdle(); });
            QCOMPARE(fixture.waitUntilIdle().parameters.at("height"), 0.5);
            QCOMPARE(fixture.getSession().getDocument().getUndoStack().count(), 1);
        }
    }

    void testCameraZoomPanFollowAndFit()
    {
        MainWindowFixture fixture;
        auto* scene = fixture.findObject<SceneView>();
        const QPoint start = fixture.mapToPixel({0, 1.12});
        dragMouse(scene->viewport(), {{20, 200}, {50, 240}});
        QCOMPARE(fixture.mapToPixel({0, 1.12}), start + QPoint(30, 40));
        const double span = scene->getCameraController().getCamera().span;
        fixture.triggerAction("zoom-in");
        QVERIFY(scene->getCameraController().getCamera().span < span);
        fixture.triggerAction("fit");
        QCOMPARE(fixture.mapToPixel({0, 1.12}), start);

        QTest::mouseDClick(scene->viewport(), Qt::LeftButton, {}, start);
        fixture.seekTo(0.3);
        QVERIFY(scene->getCameraController().getCamera().centre ==
                fixture.getPlaybackController().getSnapshot().state.bodies[0].position);
    }

    void testEveryLayerChangesImage()
    {
        MainWindowFixture fixture;
        fixture.seekTo(0.7);
        for (const char* layer : {"velocities", "labels", "trails", "grid", "fastestQuality"}) {
            const QImage before = fixture.findObject<SceneView>()->grab().toImage();
            fixture.triggerAction(layer);
            QVERIFY2(fixture.findObject<SceneView>()->grab().toImage() != before, layer);
        }
    }

    void testChartDrawsCollisionAsDiscontinuity()
    {
        MainWindowFixture fixture("stack/two-ideal");
        fixture.seekTo(0.8);
        const QList<QPointF> points = fixture.showChart("velocity")->getFigure().getDrawnPoints("1/vy");
        QCOMPARE(points.size(), 4);
        COMPARE_NEAR(points[1].x(), std::sqrt(2 / 9.81), 1e-12);
        COMPARE_NEAR(points[2].x(), std::sqrt(2 / 9.81), 1e-12);
        COMPARE_NEAR(points[2].y(), 2.99 / 1.01 * std::sqrt(2 * 9.81), 1e-9);
    }

    void testLegendTogglesSeries()
    {
        MainWindowFixture fixture;
        fixture.seekTo(2);
        auto* chart = fixture.showChart("height");
        for (const bool visible : {false, true}) {
            QTest::mouseClick(chart->viewport(), Qt::LeftButton, {},
                              chart->getFigure().getHeader().getEntryRect(1).center().toPoint());
            QCOMPARE(chart->getFigure().getDrawnPoints("1/y").isEmpty(), !visible);
            QCOMPARE(chart->getFigure().getRange().y.high > 4, visible);
        }
    }

    void testChartZoomAndHoverValues()
    {
        MainWindowFixture fixture;
        fixture.seekTo(2);
        auto* chart = fixture.showChart("velocity");
        const QRect area = chart->getFigure().getPlotArea().toRect();
        dragMouse(chart->viewport(),
                  {area.topLeft() + QPoint(2, 2), area.bottomLeft() + QPoint(area.width() / 10, -2)});
        COMPARE_NEAR(chart->getFigure().getRange().x.high, 0.3, 0.02);

        const QPoint plotCentre = chart->getFigure().getPlotArea().center().toPoint();
        moveMouse(chart->viewport(), plotCentre);
        QVERIFY(chart->getReadoutLines()[1].startsWith("Basketball: −"));
        COMPARE_NEAR(chart->getReadoutLines()[1].mid(13).chopped(4).toDouble(),
                     9.81 * chart->getFigure().mapToAxes(plotCentre).x, 1e-3);
        QTest::mouseClick(chart->findChild<QAbstractButton*>("fit"), Qt::LeftButton);
        QCOMPARE(chart->getFigure().getRange().x.high, 3.0);
    }

    void testChecksShowExpectedAndMeasuredValues()
    {
        MainWindowFixture fixture("stack/three-to-one");
        fixture.findObject<QTabWidget>("pages")->setCurrentIndex(1);
        const auto getCellText = [&](const char* name) {
            return fixture.findObject<QWidget>("check two_ideal_balls")->findChild<QLabel*>(name)->text();
        };
        QCOMPARE(getCellText("expected"), "8.858894 m/s"); // 2·√(2·9.81)
        QVERIFY(getCellText("checkStatus").contains("Waiting"));
        fixture.seekTo(1);
        QTRY_COMPARE(getCellText("measured"), "8.858894 m/s");
        QVERIFY(getCellText("checkStatus").contains("Passed"));
        QTRY_VERIFY(fixture.findObject<QWidget>("check drawn_heights"));
    }

    void testSciencePageTypesetsEquations()
    {
        for (const Lab* lab : getAllLabs()) {
            MainWindowFixture fixture(QString::fromStdString(lab->id));
            fixture.findObject<QTabWidget>("pages")->setCurrentIndex(2);
            const QString pageText = fixture.findObject<ScienceView>()->toPlainText();
            QVERIFY(pageText.contains("What the model leaves out") &&
                    pageText.contains(QChar::ObjectReplacementCharacter));
            QVERIFY(!pageText.contains(u'\\') && !pageText.contains(u'$') && !pageText.contains(u'*'));
        }
        const QSize inlineSize = renderFormula("a + b", 20, Qt::black, 1).size();
        const QSize fractionSize = renderFormula("\\frac{a}{b}", 20, Qt::black, 1).size();
        QVERIFY(fractionSize.height() > 1.5 * inlineSize.height() && fractionSize.width() < inlineSize.width());
    }

    void testThemeAppliesToSceneAndCharts()
    {
        MainWindowFixture fixture;
        for (const bool dark : {true, false}) {
            fixture.triggerAction(dark ? "darkTheme" : "lightTheme");
            fixture.waitUntilIdle();
            QCOMPARE(fixture.findObject<SceneView>()->grab().toImage().pixelColor(100, 3).lightness() < 128, dark);
            QCOMPARE(fixture.showChart("energy")->grab().toImage().pixelColor(2, 2).lightness() < 128, dark);
        }
    }
};

IMPETUS_TEST(ViewsTest)
#include "ViewsTest.moc"
