#include "support/Experiments.h"

#include "app/BuiltInLabs.h"
#include "io/ExperimentFile.h"
#include "io/MessageFormatter.h"
#include "io/Numbers.h"
#include "model/ExperimentEdits.h"
#include "model/IdLookup.h"

#include <QProcess>

namespace impetus::test {

std::map<std::string, std::function<std::unique_ptr<QObject>()>>& getTestClasses()
{
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> factories;
    return factories;
}

QString formatMismatch(double actual, double expected, double tolerance)
{
    if (std::abs(actual - expected) <= tolerance)
        return {};
    return QString::asprintf(" is %.17g, not %.17g ± %g", actual, expected, tolerance);
}

const Labs& getAllLabs()
{
    static const Labs allLabs = collectLabs(getBuiltInLabs());
    return allLabs;
}

Experiment loadTestExperiment(const QString& name)
{
    return loadNamedDocument(name, getAllLabs()).experiment;
}

Experiment parseTestExperiment(const QByteArray& json)
{
    return parseExperiment(json, getAllLabs()).experiment;
}

Experiment makeTestExperiment(const char* lab, const Parameters& parameters, std::vector<BodyState> bodies)
{
    return createExperiment(findLab(getAllLabs(), lab), parameters, BodyList{createBodyDefinitions(bodies)});
}

double getChoiceValue(const char* lab, const char* parameter, const char* id)
{
    return parseValue(findById(findLab(getAllLabs(), lab).parameters, parameter), id);
}

ExperimentPtr makeSharedExperiment(Experiment experiment)
{
    return std::make_shared<const Experiment>(std::move(experiment));
}

Snapshot runUntil(const Experiment& experiment, double time)
{
    SimulationRunner runner(makeSharedExperiment(experiment));
    runner.advance(time);
    return runner.createSnapshot();
}

QStringList getFailedChecks(const Snapshot& snapshot)
{
    QStringList failures;
    for (const ModelCheck& check : snapshot.analysis.checks) {
        if (check.measured && !check.hasPassed())
            failures << QString::fromStdString(check.id) +
                            formatMismatch(*check.measured, check.expected, check.tolerance);
    }
    return failures;
}

const ModelCheck* findCheck(const Snapshot& snapshot, const std::string& id)
{
    const auto check = std::ranges::find(snapshot.analysis.checks, id, &ModelCheck::id);
    return check == snapshot.analysis.checks.end() ? nullptr : &*check;
}

QString captureErrorMessage(const std::function<void()>& operation)
{
    try {
        operation();
        return {};
    } catch (const Error& error) {
        return toQString(error.getMessage());
    }
}

QByteArray readFileBytes(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFileBytes(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

ProcessResult runProgram(const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(PROGRAM, arguments);
    const bool exitedNormally = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exitedNormally ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace impetus::test
