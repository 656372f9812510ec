#include "support/Experiments.h"
#include "support/Workbooks.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <sys/resource.h>

#include <csignal>

using namespace impetus;
using namespace impetus::test;

namespace {

ProcessResult runCommandLine(const QString& line)
{
    return runProgram(line.split(u' '));
}

ProcessResult runWithFileSizeLimit(const QString& line, rlim_t maxFileSize)
{
    rlimit original{};
    getrlimit(RLIMIT_FSIZE, &original);
    const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &original); });
    const rlimit limit{maxFileSize, original.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
    return runCommandLine(line);
}

ProcessResult runWithEnvironment(const QString& line, const std::map<const char*, QByteArray>& variables)
{
    std::map<const char*, QByteArray> originals;
    for (const auto& [name, value] : variables) {
        originals[name] = qgetenv(name);
        qputenv(name, value);
    }
    const auto restore = qScopeGuard([&] {
        for (const auto& [name, value] : originals)
            value.isEmpty() ? qunsetenv(name) : qputenv(name, value);
    });
    return runCommandLine(line);
}

} // namespace

class OutputFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        directory_.emplace();
        QDir::setCurrent(directory_->path());
    }

    void testWorkbookIsIndependentOfSystemLocale()
    {
        const QString command = "run stack --until 1 --every 0.1 --data a.xlsx";
        QCOMPARE(runCommandLine(command).exitCode, 0);
        const QByteArray expected = readWorkbookPart("a.xlsx", "xl/worksheets/sheet1.xml");
        QVERIFY(readElementTexts(expected, u"v").contains("0.1"));
        // A locale that is not installed would silently fall back to C, so real ones are compiled.
        for (const QString name : {"de_DE", "fr_FR"}) {
            QCOMPARE(QProcess::execute("localedef", {"-i", name, "-f", "UTF-8", "./" + name + ".UTF-8"}), 0);
            const QByteArray locale = name.toUtf8() + ".UTF-8";
            QCOMPARE(
                runWithEnvironment(command, {{"LOCPATH", QFile::encodeName(QDir::currentPath())}, {"LC_ALL", locale}})
                    .exitCode,
                0);
            QCOMPARE(readWorkbookPart("a.xlsx", "xl/worksheets/sheet1.xml"), expected);
        }
    }

    void testWorkbookIsCompleteOrNotWritten()
    {
        QSet<int> statuses;
        for (const rlim_t maxFileSize : {3'000, 20'000, 60'000, 140'000, 1'000'000}) {
            writeFileBytes("a.xlsx", "earlier");
            const ProcessResult result =
                runWithFileSizeLimit("run stack --until 3 --every 0.01 --data a.xlsx", maxFileSize);
            statuses << result.exitCode;
            if (result.exitCode == 0) {
                QCOMPARE(readElementTexts(readWorkbookPart("a.xlsx", "xl/worksheets/sheet1.xml"), u"row").size(), 302);
            } else {
                QVERIFY2(result.standardError.contains("temporary directory"), qPrintable(result.standardError));
                QCOMPARE(readFileBytes("a.xlsx"), "earlier");
            }
        }
        QCOMPARE(statuses, QSet({0, 1}));
        const ProcessResult result = runWithEnvironment("run stack --data b.xlsx", {{"TMPDIR", "a.xlsx"}});
        QVERIFY2(result.standardError.contains("a.xlsx cannot be used"), qPrintable(result.standardError));
    }

    void testFailedWriteKeepsEarlierFileAndNamesCause()
    {
        for (const QString option :
             {"--data=a.csv", "--save=a.json", "--scene=a.png", "--chart=energy=a.svg", "--report=a.pdf"}) {
            const QString name = option.section(u'=', -1);
            writeFileBytes(name, "earlier");
            const ProcessResult result = runWithFileSizeLimit("run stack " + option, 100);
            QCOMPARE(result.exitCode, 1);
            QVERIFY2(result.standardError.contains(name + " could not be written: File too large"),
                     qPrintable(result.standardError));
            QCOMPARE(readFileBytes(name), "earlier");
            QVERIFY(QFile::remove(name) && QDir().isEmpty());
        }
    }

    void testOutputNeverReplacesSourceOrAnotherOutput()
    {
        QCOMPARE(runCommandLine("run stack --save a.json").exitCode, 0);
        const QByteArray experiment = readFileBytes("a.json");
        QVERIFY(QFile::link("a.json", "link.csv") && QFile::link("link.csv", "chain.png"));
        QVERIFY(QFile::link("new.png", "dangling.png") && QFile::link(".", "here"));
        for (const char* line : {"run a.json --data link.csv", "run here/a.json --scene chain.png",
                                 "sweep a.json --vary height=1:2:2 --measure launch_speed --data here/link.csv",
                                 "run stack --scene dangling.png --chart energy=here/new.png"}) {
            QCOMPARE(runCommandLine(line).exitCode, 2);
            QCOMPARE(readFileBytes("a.json"), experiment);
        }
        QCOMPARE(runCommandLine("run a.json --set height=2 --save a.json").exitCode, 0);
        QCOMPARE(parseTestExperiment(readFileBytes("a.json")).scene.parameters.at("height"), 2.0);
    }

    void testMissingDirectoryIsReportedBeforeAnyOutput()
    {
        for (const char* line :
             {"run stack --data a.csv --report missing/a.pdf",
              "sweep stack --vary height=1:2:2 --measure launch_speed --data a.csv --chart missing/a.png"}) {
            const ProcessResult result = runCommandLine(line);
            QCOMPARE(result.exitCode, 1);
            QVERIFY2(result.standardError.contains("the directory missing does not exist"),
                     qPrintable(result.standardError));
            QVERIFY(QDir().isEmpty());
        }
    }

    void testControlCharactersGiveValidXml()
    {
        writeFileBytes("a.json", R"({"format": 1, "lab": "stack", "title": "t\u001b\ufffe",
                            "bodies": [{"mass": 1, "radius": 0.1, "name": "a\u0001\u0000\uffffb"}]})");
        const ProcessResult result =
            runCommandLine("run a.json --chart velocity=a.svg --scene b.svg --data a.xlsx --save b.json");
        QCOMPARE(result.exitCode, 0);
        QVERIFY(!result.standardOutput.contains('\x1b'));
        const QString expectedName = "a" + QString(3, QChar::ReplacementCharacter) + "b";
        for (const char* image : {"a.svg", "b.svg"})
            QVERIFY(readElementTexts(readFileBytes(image), u"text").join("").contains(expectedName));
        for (const char* sheet : {"xl/worksheets/sheet1.xml", "xl/worksheets/sheet3.xml"})
            QVERIFY(readElementTexts(readWorkbookPart("a.xlsx", sheet), u"t").join("").contains(expectedName));
        QVERIFY(parseTestExperiment(readFileBytes("b.json")) == parseTestExperiment(readFileBytes("a.json")));
    }

    void testTimeColumnHasNoRoundingNoise()
    {
        for (const QString until : {"1.8", "1.7999999999999998", "1800ms"}) {
            QCOMPARE(runCommandLine("run stack --every 600ms --data a.csv --until " + until).exitCode, 0);
            QList<QByteArray> times;
            for (const QByteArray& line : readFileBytes("a.csv").trimmed().split('\n').mid(1))
                times << line.split(',').front();
            QCOMPARE(times.join(' '), "0 0.6 1.2 1.8");
        }
    }

private:
    std::optional<QTemporaryDir> directory_;
};

IMPETUS_TEST(OutputFilesTest)
#include "OutputFilesTest.moc"
