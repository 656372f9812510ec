#include "gui/charts/ChartView.h"
#include "gui/controls/ParamControl.h"
#include "gui/pages/BodyTable.h"
#include "gui/scene/SceneView.h"
#include "gui/window/LabTab.h"
#include "io/Numbers.h"
#include "model/Palette.h"
#include "support/MainWindowFixture.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QSlider>
#include <QTabWidget>
#include <QTextBrowser>

#include <numeric>

using namespace impetus;
using namespace impetus::test;

namespace {

using ColorVector = std::array<double, 3>;
using ColorMatrix = std::array<ColorVector, 3>;

ColorVector operator*(const ColorMatrix& matrix, const ColorVector& vector)
{
    ColorVector product{};
    for (std::size_t row = 0; row < 3; ++row)
        product[row] = std::clamp(std::inner_product(vector.begin(), vector.end(), matrix[row].begin(), 0.0), 0.0, 1.1);
    return product;
}

ColorVector convertToLinearRgb(const QColor& color)
{
    const auto linearizeChannel = [](double channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return {linearizeChannel(color.redF()), linearizeChannel(color.greenF()), linearizeChannel(color.blueF())};
}

constexpr ColorMatrix rgbToXyzMatrix{{{0.4124, 0.3576, 0.1805}, {0.2126, 0.7152, 0.0722}, {0.0193, 0.1192, 0.9505}}};

/// Returns the WCAG contrast ratio of `a` and `b`.
double computeContrastRatio(const QColor& a, const QColor& b)
{
    const auto [low, high] =
        std::minmax({(rgbToXyzMatrix * convertToLinearRgb(a))[1], (rgbToXyzMatrix * convertToLinearRgb(b))[1]});
    return (high + 0.05) / (low + 0.05);
}

/// CIE 1976 ΔE, in which about 2 is just noticeable.
double computeDeltaE(const ColorMatrix& visionMatrix, const QColor& a, const QColor& b)
{
    const auto convertToCielab = [&](const QColor& color) {
        const ColorVector xyz = rgbToXyzMatrix * (visionMatrix * convertToLinearRgb(color));
        const ColorVector root{std::cbrt(xyz[0] / 0.9505), std::cbrt(xyz[1]), std::cbrt(xyz[2] / 1.089)};
        return ColorVector{116 * root[1], 500 * (root[0] - root[1]), 200 * (root[1] - root[2])};
    };
    return std::hypot(convertToCielab(a)[0] - convertToCielab(b)[0], convertToCielab(a)[1] - convertToCielab(b)[1],
                      convertToCielab(a)[2] - convertToCielab(b)[2]);
}

std::vector<const Theme*> getAllThemes()
{
    return {&Theme::getLightTheme(), &Theme::getDarkTheme(), &Theme::getProjectorTheme(), &Theme::getPrintTheme()};
}

/// Sends `key` to the window, which delivers it to the focus widget.
void sendKey(MainWindowFixture& fixture, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::keyClick(fixture.window.windowHandle(), key, modifiers);
    fixture.waitUntilIdle();
}

bool tabToWidget(MainWindowFixture& fixture, const QWidget* target)
{
    for (int pressCount = 0; pressCount < 200 && !target->hasFocus(); ++pressCount)
        sendKey(fixture, Qt::Key_Tab);
    return target->hasFocus();
}

QString getAccessibleText(QWidget* widget, QAccessible::Text textType)
{
    return QAccessible::queryAccessibleInterface(widget)->text(textType);
}

void addAccessibilityRows()
{
    QTest::addColumn<QString>("source");
    for (const char* source :
         {"stack", "cradle", "box/head-on", "forces/vacuum", "gravity/figure-eight", "workshop/rolling-race"})
        QTest::newRow(source) << source;
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testKeyboardOnlyOperation_data() { addAccessibilityRows(); }
    void testKeyboardOnlyOperation()
    {
        QFETCH(QString, source);
        MainWindowFixture fixture(source);
        QVERIFY(QTest::qWaitForWindowActive(&fixture.window));
        const Lab& lab = fixture.getSession().getLab();
        const auto getFirstBody = [&] { return fixture.getPlaybackController().getSnapshot().state.bodies[0]; };
        const BodyState before = getFirstBody();
        sendKey(fixture, Qt::Key_F6);
        QVERIFY(fixture.findObject<SceneView>()->findChild<QWidget*>("focusRing")->isVisible());
        sendKey(fixture, Qt::Key_N);
        sendKey(fixture, Qt::Key_P);
        QCOMPARE(fixture.getSession().getExperiment().selectedBodyIds, (std::vector{BodyId{0}, BodyId{1}}));
        sendKey(fixture, Qt::Key_Up, Qt::ShiftModifier);
        QVERIFY(getFirstBody().position.y > before.position.y);
        sendKey(fixture, Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(getFirstBody().velocity.x > before.velocity.x, lab.hasFreeBodies);
        const std::size_t count = fixture.getSession().getExperiment().scene.bodies.size();
        sendKey(fixture, Qt::Key_A);
        QCOMPARE(fixture.getSession().getExperiment().scene.bodies.size(), count + (lab.createBody ? 1 : 0));
        sendKey(fixture, Qt::Key_Delete);
        if (lab.hasRigidBodies) // the editor has deleted the selection
            sendKey(fixture, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(fixture.getSession().getExperiment().scene.bodies.size(), count);

        const SceneDefinition originalScene = fixture.getSession().getExperiment().scene;
        const std::vector<ControlDefinition> controls = fixture.getSession().getDisplayedDashboard().controls;
        const auto control = std::ranges::find_if(controls, [](const ControlDefinition& element) {
            return element.property.spec->updatePolicy != ParamSpec::UpdatePolicy::RegenerateBodies;
        });
        if (control == controls.end())
            fixture.clickButton("moreButton");
        QSlider* slider = fixture.getSlider(
            control == controls.end() ? "bodies.0.radius"
                                      : control->property.getKey(fixture.getSession().getExperiment()).c_str());
        QVERIFY(tabToWidget(fixture, slider));
        sendKey(fixture, slider->value() > 0 ? Qt::Key_Left : Qt::Key_Right);
        QVERIFY(fixture.getSession().getExperiment().scene != originalScene);
        sendKey(fixture, Qt::Key_Space);
        QTRY_VERIFY(fixture.getPlaybackController().getTime() > 0.2);
        sendKey(fixture, Qt::Key_Space);
        QVERIFY(!fixture.getPlaybackController().isPlaying());

        auto* chart = fixture.showChart("energy");
        QVERIFY(tabToWidget(fixture, chart));
        sendKey(fixture, Qt::Key_Right);
        sendKey(fixture, Qt::Key_Return);
        COMPARE_NEAR(fixture.getPlaybackController().getTime(), fixture.getSession().getExperiment().duration / 50,
                     0.001);
        sendKey(fixture, Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(getAccessibleText(chart, QAccessible::Description).contains("Slope of the line"));
        sendKey(fixture, Qt::Key_1);
        QVERIFY(chart->getFigure().getHeader().getEntries()[0].hidden);
        sendKey(fixture, Qt::Key_R, Qt::ControlModifier);
        QTRY_COMPARE(fixture.getPlaybackController().getTime(), 0.0);
        sendKey(fixture, Qt::Key_5, Qt::AltModifier);
        QCOMPARE(fixture.getSession().getLab().id, "gravity");
    }

    void testEveryControlIsFocusableAndNamed_data() { addAccessibilityRows(); }
    void testEveryControlIsFocusableAndNamed()
    {
        QFETCH(QString, source);
        MainWindowFixture fixture(source);
        QVERIFY(QTest::qWaitForWindowActive(&fixture.window));
        fixture.clickButton("moreButton");
        for (const char* command : {"goToScene", "sweep", "newLesson"}) {
            fixture.triggerAction(command);
            fixture.waitUntilIdle();
            std::set<const QWidget*> focusedWidgets;
            for (int pressCount = 0; pressCount < 200; ++pressCount) {
                QTest::keyClick(fixture.window.windowHandle(), Qt::Key_Tab);
                QWidget* focusedWidget = QApplication::focusWidget();
                focusedWidgets.insert(focusedWidget);
                QVERIFY(focusedWidget->findChild<QWidget*>("focusRing"));
                // On Linux, a combo box's accessible name is its current item; its label is exposed as a relation.
                QVERIFY2(!getAccessibleText(focusedWidget, QAccessible::Name).isEmpty() ||
                             !focusedWidget->accessibleName().isEmpty(),
                         qPrintable(focusedWidget->metaObject()->className() + focusedWidget->objectName()));
            }
            for (const QWidget* widget : fixture.getCurrentTab()->findChildren<QWidget*>()) {
                const bool isControl = widget->inherits("QAbstractButton") || widget->inherits("QSlider") ||
                                       widget->inherits("QComboBox") || widget->inherits("QLineEdit") ||
                                       widget->inherits("QGraphicsView");
                QVERIFY2(!isControl || !widget->isVisible() || !widget->isEnabled() ||
                             focusedWidgets.contains(widget) || widget->parent()->inherits("QTabBar"),
                         qPrintable(widget->metaObject()->className() + widget->objectName()));
            }
        }
    }

    void testRulerKeysAndShortcutList()
    {
        MainWindowFixture fixture;
        QVERIFY(QTest::qWaitForWindowActive(&fixture.window));
        fixture.triggerAction("ruler");
        const double before = fixture.findObject<SceneView>()->getMeasurementTools().getRulerLength();
        for (const Qt::Key key : {Qt::Key_F6, Qt::Key_R, Qt::Key_R})
            sendKey(fixture, key);
        sendKey(fixture, Qt::Key_Up, Qt::ShiftModifier);
        QVERIFY(fixture.findObject<SceneView>()->getMeasurementTools().getRulerLength() > before);
        QString shortcutText;
        const DialogHandler readShortcutList = [&](QDialog* dialog) {
            shortcutText = dialog->findChild<QTextBrowser*>()->toPlainText().simplified();
            dialog->reject();
        };
        runWithDialogHandlers({readShortcutList}, [&] { sendKey(fixture, Qt::Key_F1); });
        for (const char* line :
             {"Ctrl+K Keep this run", "F8 Next collision", "Alt+2 Newton’s Cradle", "P Pick a partner"})
            QVERIFY2(shortcutText.contains(line), line);
    }

    void testSceneAndChartsHaveAccessibleDescriptions()
    {
        MainWindowFixture fixture("stack/two-ideal");
        fixture.seekTo(0.2);
        QVERIFY(getAccessibleText(fixture.findObject<SceneView>(), QAccessible::Description)
                    .contains("Ball 1 is at x 0 m, y 0.954 m. Its velocity is x 0 m/s, y −1.96 m/s."));
        QVERIFY(getAccessibleText(fixture.showChart("height"), QAccessible::Description)
                    .contains("Ball 1: starts at 1.15 m and ends at 0.954 m"));
    }

    void testTouchDragAndPinchZoom_data() { addAccessibilityRows(); }
    void testTouchDragAndPinchZoom()
    {
        QFETCH(QString, source);
        MainWindowFixture fixture(source);
        auto* view = fixture.findObject<SceneView>();
        const std::unique_ptr<QPointingDevice> touchDevice(QTest::createTouchDevice());
        const auto sendPinchGesture = [&](QWidget* widget, QPoint origin) {
            QTest::touchEvent(&fixture.window, touchDevice.get())
                .press(0, origin, widget)
                .press(1, origin + QPoint(30, 0), widget);
            for (const int separation : {31, 45, 60})
                QTest::touchEvent(&fixture.window, touchDevice.get())
                    .stationary(0)
                    .move(1, origin + QPoint(separation, 0), widget);
            QTest::touchEvent(&fixture.window, touchDevice.get())
                .release(0, origin, widget)
                .release(1, origin + QPoint(60, 0), widget);
        };
        const Vec2 position = fixture.getPlaybackController().getSnapshot().state.bodies[0].position;
        const QPoint start = fixture.mapToPixel(position);
        QTest::touchEvent(&fixture.window, touchDevice.get()).press(0, start, view->viewport());
        QTest::touchEvent(&fixture.window, touchDevice.get()).move(0, start - QPoint(0, 12), view->viewport());
        QVERIFY(fixture.waitUntilIdle().state.bodies[0].position.y > position.y);
        QTest::touchEvent(&fixture.window, touchDevice.get()).release(0, start - QPoint(0, 12), view->viewport());
        fixture.getSession().pauseAtTime(0);
        fixture.waitUntilIdle();

        const double span = view->getCameraController().getCamera().span;
        sendPinchGesture(view->viewport(), {100, view->height() - 30});
        COMPARE_NEAR(view->getCameraController().getCamera().span / span, 0.5, 0.02);
        auto* chart = fixture.showChart("energy");
        const double initialChartSpan = chart->getFigure().getRange().x.getSpan();
        sendPinchGesture(chart->viewport(), chart->getFigure().getPlotArea().center().toPoint());
        COMPARE_NEAR(chart->getFigure().getRange().x.getSpan() / initialChartSpan, 0.5, 0.05);
    }

    void testContrastRatiosInEveryTheme()
    {
        TestRandom random(1);
        for (const Theme* theme : getAllThemes()) {
            std::vector<Rgb> colors(palette::bodies.begin(), palette::bodies.end());
            for (int colorIndex = 0; colorIndex < 200; ++colorIndex) // the user can select any colour
                colors.push_back(random.generateIndex(0x1000000));
            for (const QColor& background : {theme->background, theme->gradientTop, theme->gradientBottom}) {
                for (const Rgb color : colors) {
                    QVERIFY(computeContrastRatio(theme->getColorOrForeground(color), background) >= 3 &&
                            computeContrastRatio(theme->getFadedColor(color), background) >= 3);
                    QVERIFY(computeContrastRatio(theme->ensureContrast(color, 4.5), background) >= 4.5);
                }
                for (const QColor& text :
                     {theme->foreground, theme->secondaryForeground, theme->success, theme->error, theme->accent})
                    QVERIFY(computeContrastRatio(text, background) >= 4.5 &&
                            computeContrastRatio(text, theme->window) >= 4.5);
            }
        }
    }

    void testPaletteIsColourBlindSafe()
    {
        // Normal vision, and then Machado, Oliveira and Fernandes's (2009) protanopia, deuteranopia and tritanopia.
        const std::array<ColorMatrix, 4> visionMatrices{{
            {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
            {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
            {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
            {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}},
        }};
        for (const Theme* theme : getAllThemes()) {
            for (const ColorMatrix& visionMatrix : visionMatrices) {
                for (const Rgb a : palette::bodies) {
                    for (const Rgb b : palette::bodies)
                        QVERIFY(a == b || computeDeltaE(visionMatrix, theme->getColorOrForeground(a),
                                                        theme->getColorOrForeground(b)) > 10);
                }
            }
        }
    }

    void testSeriesMarkersAndProjectorLineWidths()
    {
        MainWindowFixture fixture("cradle");
        fixture.triggerAction("storeReferenceRun");
        fixture.triggerAction("presentationMode");
        fixture.seekTo(20);
        const ChartFigure& figure = fixture.showChart("velocity")->getFigure();
        QCOMPARE(figure.getMarkers().getShapes().size(), 5U);
        QCOMPARE(figure.getDrawnPens().size(), 10);
        for (const QPen& pen : figure.getDrawnPens())
            QVERIFY(pen.widthF() >= 3 && pen.color().alpha() == 255 &&
                    computeContrastRatio(pen.color(), Qt::white) >= 3);

        // The strings are the thinnest lines of the scene.
        fixture.seekTo(0);
        const QImage scene = fixture.findObject<SceneView>()->viewport()->grab().toImage();
        const QPoint stringPixel =
            fixture.mapToPixel({fixture.getPlaybackController().getSnapshot().state.bodies[3].position.x, -0.07});
        double lineWidth = 0;
        for (int x = -6; x <= 6; ++x)
            lineWidth += (1 - scene.pixelColor(stringPixel + QPoint(x, 0)).lightnessF()) /
                         (1 - Theme::getProjectorTheme().secondaryForeground.lightnessF());
        QVERIFY(lineWidth > 2.9);
    }

    void testLabelsHaveStableWidthAndNoNegativeZero_data() { addAccessibilityRows(); }
    void testLabelsHaveStableWidthAndNoNegativeZero()
    {
        QCOMPARE(formatFixed(-1e-9, 3), "0.000");
        QCOMPARE(formatPaddedNumber(-0.0, 4), "0.000");
        QCOMPARE(formatPaddedNumber(9.8, 4) + u' ' + formatPaddedNumber(9.99999, 4) + u' ' +
                     formatPaddedNumber(2e-9, 3),
                 "9.800 10.00 2.00 × 10⁻⁹");
        QFETCH(QString, source);
        MainWindowFixture fixture(source);
        std::map<const QLabel*, std::pair<int, int>> labelGeometries;
        for (int frame = 0; frame < 8; ++frame) {
            fixture.seekTo(2 + 0.137 * frame);
            for (const int page : {0, 1})
                fixture.findObject<QTabWidget>("pages")->setCurrentIndex(page);
            QTest::qWait(1);
            for (const QLabel* label : fixture.getCurrentTab()->findChildren<QLabel*>()) {
                static const QRegularExpression negativeZeroPattern(R"([−-]0([.,]0*)?(?![\d.,]))");
                QVERIFY2(!label->text().contains(negativeZeroPattern), qPrintable(label->text()));
                const std::pair geometry(label->x(), label->width());
                QVERIFY2(!label->isVisible() || frame == 0 ||
                             labelGeometries.try_emplace(label, geometry).first->second == geometry,
                         qPrintable(label->text()));
            }
        }
    }
};

IMPETUS_TEST(AccessibilityTest)
#include "AccessibilityTest.moc"
