#include "io/ExperimentFile.h"

#include "io/SaveFile.h"
#include "model/ExperimentEdits.h"
#include "support/Experiments.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace impetus;
using namespace impetus::test;

namespace {

QByteArray makeValidFile()
{
    return R"({
  "format": 1,
  "lab": "stack",
  "title": "Größe",
  "parameters": {"height": 2.5, "contact": "instant"},
  "bodies": [{"mass": 2, "radius": 0.1, "color": "#0a0b0c"}, {"mass": 0.5, "radius": 0.05}]
})";
}

QByteArray encodeValidFile(QStringConverter::Encoding encoding)
{
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString::fromUtf8(makeValidFile()));
}

} // namespace

class ExperimentFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testValidFileIsParsed()
    {
        const Experiment experiment = parseTestExperiment(makeValidFile());
        QCOMPARE(experiment.title, "Größe");
        QCOMPARE(experiment.scene.parameters.at("height"), 2.5);
        QCOMPARE(experiment.scene.parameters.at("gravity"), 9.81);
        QCOMPARE(experiment.scene.parameters.at("mass_ratio"), 0.25);
        QCOMPARE(experiment.scene.bodies[1].mass, 0.5);
        QCOMPARE(experiment.getBodyColor(BodyId{0}), 0x0A0B0CU);
    }

    void testEncodingAndSyntaxVariantsParseEqually_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("UTF-8 mark") << encodeValidFile(QStringConverter::Utf8);
        QTest::newRow("UTF-16LE") << encodeValidFile(QStringConverter::Utf16LE);
        QTest::newRow("UTF-16BE") << encodeValidFile(QStringConverter::Utf16BE);
        QTest::newRow("CRLF") << makeValidFile().replace("\n", "\r\n");
        QTest::newRow("CR") << makeValidFile().replace("\n", "\r");
        QTest::newRow("sorted keys") << QJsonDocument::fromJson(makeValidFile()).toJson();
        QTest::newRow("case") << makeValidFile()
                                     .replace("stack", "STACK")
                                     .replace("mass", "Mass")
                                     .replace("format", "Format")
                                     .replace("instant", "Instant");
        QTest::newRow("quoted") << makeValidFile().replace("2.5", "\"2,5\"").replace(": 1,", ": \"1\",");
        QTest::newRow("unit") << makeValidFile().replace("2.5", "\"250 cm\"");
    }
    void testEncodingAndSyntaxVariantsParseEqually()
    {
        QFETCH(QByteArray, bytes);
        QVERIFY(parseTestExperiment(bytes) == parseTestExperiment(makeValidFile()));
    }

    void testInvalidFileIsRejectedWithLocationAndCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expectedMessage");
        const auto addRow = [](const char* from, const char* to, const char* expectedMessage) {
            QTest::newRow(expectedMessage) << makeValidFile().replace(from, to) << expectedMessage;
        };
        addRow("\"stack\",", "\"stack\"", "line 4, column 3");
        addRow("height", "heigth", "parameters: “heigth” is not known. The nearest is “height”");
        addRow("stack", "stuck", "lab: “stuck” is not known. The nearest is “stack”");
        addRow("instant", "herz", "parameters.contact: “herz” is not known. The nearest is “hertz”");
        addRow("2.5", "-1", "parameters.height: −1 m is out of range. It must be from 0 to 1000 m");
        addRow("2.5", "\"2,500\"", "could mean two numbers");
        addRow("2.5", "null", "height: This must be a number");
        addRow("2.5", "true", "parameters.height: This must be a number");
        addRow("\"mass\": 0.5, ", "", "bodies.1.mass: This is missing");
        addRow("#0a0b0c", "red", "bodies.0.color");
        addRow("\"format\": 1,", "\"format\": 3, \"novelty\": 1,", "needs a newer Impetus");
        addRow("\"format\": 1,", "", "format: This is missing");
        addRow("2.5", "2.5, \"height\": 3", "“height” is given twice");
        addRow("2.5", "2.5, \"Height\": 3", "parameters: “height” is given twice");
        addRow("\"title\"", R"("interventions": [{"time": 1, "parameters": {"gap": 1}}], "title")",
               "does not support this edit during a run");
        addRow("Größe", R"(C:\data)", "line 4, column 16: This is not valid JSON. A backslash in text must be doubled");
        addRow("Größe", R"(C:\users)", "backslash");
        addRow("\"stack\"", "“stack”", "line 3, column 10: This is not valid JSON. Text must be in straight double");
        addRow("\"stack\"", "\"stack”", "not in typographic");
        addRow("\"lab\"", "„lab“", "straight double");
        addRow("\"stack\"", "'stack'", "single ones");
        addRow("\"stack\",", "\"stack\", // the lab", "line 3, column 19: This is not valid JSON. Comments are not");
        addRow("\"Größe\",", "\"“Größe”\", /* \"old\" */", "Comments");
        addRow("\"Größe\"", "\"Größe", "closing quotation mark is missing");
        addRow("\"instant\"", "\"instant\",", "must not follow the last item");
        addRow("2.5", "2,5", "decimal comma");
        addRow("2.5", "1e999", "“1e999” is too large");
        addRow("\"lab\"", "lab", "“l” (U+006C) is not expected");
        addRow("\n}", "", "ends before all brackets are closed");
        QTest::newRow("long list") << "{\"bodies\": [" + QByteArray("0,").repeated(200'000) + "0]}"
                                   << "bodies: There are more than 200000";
        QTest::newRow("Latin-1") << QString::fromUtf8(makeValidFile()).toLatin1() << "UTF-8";
        QTest::newRow("empty") << QByteArray(" \n") << "empty";
        QTest::newRow("list") << QByteArray("[]") << "must be an object";
        QTest::newRow("nested") << QByteArray(50'000, '[') << "nesting depth exceeds the maximum of 64";
        QTest::newRow("no bodies") << QByteArray(R"({"format": 1, "lab": "stack", "bodies": []})") << "from 1 to 30";
    }
    void testInvalidFileIsRejectedWithLocationAndCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expectedMessage);
        const QString errorMessage = captureErrorMessage([&] { parseTestExperiment(bytes); });
        QVERIFY2(errorMessage.contains(expectedMessage), qPrintable(errorMessage));
    }

    void testCorruptFileIsRejectedOrPassesChecks()
    {
        TestRandom random(5);
        int rejectedCount = 0;
        for (int i = 0; i < 3000; ++i) {
            QByteArray bytes = makeValidFile();
            bytes[random.generateIndex(static_cast<int>(bytes.size()))] = static_cast<char>(random.generateIndex(128));
            bytes.truncate(i % 10 == 0 ? random.generateIndex(200) : bytes.size());
            rejectedCount += captureErrorMessage([&] {
                                 QCOMPARE(getFailedChecks(runUntil(parseTestExperiment(bytes), 1)), QStringList());
                             }).isEmpty()
                                 ? 0
                                 : 1;
        }
        QVERIFY(rejectedCount > 2000 && rejectedCount < 3000);
    }

    void testOversizedFileIsRejected()
    {
        const QTemporaryDir directory;
        QFile file(directory.filePath("huge.json"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize((64 << 20) + 1));
        QVERIFY(captureErrorMessage([&] {
                    readExperiment(file.fileName(), getAllLabs());
                }).contains("huge.json: It is larger than the limit of 64 MiB"));
    }

    void testEditsRoundTripAndReplay()
    {
        Experiment experiment =
            copyWithAppearance(parseTestExperiment(makeValidFile()), BodyId{1}, {"a \"b\"\n\\ <c> 球", 0xFF00FF});
        experiment = copyWithTimedEdit(experiment, 0.1 + 0.2, SetParameter{"gravity", 1.0 / 3});
        const Experiment reloaded = parseTestExperiment(QByteArray::fromStdString(serialiseDocument({experiment})));
        QVERIFY(reloaded == experiment);
        QCOMPARE(runUntil(reloaded, 1).parameters.at("gravity"), 1.0 / 3);
    }

    void testInterruptedSaveKeepsPreviousFile()
    {
        const QTemporaryDir directory;
        const QString path = directory.filePath("work.json");
        writeFileBytes(path, "earlier");
        const auto writePartiallyAndThrow = [](const ByteSink& sink) {
            sink(std::string(100'000, 'x'));
            throw RunError(Text("stopped"));
        };
        QCOMPARE(captureErrorMessage([&] { saveFile(path, writePartiallyAndThrow); }), "stopped");
        QCOMPARE(readFileBytes(path), "earlier");
        QCOMPARE(QDir(directory.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"work.json"});
    }
};

IMPETUS_TEST(ExperimentFileTest)
#include "ExperimentFileTest.moc"
