#pragma once

#include "io/ExperimentFile.h"
#include "io/Presets.h"
#include "model/Error.h"
#include "model/ExperimentEdits.h"
#include "run/SimulationRunner.h"
#include "support/TestRandom.h"

#include <QJsonDocument>
#include <QTest>

/// Fails the test unless |actual − expected| <= tolerance, and prints both values at full precision.
#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    do {                                                                                                               \
        const QString mismatch = impetus::test::formatMismatch(actual, expected, tolerance);                           \
        QVERIFY2(mismatch.isEmpty(), qPrintable(#actual + mismatch));                                                  \
    } while (false)

namespace impetus::test {

/// Registers `Class` with impetus_tests, which runs the class that its first argument names.
#define IMPETUS_TEST(Class)                                                                                            \
    const bool isRegistered##Class =                                                                                   \
        impetus::test::getTestClasses().emplace(#Class, [] { return std::make_unique<Class>(); }).second;

std::map<std::string, std::function<std::unique_ptr<QObject>()>>& getTestClasses();

QString formatMismatch(double actual, double expected, double tolerance);

const Labs& getAllLabs();
Experiment loadTestExperiment(const QString& name);
Experiment parseTestExperiment(const QByteArray& json);

/// Creates an experiment with explicit `bodies`, whose ids need not be set.
Experiment makeTestExperiment(const char* lab, const Parameters& parameters, std::vector<BodyState> bodies);

ExperimentPtr makeSharedExperiment(Experiment experiment);
Snapshot runUntil(const Experiment& experiment, double time);

/// Returns the id and the mismatch of each check that has a measured value and fails.
QStringList getFailedChecks(const Snapshot& snapshot);
const ModelCheck* findCheck(const Snapshot& snapshot, const std::string& id);

/// Returns the message of the Error that `operation` throws, or an empty string if it throws none.
QString captureErrorMessage(const std::function<void()>& operation);

QByteArray readFileBytes(const QString& path);
void writeFileBytes(const QString& path, const QByteArray& bytes);

struct ProcessResult {
    int exitCode = -1;
    QByteArray standardOutput;
    QString standardError;

    QJsonDocument parseJson() const { return QJsonDocument::fromJson(standardOutput); }
};

/// Runs the impetus executable with `arguments` and without a display.
ProcessResult runProgram(const QStringList& arguments);

inline BodyState makeTestBall(double mass, double radius, Vec2 position = {}, Vec2 velocity = {})
{
    return {.mass = mass, .radius = radius, .position = position, .velocity = velocity};
}

/// Returns the numeric value of the choice `id` of `parameter`, for use in Parameters.
double getChoiceValue(const char* lab, const char* parameter, const char* id);

} // namespace impetus::test
