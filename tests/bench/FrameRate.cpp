#include "bench/Bench.h"

#include <QApplication>

#include <ctime>
#include <print>

namespace impetus::test {

namespace {

class PaintCounter : public QObject {
public:
    int paintCount = 0;
    double maxFrameInterval = 0;

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::Paint) {
            maxFrameInterval = paintCount++ > 0 ? std::max(maxFrameInterval, getElapsedSeconds(lastPaintTime_)) : 0;
            lastPaintTime_ = Clock::now();
        }
        return false;
    }

private:
    Clock::time_point lastPaintTime_;
};

void measureFrameRate(const QString& source, bool perspective)
{
    MainWindowFixture fixture(source, {1920, 1080});
    fixture.triggerAction("bestQuality");
    if (perspective)
        fixture.triggerAction("cube");
    QTest::qWait(100);
    PaintCounter counter;
    fixture.findObject<SceneView>()->viewport()->installEventFilter(&counter);

    // The longest interval between `probeTimer` timeouts estimates the worst-case input latency.
    double maxEventLatency = 0;
    Clock::time_point lastProbeTime = Clock::now();
    QTimer probeTimer;
    probeTimer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&probeTimer, &QTimer::timeout, [&] {
        maxEventLatency = std::max(maxEventLatency, getElapsedSeconds(std::exchange(lastProbeTime, Clock::now())));
    });
    probeTimer.start(4);
    QEventLoop loop;
    QTimer::singleShot(std::chrono::seconds(4), &loop, &QEventLoop::quit);
    const Clock::time_point start = Clock::now();
    const std::clock_t cpuAtStart = std::clock();
    fixture.clickButton("play");
    QObject::connect(&fixture.getPlaybackController(), &PlaybackController::playingChanged, &loop, &QEventLoop::quit);
    loop.exec();

    const double seconds = getElapsedSeconds(start);
    std::println("{:<28} {} {:9.1f} {:12.1f} {:12.1f} {:12.1f} {:9.2f}",
                 qPrintable(source.endsWith(".json") ? source.section(u'/', -1) : source), perspective ? "3D" : "2D",
                 counter.paintCount / seconds, 1e3 * counter.maxFrameInterval, 1e3 * maxEventLatency,
                 1e3 * (std::clock() - cpuAtStart) / CLOCKS_PER_SEC / counter.paintCount,
                 fixture.getPlaybackController().getTime() / seconds /
                     fixture.getSession().getExperiment().playbackRate);
}

} // namespace

void benchmarkFrameRate(QStringList sources)
{
    const bool useAllSources = sources.isEmpty();
    if (useAllSources || sources == QStringList{"large"})
        sources = {
            writeGasFile(10'000), writeGasFile(100'000), writeGalaxyFile(100'000),
            writeSceneFile(
                "pile-2000", "box",
                R"("count": 2000, "size": 0.1, "width": 24, "height": 14, "restitution": 0.4, "wall_restitution": 0.4, "friction": 0.2)")};
    for (const Lab* lab : useAllSources ? getAllLabs() : Labs()) {
        for (const Preset& entry : listLabPresets(*lab))
            sources << QString::fromStdString(lab->id + '/' + entry.id);
    }
    std::println("{:<31} {:>9} {:>12} {:>12} {:>12} {:>9}", "", "frames/s", "longest, ms", "waits, ms", "CPU ms/frame",
                 "speed");
    for (const QString& source : std::as_const(sources)) {
        measureFrameRate(source, false);
        if (loadTestExperiment(source).lab->has3d)
            measureFrameRate(source, true);
    }
}

} // namespace impetus::test
