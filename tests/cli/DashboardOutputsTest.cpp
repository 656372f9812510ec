#include "support/MainWindowFixture.h"
#include "support/Workbooks.h"

#include <QApplication>
#include <QFileDialog>
#include <QImageReader>
#include <QJsonArray>
#include <QProcess>
#include <QProgressDialog>

using namespace impetus;
using namespace impetus::test;

namespace {

/// Decodes frame `index` of an animation with Pillow, an independent reader.
QImage decodeAnimationFrame(const QString& path, int index)
{
    QProcess process;
    process.start("/usr/bin/python3",
                  {"-c",
                   "import sys; from PIL import Image; image = Image.open(sys.argv[1]);"
                   "image.seek(int(sys.argv[2])); image.convert('RGB').save(sys.stdout.buffer, 'PPM')",
                   path, QString::number(index)});
    process.waitForFinished();
    return QImage::fromData(process.readAllStandardOutput());
}

/// The mean position of the strongly blue pixels.
QPointF findBlueCentroid(const QImage& image)
{
    QPointF sum;
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (const QRgb pixel = image.pixel(x, y); qBlue(pixel) - qRed(pixel) > 100) {
                sum += QPointF(x, y);
                ++count;
            }
        }
    }
    return sum / std::max(1, count);
}

} // namespace

class DashboardOutputsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testAnimationShowsUniformMotion()
    {
        const QTemporaryDir directory;
        const QString source = directory.filePath("ball.json");
        writeFileBytes(source, R"({"format": 2, "lab": "box", "duration": 2, "layers": [], "parameters": {"gravity": 0},
            "bodies": [{"mass": 1, "radius": 0.1, "x": 0.5, "y": 0.5, "vx": 1.5, "vy": 0.75}]})");
        for (const char* name : {"a.gif", "a.png"}) {
            const QString path = directory.filePath(name);
            QCOMPARE(runProgram({"run", source, "--animation", path}).exitCode, 0);
            const QPointF first = findBlueCentroid(decodeAnimationFrame(path, 0));
            const QPointF travel = findBlueCentroid(decodeAnimationFrame(path, 50)) - first; // 25 frames a second
            QVERIFY2(travel.x() > 500, name);
            COMPARE_NEAR(travel.y() / travel.x(), -0.5, 0.005);
            COMPARE_NEAR(QLineF(findBlueCentroid(decodeAnimationFrame(path, 10)), first + travel / 5).length(), 0, 1.5);
            QCOMPARE(QImage(path).size(), QSize(1280, 720));
        }
        QCOMPARE(QImageReader(directory.filePath("a.gif")).imageCount(), 51);
        QCOMPARE(runProgram({"run", source, "--animation", directory.filePath("a.mp4")}).exitCode, 2);
    }

    void testCancelledAnimationKeepsTheEarlierFile()
    {
        MainWindowFixture fixture("gravity/galaxy");
        const QString path = fixture.getFilePath("out/a.gif");
        QVERIFY(QDir().mkpath(fixture.getFilePath("out")));
        writeFileBytes(path, "earlier");
        QTimer cancelTimer;
        connect(&cancelTimer, &QTimer::timeout, [] {
            if (auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
                dialog && dialog->value() > 0)
                dialog->findChild<QAbstractButton*>()->click();
        });
        cancelTimer.start(20);
        const DialogHandler overwriteFile = [&](QDialog* dialog) {
            qobject_cast<QFileDialog*>(dialog)->setOption(QFileDialog::DontConfirmOverwrite);
            chooseFile(path)(dialog);
        };
        runWithDialogHandlers({overwriteFile}, [&] { fixture.triggerAction("exportAnimation"); });
        QCOMPARE(readFileBytes(path), "earlier");
        QCOMPARE(QDir(fixture.getFilePath("out")).entryList(QDir::Files | QDir::Hidden), QStringList("a.gif"));
    }

    void testChartReportAndWorkbookUseTheDashboard()
    {
        const QTemporaryDir directory;
        const auto getPath = [&](const char* name) { return directory.filePath(name); };
        QCOMPARE(runProgram({"run", "box/head-on", "--chart", getPath("first.svg"), "--chart",
                             "ball_energy=" + getPath("named.svg"), "--chart", "bodies.0.x=" + getPath("x.svg"),
                             "--report", getPath("report.pdf"), "--data", getPath("data.xlsx")})
                     .exitCode,
                 0);
        QVERIFY(
            readElementTexts(readFileBytes(getPath("first.svg")), u"text").contains("Velocities and total momentum"));
        QVERIFY(readElementTexts(readFileBytes(getPath("named.svg")), u"text").contains("Kinetic energy"));
        const QString report = readPdfText(getPath("report.pdf"));
        for (const char* text : {"How do two balls share the momentum", "Velocities and total momentum", "1.200 kg·m/s",
                                 "Velocity of Ball 1 1.2 m/s"})
            QVERIFY2(report.contains(text), text);
        QVERIFY(!report.contains("x of Ball 1 (m)"));

        // Columns D and H are the two vx, and O is the momentum.
        const auto listReferences = [&](const char* part) {
            return readElementTexts(readWorkbookPart(getPath("data.xlsx"), part), u"f").filter("$2:").join(u' ');
        };
        QCOMPARE(listReferences("xl/charts/chart1.xml"),
                 "Data!$A$2:$A$302 Data!$D$2:$D$302 Data!$A$2:$A$302 Data!$H$2:$H$302");
        QCOMPARE(listReferences("xl/charts/chart2.xml"), "Data!$A$2:$A$302 Data!$O$2:$O$302");
        const QStringList settings =
            readElementTexts(readWorkbookPart(getPath("data.xlsx"), "xl/worksheets/sheet3.xml"), u"v");
        for (const auto& [cell, expected] : std::views::zip(settings.last(4), std::array{-0.6, 0.6, 1.2, 0.72}))
            COMPARE_NEAR(cell.toDouble(), expected, 1e-12);
    }

    void testTextureKeepsItsColourInAPdf()
    {
        const QTemporaryDir directory;
        QCOMPARE(runProgram({"run", "gravity/newtons-cannon", "--until", "0", "--scene", directory.filePath("a.pdf")})
                     .exitCode,
                 0);
        QCOMPARE(QProcess::execute("pdftoppm",
                                   {"-png", "-singlefile", directory.filePath("a.pdf"), directory.filePath("a")}),
                 0);
        const QImage page(directory.filePath("a.png"));
        const auto isLand = [&](int x) {
            const QColor color = page.pixelColor(x, page.height() / 2);
            return color.green() > std::max(color.red(), color.blue()) + 30;
        };
        QVERIFY(std::ranges::count_if(std::views::iota(0, page.width()), isLand) > 20);
    }

    void testSweepDefaultsToTheFirstSliderAndReadout()
    {
        const QJsonArray rows = runProgram({"sweep", "box/lossy-ball", "--json"}).parseJson().array();
        QCOMPARE(rows.size(), 21);
        COMPARE_NEAR(rows[10]["measured"].toDouble(), 2 * square(0.5), 1e-9); // e² times the drop
        const QJsonArray heights =
            runProgram({"sweep", "box/lossy-ball", "--vary", "bodies.0.altitude", "--json"}).parseJson().array();
        COMPARE_NEAR(heights.last()["measured"].toDouble(), 0.64 * 2.2, 1e-9);
        QCOMPARE(runProgram({"sweep", "cradle/three-balls", "--json"}).parseJson().array().size(),
                 5); // 1 to 5 lifted balls
    }

    void testUsersLabelIsNoFormulaInATable()
    {
        const QTemporaryDir directory;
        writeFileBytes(directory.filePath("a.json"),
                       R"({"format": 2, "lab": "stack", "controls": [{"property": "height", "label": "=1+1"}]})");
        QCOMPARE(runProgram({"sweep", directory.filePath("a.json"), "--data", directory.filePath("a.csv")}).exitCode,
                 0);
        QVERIFY(readFileBytes(directory.filePath("a.csv")).startsWith("\xEF\xBB\xBF'=1+1 (m),"));
    }
};

IMPETUS_TEST(DashboardOutputsTest)
#include "DashboardOutputsTest.moc"
