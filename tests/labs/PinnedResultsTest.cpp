#include "support/Experiments.h"

#include <QJsonObject>

using namespace impetus;
using namespace impetus::test;

/// Guards against unintended change. The pinned values are this program's earlier output, not independent answers.
/// Each `until` is short enough for rounding differences between CPUs to stay below the tolerance in chaotic presets.
class PinnedResultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testPresetMatchesPinnedResults_data()
    {
        QTest::addColumn<QString>("name");
        for (const Lab* lab : getAllLabs()) {
            for (const Preset& preset : listLabPresets(*lab)) {
                const QString name = QString::fromStdString(lab->id + '/' + preset.id);
                QTest::newRow(qPrintable(name)) << name;
            }
        }
    }

    void testPresetMatchesPinnedResults()
    {
        QFETCH(QString, name);
        const QJsonValue pinned =
            QJsonDocument::fromJson(readFileBytes(SOURCE_DIRECTORY "/tests/labs/pinned-results.json"))[name];
        QVERIFY2(pinned.isObject(), "pinned-results.json has no entry for this preset");
        const State state = runUntil(loadTestExperiment(name), pinned["until"].toDouble()).state;

        const double kinetic = pinned["energy.kinetic"].toDouble();
        const double potential = pinned["energy.potential"].toDouble();
        const double dissipated = pinned["energy.dissipated"].toDouble();
        const double tolerance = 1e-6 * (kinetic + std::abs(potential) + std::abs(dissipated));
        COMPARE_NEAR(state.energy.kinetic, kinetic, tolerance);
        COMPARE_NEAR(state.energy.potential, potential, tolerance);
        COMPARE_NEAR(state.energy.dissipated, dissipated, tolerance);
        QCOMPARE(static_cast<qint64>(state.contacts.getCount()), pinned["collisions"].toInteger());
    }
};

IMPETUS_TEST(PinnedResultsTest)
#include "PinnedResultsTest.moc"
