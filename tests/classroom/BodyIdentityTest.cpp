#include "io/MessageFormatter.h"
#include "model/IdLookup.h"
#include "model/PropertyPath.h"
#include "support/MainWindowFixture.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLineEdit>

using namespace impetus;
using namespace impetus::test;

namespace {

/// Three balls that move upwards at 1, 2 and 3 m/s, and a question about the second.
constexpr const char* lessonJson =
    R"({"format": 1, "lab": "box", "parameters": {"gravity": 0, "width": 10, "height": 10}, "bodies": [
    {"mass": 1, "radius": 0.2, "x": 2, "y": 1, "vy": 1}, {"name": "Blue", "mass": 5, "radius": 0.2, "x": 4, "y": 1, "vy": 2},
    {"mass": 9, "radius": 0.2, "x": 6, "y": 1, "vy": 3}],
    "lesson": [{"text": "Mass {bodies.1.mass}", "until": 0.1, "number": {"reading": "bodies.1.vy"}}]})";

void deleteBody(MainWindowFixture& fixture, int index)
{
    Session& session = fixture.getSession();
    session.getDocument().selectBodies({session.getExperiment().getBodyId(index)});
    fixture.waitUntilIdle();
    session.removeBody();
    fixture.waitUntilIdle();
}

} // namespace

class BodyIdentityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { writeFileBytes(getLessonPath(), lessonJson); }

    void testQuestionFollowsItsBodyWhenThePupilDeletesAnother()
    {
        MainWindowFixture fixture(getLessonPath());
        deleteBody(fixture, 0);
        LessonController& lesson = fixture.getSession().getLessonController();
        QCOMPARE(lesson.expandStepText(lesson.getStep()->text).simplified(), "Mass 5 kg");
        fixture.submitAnswer("2");
        QVERIFY(lesson.getRevealedGradingResult().value().isCorrect);
    }

    void testQuestionFollowsItsBodyWhenTheAuthorDeletesAnother()
    {
        MainWindowFixture fixture(getLessonPath());
        Document& document = fixture.getSession().getDocument();
        document.setCurrentStep(0, true);
        deleteBody(fixture, 1);
        QVERIFY2(fixture.getErrorMessage().contains("refers to Blue"), qPrintable(fixture.getErrorMessage()));
        QCOMPARE(document.getExperiment()->getBodyCount(), 3);

        deleteBody(fixture, 0);
        const QJsonDocument saved =
            QJsonDocument::fromJson(QByteArray::fromStdString(serialiseDocument(document.getContent())));
        QCOMPARE(saved["bodies"][0]["name"].toString(), "Blue");
        QCOMPARE(saved["lesson"][0]["number"]["reading"].toString(), "bodies.0.vy");
        QCOMPARE(saved["lesson"][0]["text"].toString(), "Mass {bodies.0.mass}");
    }

    void testQuestionIgnoresNewBodyAndAcceptsRegeneratedOne()
    {
        MainWindowFixture fixture(getLessonPath());
        Session& session = fixture.getSession();
        const auto getText = [&] {
            return session.getLessonController().expandStepText("{bodies.2.mass}").simplified();
        };
        deleteBody(fixture, 2);
        session.addBody(Vec2{8, 8});
        QVERIFY2(getText().startsWith(u'{'), qPrintable(getText()));
        deleteBody(fixture, 0);
        session.submitEdits({SetParameter{"count", 3}, SetParameter{"mass", 7}}, {});
        fixture.confirmReplacement();
        QCOMPARE(getText(), "7 kg");
    }

    void testSweepKeepsItsBodyAfterDeletion()
    {
        MainWindowFixture fixture("gravity/solar-system");
        fixture.triggerAction("sweep");
        fixture.selectItem("sweptProperty", "Mass of Earth");
        fixture.selectItem("measure", "Mass of Earth");
        fixture.findObject<QLineEdit>("runCount")->setText("2");
        deleteBody(fixture, 1);
        fixture.clickButton("start");
        const SweepController& controller = fixture.getSession().getSweepController();
        QTRY_VERIFY_WITH_TIMEOUT(controller.getResult().has_value(), 120'000);
        for (const Sweep::Point& point : controller.getResult()->points)
            QCOMPARE(point.measured.value(), point.value);
    }

    void testSubjectCurveHasNoDataOfAnotherBody()
    {
        const Experiment experiment = copyWithTimedEdit(parseTestExperiment(lessonJson), 0.5, RemoveBody{BodyId{0}});
        const Plot plot = computeHistory(makeSharedExperiment(experiment), 1, {})
                              .createPlot(findById(experiment.lab->charts, "position"));
        const auto series = std::ranges::find(plot.series, "-1/x", &Series::key);
        QCOMPARE(toQString(series->label), "Blue, x");
        QVERIFY(!series->points.empty());
        for (const Vec2 point : series->points)
            QCOMPARE(point.y, 4.0);
    }

    void testErrorNamesTheDisplayedBodyAfterDeletion()
    {
        MainWindowFixture fixture("cradle");
        deleteBody(fixture, 0);
        Session& session = fixture.getSession();
        session.setProperties({{findPropertyPath(session.getExperiment(), "bodies.2.radius"), 0.9}}, {});
        QVERIFY2(fixture.getErrorMessage().contains("radius of ball 3"), qPrintable(fixture.getErrorMessage()));
    }

    void testBoxCanBeEmptiedAndRefilled()
    {
        MainWindowFixture fixture("box/one-ball");
        for (const double time : {0.0, 0.5}) {
            fixture.seekTo(time);
            deleteBody(fixture, fixture.getSession().getExperiment().getBodyCount() - 1);
            fixture.seekTo(time + 0.25);
            QCOMPARE(fixture.waitUntilIdle().state.bodies.size(), 0U);
            fixture.getSession().getDocument().save(fixture.getFilePath("empty.json"));
            const ProcessResult result =
                runProgram({"run", fixture.getFilePath("empty.json"), "--json", "--data", fixture.getFilePath("a.xlsx"),
                            "--report", fixture.getFilePath("a.pdf")});
            QCOMPARE(result.exitCode, 0);
            QVERIFY2(!result.standardError.contains("chart"), qPrintable(result.standardError));
            QVERIFY(result.parseJson()["bodies"].toArray().isEmpty());
            QVERIFY(fixture.getSession().addBody(Vec2{1, 1}));
            fixture.seekTo(time + 0.35);
            COMPARE_NEAR(fixture.waitUntilIdle().state.bodies.at(0).velocity.y, -0.981, 1e-12);
            QCOMPARE(getFailedChecks(fixture.waitUntilIdle()), QStringList());
            QCOMPARE(fixture.getErrorMessage(), "");
        }
    }

    /// Each ball's mass is a unique tag, against which its id, index, name and saved form are checked.
    void testRandomEditsPreserveIdentity()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            TestRandom random(seed);
            Experiment experiment = makeTestExperiment("box", {{"gravity", 0}, {"width", 100}}, {});
            std::map<BodyId, int> tags;
            std::set<BodyId> usedIds;
            for (int tag = 1; tag <= 24; ++tag) {
                const bool isRemoval = !tags.empty() && random.generateIndex(5) < 2;
                const BodyId removedId =
                    isRemoval ? std::next(tags.begin(), random.generateIndex(static_cast<int>(tags.size())))->first
                              : BodyId{};
                const ExperimentEdit edit =
                    isRemoval ? ExperimentEdit(RemoveBody{removedId})
                              : AddBody{{.mass = 1.0 * tag, .shape = Circle{0.1}, .position = {1.0 * tag, 1}}};
                experiment =
                    tag <= 16 ? copyWithInitialEdits(experiment, {edit}) : copyWithTimedEdit(experiment, tag, edit);
                if (isRemoval) {
                    tags.erase(removedId);
                    continue;
                }
                const BodyId id = experiment.getBodyId(experiment.getBodyCount() - 1);
                QVERIFY(tags.emplace(id, tag).second && usedIds.insert(id).second);
                QVERIFY(experiment.getBodyAppearance(id).name.empty());
                experiment = copyWithAppearance(experiment, id, {std::to_string(tag)});
            }
            const Experiment reopened = parseTestExperiment(QByteArray::fromStdString(serialiseDocument({experiment})));
            const State state = runUntil(experiment, 30).state;
            const State reopenedState = runUntil(reopened, 30).state;
            QCOMPARE(state.bodies.size(), tags.size());
            for (const auto& [id, tag] : tags) {
                const BodyId reopenedId = reopened.getBodyId(experiment.findBodyIndex(id));
                QCOMPARE(state.findBody(id)->mass, tag);
                QCOMPARE(reopenedState.findBody(reopenedId)->mass, tag);
                QCOMPARE(experiment.getBodyAppearance(id).name, std::to_string(tag));
                QCOMPARE(reopened.getBodyAppearance(reopenedId).name, std::to_string(tag));
            }
        }
    }

private:
    QString getLessonPath() const { return directory_.filePath("lesson.json"); }

    QTemporaryDir directory_;
};

IMPETUS_TEST(BodyIdentityTest)
#include "BodyIdentityTest.moc"
