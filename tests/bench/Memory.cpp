#include "bench/Bench.h"

#include <QEventLoop>
#include <QFile>
#include <QTimer>

#include <ctime>
#include <print>

namespace impetus::test {

namespace {

double readResidentMegabytes()
{
    const QByteArray status = readFileBytes("/proc/self/status");
    return status.mid(status.indexOf("VmRSS:") + 6).simplified().split(' ').front().toDouble() * 1024 / 1e6;
}

void runEventLoop(double seconds)
{
    QEventLoop loop;
    QTimer::singleShot(static_cast<int>(1000 * seconds), &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace

void benchmarkMemory(const QString& source, double minutes)
{
    constexpr int sampleCount = 12;
    MainWindowFixture fixture(source, {1920, 1080});
    runEventLoop(1);
    std::print("{}: {:.0f} MB at the start; then, every {:g} minutes:", qPrintable(source), readResidentMegabytes(),
               minutes / sampleCount);
    for (int sampleIndex = 0; sampleIndex < sampleCount; ++sampleIndex) {
        fixture.getPlaybackController().setPlaying(true);
        runEventLoop(60 * minutes / sampleCount);
        std::print(" {:.0f}", readResidentMegabytes());
    }
    fixture.getPlaybackController().setPlaying(false);
    runEventLoop(1);
    const std::clock_t cpuAtStart = std::clock();
    runEventLoop(5);
    std::println("\nPaused for 5 s, it took {:.1f} ms of processor time.",
                 1e3 * (std::clock() - cpuAtStart) / CLOCKS_PER_SEC);
}

} // namespace impetus::test
