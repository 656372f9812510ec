#include "bench/Bench.h"
#include "io/Languages.h"

#include <QApplication>

namespace impetus::test {

double getElapsedSeconds(Clock::time_point start)
{
    return std::chrono::duration<double>(Clock::now() - start).count();
}

QString writeSceneFile(const QString& name, const QString& lab, const QString& parameters, const QString& extraMembers)
{
    static const QTemporaryDir directory;
    writeFileBytes(
        directory.filePath(name + ".json"),
        QString(R"({"format": 1, "lab": "%1", "parameters": {%2}%3})").arg(lab, parameters, extraMembers).toUtf8());
    return directory.filePath(name + ".json");
}

QString writeGasFile(int count)
{
    return writeSceneFile(QString("gas-%1").arg(count), "box",
                          QString(R"("gravity": 0, "count": %1, "size": 0.1, "width": %2, "height": %3)")
                              .arg(count)
                              .arg(0.5 * std::sqrt(count))
                              .arg(0.32 * std::sqrt(count)));
}

QString writeGalaxyFile(int count)
{
    return writeSceneFile(
        QString("galaxy-%1").arg(count), "gravity",
        QString(R"("layout": "galaxy", "count": %1, "G": 1, "total_mass": 1, "size": 1, "softening": 0.03)")
            .arg(count));
}

} // namespace impetus::test

int main(int argc, char** argv)
try {
    using namespace impetus::test;
    const QApplication application(argc, argv);
    impetus::installLanguage(QLocale::system());
    const QStringList arguments = QApplication::arguments().mid(2);
    const QString benchmarkName = QApplication::arguments().value(1);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    if (benchmarkName == u"frames")
        benchmarkFrameRate(arguments);
    else if (benchmarkName == u"seeks")
        benchmarkSeekTime();
    else if (benchmarkName == u"waits")
        benchmarkLatency();
    else if (benchmarkName == u"memory")
        benchmarkMemory(arguments.value(1, "box/gas"), arguments.value(0, "2").toDouble());
    else
        qFatal("Usage: impetus_bench frames [SOURCE]... | seeks | waits | memory [MINUTES [SOURCE]]");
} catch (const std::exception& error) {
    qFatal("The benchmark failed: %s", error.what());
}
