#include "bench/Bench.h"
#include "gui/charts/ChartView.h"
#include "gui/scene/SceneView.h"
#include "io/ExperimentFile.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QSlider>
#include <QTabWidget>

#include <print>

namespace impetus::test {

namespace {

/// Latencies in milliseconds, with one row per operation and one column per input size.
class LatencyTable {
public:
    void measureOperation(const QString& name, const std::function<void()>& operation)
    {
        const Clock::time_point start = Clock::now();
        operation();
        if (!names_.contains(name))
            names_ << name;
        cells_[name] += QString::asprintf(" %9.0f", 1e3 * getElapsedSeconds(start));
    }

    void measureCommand(const QString& name, const QString& arguments)
    {
        measureOperation(name, [&] {
            if (const ProcessResult result = runProgram(arguments.split(u' ')); result.exitCode != 0)
                qFatal("%s", qPrintable(result.standardError));
        });
    }

    void printRows(const char* heading)
    {
        std::println("\n{}", heading);
        for (const QString& name : std::exchange(names_, {}))
            std::println("  {:<52}{}", qPrintable(name), qPrintable(cells_.take(name)));
    }

private:
    QStringList names_;
    QMap<QString, QString> cells_;
};

void measureExports(LatencyTable& table, MainWindowFixture& fixture)
{
    const DialogHandler acceptDialog = [](QDialog* dialog) { dialog->accept(); };
    for (const char* extension : {"png", "svg", "pdf"}) {
        for (const QWidget* owner :
             {fixture.findObject<SceneView>()->parentWidget(), static_cast<QWidget*>(fixture.showChart("energy"))}) {
            const QString targetName = owner->objectName().isEmpty() ? "scene" : "chart";
            table.measureOperation("export the " + targetName + " as " + extension, [&] {
                runWithDialogHandlers({chooseFile(fixture.getFilePath(targetName + u'.' + extension))},
                                      [&] { owner->findChild<QAction*>(extension)->trigger(); });
            });
        }
    }
    table.measureOperation("export all charts", [&] {
        runWithDialogHandlers({chooseFile(fixture.getFilePath(""))}, [&] { fixture.triggerAction("exportCharts"); });
    });
    table.measureOperation("export a report", [&] {
        runWithDialogHandlers({chooseFile(fixture.getFilePath("report.pdf"))},
                              [&] { fixture.triggerAction("exportReport"); });
    });
    table.measureOperation("export the data of 1 s", [&] {
        runWithDialogHandlers({acceptDialog, chooseFile(fixture.getFilePath("data.csv"))},
                              [&] { fixture.triggerAction("exportData"); });
    });
}

void measureGuiActions(LatencyTable& table, const QString& file)
{
    MainWindowFixture fixture("box", {1920, 1080});
    const auto measureUntilRepainted = [&](const QString& name, const std::function<void()>& action) {
        table.measureOperation(name, [&] {
            action();
            while (!fixture.getPlaybackController().isIdle())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            fixture.window.repaint();
        });
    };
    measureUntilRepainted("open", [&] { fixture.window.openFile(file); });
    measureUntilRepainted("save", [&] { fixture.triggerAction("save"); });
    table.measureOperation("move a slider by a notch, until the controls answer",
                           [&] { fixture.getSlider("wall_restitution")->triggerAction(QSlider::SliderSingleStepSub); });
    measureUntilRepainted("and from then until the new start is drawn", [] {});
    measureUntilRepainted("undo", [&] { fixture.triggerAction("undo"); });
    measureUntilRepainted("seek 1 s ahead", [&] { fixture.getSession().pauseAtTime(1); });
    measureUntilRepainted("seek back to 0.5 s", [&] { fixture.getSession().pauseAtTime(0.5); });
    measureExports(table, fixture);
    fixture.triggerAction("sweep");

    fixture.selectItem("sweptProperty", "Gravity");
    fixture.selectItem("measure", "Pressure on the walls");
    fixture.findObject<QLineEdit>("runCount")->setText("4");
    measureUntilRepainted("sweep 4 runs of 1 s", [&] {
        fixture.clickButton("start");
        while (fixture.findObject<QAbstractButton>("start")->text() != u"Sweep")
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    });
    measureUntilRepainted("move a slider during the run",
                          [&] { fixture.getSlider("gravity")->triggerAction(QSlider::SliderSingleStepAdd); });
    fixture.triggerAction("undo");
    measureUntilRepainted("switch to a new tab", [&] { fixture.findObject<QTabWidget>("labs")->setCurrentIndex(4); });
    measureUntilRepainted("switch back", [&] { fixture.findObject<QTabWidget>("labs")->setCurrentIndex(2); });
    measureUntilRepainted("switch to a preset", [&] {
        fixture.window.openPreset(fixture.getSession().getLab(), listLabPresets(fixture.getSession().getLab()).front());
    });
}

void measureCliCommands(LatencyTable& table, const QString& file, const QString& outputPrefix)
{
    const QString runCommand = "run " + file;
    table.measureCommand("open", runCommand + " --until 0");
    table.measureCommand("open and save", runCommand + " --until 0 --save " + outputPrefix + ".json");
    table.measureCommand("run 1 s", runCommand);
    for (const char* option : {"--json", "--data @.csv", "--data @.xlsx", "--chart energy=@.png", "--scene @.png",
                               "--scene @.svg", "--scene @.pdf", "--report @.pdf"})
        table.measureCommand(QString("run 1 s with ") + QString(option).remove(u'@'),
                             runCommand + u' ' + QString(option).replace(u'@', outputPrefix));
    table.measureCommand("sweep 4 runs of 1 s", "sweep " + file + " --vary gravity=0:30:4 --measure pressure");
}

/// Writes an experiment with `count` explicit bodies and returns its path. `createBody` maps an index to a body.
QString writeBodyListFile(const char* lab, const Parameters& parameters, int count,
                          const std::function<BodyState(int)>& createBody)
{
    std::vector<BodyState> bodies;
    bodies.reserve(count);
    for (int i = 0; i < count; ++i)
        bodies.push_back(createBody(i));
    QString path = writeSceneFile("large", lab, {});
    saveExperiment(path, {makeTestExperiment(lab, parameters, bodies)});
    return path;
}

void measureStressCases(LatencyTable& table, int scale, const QString& outputPrefix)
{
    TestRandom random(scale);
    const int count = 5000 * scale;
    const int columnCount = static_cast<int>(std::sqrt(count)) + 1;
    const auto getLatticePosition = [&](int i) {
        const std::div_t cell = std::div(i, columnCount);
        return Vec2{cell.rem + 0.5, cell.quot + 0.5};
    };
    const auto generateVelocity = [&] { return Vec2{random.generateUniform(-2, 2), random.generateUniform(-2, 2)}; };
    const auto makeBoxParameters = [](double side) {
        return Parameters{{"gravity", 0}, {"width", side}, {"height", side}};
    };
    const auto formatSetOption = [&](const char* key, double value) {
        return QString(" --set %1=%2").arg(key).arg(value);
    };

    table.measureCommand("a table of 100,000 rows as CSV",
                         QString("run stack --until %1 --every 0.001 --data ").arg(100 * scale) + outputPrefix +
                             ".csv");
    table.measureCommand("the same as a workbook",
                         QString("run stack --until %1 --every 0.001 --data ").arg(100 * scale) + outputPrefix +
                             ".xlsx");
    table.measureCommand("a sweep of 1,000 runs",
                         QString("sweep stack --vary height=0.5:2:%1 --measure launch_speed").arg(1000 * scale));
    table.measureCommand("2 soft balls in a stack, 2.5 s",
                         "run stack/real-rubber --set mass_ratio=0.8" + formatSetOption("count", 2 * scale));
    table.measureCommand("3 steel balls in a cradle, 3 s",
                         "run cradle/real-steel" + formatSetOption("count", 3 * scale));
    table.measureCommand("200 balls in wind and water, 5 s", "run forces/gust --until 5" +
                                                                 formatSetOption("width", 10 * scale) +
                                                                 formatSetOption("count", 200 * scale));
    table.measureCommand("150 planetesimals that merge, 30 years",
                         "run gravity/planets-form" + formatSetOption("count", 150 * scale));
    table.measureCommand("a dense gas of 5,000, 2 s",
                         "run --until 2 " + writeBodyListFile("box", makeBoxParameters(columnCount), count, [&](int i) {
                             return makeTestBall(1, 0.47, getLatticePosition(i), generateVelocity());
                         }));
    table.measureCommand(
        "a gas of 5,000 with radii from 1 to 50, 10 s",
        "run --until 10 " + writeBodyListFile("box", makeBoxParameters(columnCount), count, [&](int i) {
            return makeTestBall(1, random.generateLogUniform(0.01, 0.5), getLatticePosition(i), generateVelocity());
        }));
    table.measureCommand("a cloud of 5,000 in a vast box, 10 s",
                         "run --until 10 " + writeBodyListFile("box", makeBoxParameters(1e5), count, [&](int i) {
                             return makeTestBall(1, 0.25, Vec2{5e4, 5e4} + getLatticePosition(i), generateVelocity());
                         }));
    const Parameters fixedStepParameters{{"G", 1}, {"softening", 0.5}, {"time_step", 0.01}};
    table.measureCommand("a cluster of 5,000 with far outliers, 100 steps",
                         "run --until 1 " + writeBodyListFile("gravity", fixedStepParameters, count, [&](int i) {
                             return makeTestBall(1, 0.01, (i < 10 ? 1e9 : 1) * getLatticePosition(i));
                         }));
    table.measureCommand("5,000 bodies that merge, 100 steps",
                         "run --until 1 --set collisions=merge " +
                             writeBodyListFile("gravity", fixedStepParameters, count, [&](int i) {
                                 return makeTestBall(1, 0.1, getLatticePosition(i), generateVelocity());
                             }));
}

} // namespace

void benchmarkLatency()
{
    const QTemporaryDir temporaryDirectory;
    const QString outputPrefix = temporaryDirectory.filePath("out");
    QStringList files;
    for (const int count : {1000, 10'000, 100'000}) {
        Experiment gas = loadTestExperiment(writeGasFile(count));
        gas.duration = 1;
        saveExperiment(files.emplace_back(temporaryDirectory.filePath(QString("%1.json").arg(count))), {gas});
    }
    LatencyTable table;
    for (const QString& file : std::as_const(files))
        measureGuiActions(table, file);
    table.printRows("The window, with a listed gas of 1,000, 10,000 and 100,000 balls (ms)");
    for (const QString& file : std::as_const(files))
        measureCliCommands(table, file, outputPrefix);
    table.printRows("The command line, with the same (ms)");
    for (const int scale : {1, 10})
        measureStressCases(table, scale, outputPrefix);
    table.printRows("Hard cases through the command line: as named, and ten times the size (ms)");
}

} // namespace impetus::test
