#include "run/TheoryEvaluator.h"
#include "support/WorkshopScenes.h"

#include <ranges>

using namespace impetus;
using namespace impetus::test;

namespace {

/// A textbook answer, worked out apart from both the run and the preset's formulas.
struct TextbookAnswer {
    const char* presetId;
    Parameters values;
    double time;
    const char* key;
    double expected;
    double relativeTolerance = 1e-6;
};

std::vector<TextbookAnswer> listTextbookAnswers()
{
    using std::sqrt;
    constexpr double gravity = 9.81;
    using std::numbers::pi;
    const auto sine = [](double degrees) { return std::sin(degrees * radiansPerDegree); };
    constexpr double quarterTurnPeriodRatio = 1.18034060; // of a pendulum released at 90°, from tables
    const double stickInertia = (1.44 + 0.0036) / 12;
    return {
        {"ramp", {{"bodies.1.slope", 45}}, 1, "bodies.0.speed", gravity * 0.7 / std::numbers::sqrt2},
        {"smooth-ramp", {{"bodies.1.slope", 15}}, 1.3, "bodies.0.gate_speed", sqrt(2 * gravity * 1.4 * sine(15))},
        {"slip-angle", {}, pi / 6 / 0.15, "contacts.0.1.friction", 2 * gravity / 2, 0.01},
        {"atwood", {{"bodies.2.mass", 3}}, 1, "bodies.0.acceleration", gravity / 8},
        {"sled", {{"bodies.1.mass", 1}}, 2.2, "bodies.0.stopping_distance", 0.8 + 0.8 * (1 - 0.5) / 3 / 0.25},
        {"block-and-tackle", {{"bodies.1.mass", 2.1}}, 1, "links.0.tension", 4.2 * gravity / 2},
        {"stacked-blocks", {{"links.0.fx", 8}}, 1, "contacts.0.1.friction", 2},
        {"lift", {{"links.1.fy", 1600}}, 1, "bodies.0.normal_force", 600},
        {"hanging-sign", {{"links.1.anchor_y", 3.5}}, 1, "links.1.tension", 8 * gravity / 0.6},
        {"loop", {{"bodies.0.release_height", 1.45}}, 1.6, "bodies.0.gate_speed", sqrt(gravity)},
        {"skate-track", {{"bodies.0.release_height", 0.5}}, 8, "energy.total", 30 * gravity},
        {"spring-launcher",
         {{"bodies.0.mass", 0.49}},
         1,
         "bodies.0.max_height",
         0.285 + 150 * square(0.15) / (0.5 * gravity)},
        {"ballistic-pendulum", {{"bodies.0.mass", 1.88}}, 1, "bodies.0.max_height", square(1.2) / (2 * gravity)},
        {"cart-collision", {{"restitution", 1}}, 2, "bodies.1.vx", 1.2 * 4 / 3},
        {"cart-explosion", {{"bodies.0.mass", 1}}, 1, "bodies.1.vx", 1, 0.005},
        {"free-wedge", {{"bodies.1.mass", 2}}, 0.5, "bodies.1.ax", -gravity * std::numbers::sqrt3 / 5},
        {"braking", {{"bodies.0.vx", 6}, {"friction", 0.5}}, 2, "bodies.0.stopping_distance", 36 / gravity},
        {"seesaw", {{"bodies.1.x", 1.8}}, 2, "bodies.2.angle", 0},
        {"ladder",
         {{"bodies.0.lean_angle", 45}, {"links.0.friction", 0.5}},
         1,
         "contacts.0.1.normal",
         5 * gravity * (1 - 0.08 / 3)},
        {"rolling-race", {{"bodies.2.radius", 0.1}}, 2, "bodies.2.speed", gravity / sqrt(17)},
        {"skid-then-roll", {{"bodies.0.vx", 2.8}}, 2, "bodies.0.vx", 2},
        {"heavy-pulley", {{"bodies.2.mass", 2}}, 0.5, "links.0.tensions.0", gravity / 2},
        {"flywheel", {{"bodies.0.radius", 0.5}}, 4, "bodies.0.angular_velocity", 6.4},
        {"ball-and-stick", {{"bodies.0.y", 0.2}}, 0.5, "bodies.1.vx", 4 / (5 + 0.04 / stickInertia)},
        {"tip-or-slide", {{"friction", 0.2}}, 1, "bodies.0.speed", gravity * (0.5 - 0.1 * std::numbers::sqrt3)},
        {"spring", {{"links.0.stiffness", 64}}, 5, "bodies.0.period", pi / 4},
        {"pendulum",
         {{"links.0.angle", 90}, {"links.0.length", 0.5}},
         7,
         "bodies.0.period",
         quarterTurnPeriodRatio * 2 * pi * sqrt(0.5 / gravity)},
        {"physical-pendulum",
         {{"links.0.angle", 5}, {"links.0.length", 0.5}},
         5,
         "bodies.0.period",
         2 * pi * sqrt(2 / (3 * g)),
         0.001},
        {"damping", {{"links.1.damping", 10}}, 0.2, "bodies.0.x", std::exp(-1)},
        {"resonance", {{"links.1.damping", 2}}, 30, "bodies.0.amplitude", 1 / (4 * pi), 0.001},
        {"coupled-pendulums", {{"links.0.angle", -3}}, pi / (sqrt(g + 2) - sqrt(g)), "bodies.0.x", -0.3, 0.003},
        {"double-pendulum", {{"links.0.angle", 90}, {"links.1.angle", 90}}, 12, "energy.total", 2 * 2.3 * g},
        {"dominoes", {}, 2, "bodies.2.angle", -std::acos(0.25) / radiansPerDegree, 0.02},
        {"pendulum-waves", {}, 30, "bodies.1.period", 30.0 / 16},
        {"brachistochrone", {{"bodies.0.release_height", 0.4}}, 1.15, "bodies.0.gate_time", pi * sqrt(0.8 / g), 0.003},
    };
}

/// The default values, every corner of the sliders' ranges, and a few random settings between.
std::vector<std::vector<PropertyValue>> listSliderSettings(const Experiment& preset)
{
    constexpr std::size_t randomSettingCount = 3;
    const std::vector<ControlDefinition>& controls = preset.dashboard.controls;
    const std::size_t cornerCount = 1UZ << controls.size();
    TestRandom random(1);
    std::vector<std::vector<PropertyValue>> settings(1);
    for (std::size_t setting = 0; setting < cornerCount + randomSettingCount; ++setting) {
        settings.emplace_back();
        for (std::size_t i = 0; i < controls.size(); ++i) {
            const double fraction = setting < cornerCount ? setting >> i & 1 : random.generateIndex(1000) / 1000.0;
            settings.back().push_back({controls[i].property, controls[i].sliderRange.interpolateValue(fraction)});
        }
    }
    return settings;
}

} // namespace

class WorkshopTheoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testRunAndFormulaGiveTheTextbookAnswer_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const TextbookAnswer& answer : listTextbookAnswers())
            QTest::newRow(answer.presetId) << index++;
    }

    void testRunAndFormulaGiveTheTextbookAnswer()
    {
        QFETCH(int, index);
        const TextbookAnswer answer = listTextbookAnswers()[index];
        const Experiment experiment =
            copyWithValues(loadTestExperiment(QString("workshop/") + answer.presetId), answer.values);
        const Snapshot end = runUntil(experiment, answer.time);
        const double tolerance = answer.relativeTolerance * std::abs(answer.expected) + 1e-9;
        COMPARE_NEAR(readObservable(end, answer.key), answer.expected, tolerance);
        COMPARE_NEAR(findObservable(experiment, answer.key).findTheoreticalValue(end).value_or(NAN), answer.expected,
                     tolerance);
    }

    void testRunFollowsTheFormulasAtEverySliderSetting_data()
    {
        QTest::addColumn<QString>("name");
        for (const Preset& preset : listLabPresets(findLab(getAllLabs(), "workshop")))
            QTest::newRow(preset.id.c_str()) << QString::fromStdString("workshop/" + preset.id);
    }

    void testRunFollowsTheFormulasAtEverySliderSetting()
    {
        constexpr int sampleCount = 37;
        QFETCH(QString, name);
        const Experiment preset = loadTestExperiment(name);
        QVERIFY(preset.topic);
        std::set<std::string> checkedKeys;
        for (const std::vector<PropertyValue>& setting : listSliderSettings(preset)) {
            // One at a time and last first, unlike the theory's own comparison, as a teacher may.
            Experiment experiment = preset;
            QString description;
            for (const PropertyValue& value : setting | std::views::reverse) {
                experiment = applyProperties(experiment, {value});
                description += QString("%1=%2 ").arg(value.path.getKey(preset).c_str()).arg(value.value);
            }
            QVERIFY2(isTheoryApplicable(experiment), qPrintable(description));
            SimulationRunner runner(makeSharedExperiment(experiment));
            for (int sample = 0; sample <= sampleCount; ++sample) {
                runner.advance(preset.duration * sample / sampleCount);
                const Snapshot snapshot = runner.createSnapshot();
                QVERIFY2(getFailedChecks(snapshot).isEmpty(),
                         qPrintable(description + QString("t=%1 ").arg(runner.getTime()) +
                                    getFailedChecks(snapshot).join(u' ')));
                for (const ModelCheck& check : snapshot.analysis.checks) {
                    if (check.measured && setting.empty())
                        checkedKeys.insert(check.id);
                }
            }
        }
        for (const Theory::Formula& formula : preset.dashboard.theory.formulas)
            QVERIFY2(checkedKeys.contains(formula.observableKey), formula.observableKey.c_str());
        QVERIFY(checkedKeys.size() > 1);
    }
};

IMPETUS_TEST(WorkshopTheoryTest)
#include "WorkshopTheoryTest.moc"
