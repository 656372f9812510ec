#include "io/Languages.h"

#include "gui/charts/ChartView.h"
#include "gui/scene/SceneView.h"
#include "io/MessageFormatter.h"
#include "support/MainWindowFixture.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QSignalSpy>
#include <QTabBar>
#include <QTabWidget>
#include <QTextBrowser>
#include <QXmlStreamReader>

using namespace impetus;
using namespace impetus::test;

namespace {

using Catalogue = std::map<std::pair<QString, QString>, QString>; ///< Key: (context, source). Empty if unfinished.

Catalogue readCatalogue(const QString& code)
{
    Catalogue catalogue;
    std::pair<QString, QString> key;
    for (QXmlStreamReader xml(readFileBytes(SOURCE_DIRECTORY "/translations/impetus_" + code + ".ts")); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            key.first = xml.readElementText();
        else if (xml.name() == u"source")
            key.second = xml.readElementText();
        else if (xml.name() == u"comment")
            key.second += " / " + xml.readElementText();
        else if (xml.name() == u"translation")
            catalogue[key] = xml.attributes().hasAttribute("type") ? QString() : xml.readElementText();
    }
    return catalogue;
}

/// Returns the sorted tokens of `text` that a translation must keep: placeholders, {keys}, mnemonics and Markdown.
QStringList extractMarkupTokens(const QString& text)
{
    static const QRegularExpression tokenPattern(R"(%\d|\{[\w.]+\}|&(?=\w)|^#+ |\*)",
                                                 QRegularExpression::UseUnicodePropertiesOption);
    QStringList tokens;
    for (const QRegularExpressionMatch& match : tokenPattern.globalMatch(text))
        tokens << match.captured();
    tokens.sort();
    return tokens;
}

/// Returns the texts of all descendants of `root`, including hidden ones.
QStringList collectWidgetTexts(const QWidget& root)
{
    QStringList texts;
    for (const QObject* child : root.findChildren<QObject*>()) {
        if (child->parent()->inherits("QTabBar")) // QTabBar's scroll buttons, which are never visible
            continue;
        for (const char* property : {"text", "title", "toolTip", "accessibleName", "placeholderText"})
            texts << child->property(property).toString();
        if (const auto* comboBox = qobject_cast<const QComboBox*>(child)) {
            for (int i = 0; i < comboBox->count(); ++i)
                texts << comboBox->itemText(i);
        }
        if (const auto* tabs = qobject_cast<const QTabBar*>(child)) {
            for (int i = 0; i < tabs->count(); ++i)
                texts << tabs->tabText(i);
        }
        if (const auto* view = qobject_cast<const AccessibleGraphicsView*>(child))
            texts << view->getAccessibleSummary();
        if (const auto* page = qobject_cast<const QTextBrowser*>(child))
            texts << page->toPlainText();
    }
    return texts;
}

QStringList findClippedWidgets(const QWidget& root)
{
    QStringList clipped;
    for (const QWidget* child : root.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(child);
        const auto* area = qobject_cast<const QScrollArea*>(child);
        bool isClipped = area && area->widget()->width() > area->viewport()->width();
        if (label && label->wordWrap())
            isClipped = label->heightForWidth(label->width()) > label->height() ||
                        label->minimumSizeHint().width() > label->width();
        else if (label || child->inherits("QTabBar") ||
                 (child->inherits("QAbstractButton") && !child->property("text").toString().isEmpty()))
            isClipped = child->sizeHint().width() > child->width();
        if (const auto* button = qobject_cast<const QPushButton*>(child);
            button && button->icon().isNull()) // its sizeHint() is at least 80 pixels wide
            isClipped = button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width() + 6 > button->width();
        if (isClipped && child->isVisible())
            clipped << child->metaObject()->className() + (u' ' + child->objectName()) + u' ' +
                           child->property("text").toString();
    }
    return clipped;
}

void addLanguageRows()
{
    QTest::addColumn<QString>("code");
    for (const Language& language : getSupportedLanguages())
        QTest::newRow(qPrintable(language.code)) << language.code;
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testTranslationsAreCompleteAndKeepPlaceholders()
    {
        const Catalogue english = readCatalogue("en");
        QVERIFY(english.size() > 1000);
        QCOMPARE(QDir(SOURCE_DIRECTORY "/translations", "*.ts").count(), getSupportedLanguages().size());
        for (const Language& language : std::span(getSupportedLanguages()).subspan(1)) {
            Catalogue translated = readCatalogue(language.code);
            for (const auto& [key, unusedTranslation] : english)
                QVERIFY2(!translated[key].isEmpty() &&
                             extractMarkupTokens(translated[key]) == extractMarkupTokens(key.second),
                         qPrintable(language.code + ": " + key.second));
        }
    }

    void testClippedLabelIsDetected()
    {
        MainWindowFixture fixture;
        fixture.findObject<QLabel>("heading")->setFixedWidth(10);
        QVERIFY(findClippedWidgets(fixture.window).join(u'|').contains("heading"));
    }

    void testNoWidgetIsClipped_data() { addLanguageRows(); }
    void testNoWidgetIsClipped()
    {
        QFETCH(QString, code);
        MainWindowFixture fixture;
        fixture.selectLanguage(code);
        for (const Lab* lab : getAllLabs()) {
            for (const Preset& preset : listLabPresets(*lab) | std::views::reverse) {
                fixture.window.openPreset(*lab, preset);
                QTest::qWait(1);
                QCOMPARE(findClippedWidgets(fixture.window).join(u'|'), "");
            }
            fixture.clickButton("moreButton");
            for (int page = 0; page < 4; ++page) {
                fixture.findObject<QTabWidget>("pages")->setCurrentIndex(page);
                fixture.waitUntilIdle();
                QTest::qWait(1);
                QCOMPARE(findClippedWidgets(fixture.window).join(u'|'), "");
            }
            fixture.window.openPreset(*lab, listLabLessons(*lab).front());
            for (int editing = 0; editing < 2; ++editing) {
                fixture.waitUntilIdle();
                QTest::qWait(1);
                QCOMPARE(findClippedWidgets(fixture.window).join(u'|'), "");
                fixture.triggerAction("editLesson");
            }
            QCOMPARE(fixture.window.size(), QSize(1366, 720));
        }
    }

    void testNoUntranslatedText()
    {
        MainWindowFixture fixture;
        for (const Lab* lab : getAllLabs()) { // the first tabs are created before the language changes
            if (lab == getAllLabs()[2])
                fixture.selectLanguage("zh_CN");
            fixture.window.openPreset(*lab, lab == getAllLabs()[1] ? listLabLessons(*lab).front()
                                                                   : listLabPresets(*lab).front());
            fixture.triggerAction("sweep");
            fixture.clickButton("moreButton");
            fixture.findObject<QTabWidget>("pages")->setCurrentIndex(2);
            fixture.waitUntilIdle();
        }
        static const QRegularExpression latinWord("[A-Za-z][a-z]{3,}");
        static const QRegularExpression allowed(
            "Impetus|Ctrl|Shift|English|Deutsch|Español|Français|Português|Brasil|Radau");
        const auto texts = collectWidgetTexts(fixture.window);
        QVERIFY(texts.size() > 100);
        for (QString text : texts)
            QVERIFY2(!text.remove(allowed).contains(latinWord),
                     qPrintable(latinWord.match(text).captured() + " in " + text));
    }

    void testBothDecimalSeparatorsParseEqually_data() { addLanguageRows(); }
    void testBothDecimalSeparatorsParseEqually()
    {
        QFETCH(QString, code);
        MainWindowFixture fixture;
        fixture.selectLanguage(code);
        for (const char* input : {"9,81", "9.81"}) {
            fixture.enterValue("gravity", "1");
            fixture.enterValue("gravity", input);
            QCOMPARE(fixture.getSession().getParameters().at("gravity"), 9.81);
            QCOMPARE(fixture.getField("gravity")->text(), code == u"en" || code == u"zh_CN" ? "9.81" : "9,81");
        }
    }

    void testLanguageChangePreservesState()
    {
        MainWindowFixture fixture;
        fixture.enterValue("height", "2");
        fixture.seekTo(0.4);
        fixture.triggerAction("zoom-in");
        fixture.triggerAction("sweep");
        fixture.clickButton("start");
        const double span = fixture.findObject<SceneView>()->getCameraController().getCamera().span;
        const State before = fixture.getPlaybackController().getSnapshot().state;
        fixture.selectLanguage("de");
        QVERIFY(fixture.getPlaybackController().getSnapshot().state == before);
        QCOMPARE(fixture.findObject<SceneView>()->getCameraController().getCamera().span, span);
        QCOMPARE(fixture.findObject<QLabel>("simulationTime")->text(), "0,400 s");
        QTRY_COMPARE_WITH_TIMEOUT(fixture.findObject<ChartView>("sweep")->getFigure().getPlot().series.size(), 2U,
                                  30'000);
        QVERIFY(fixture.findObject<QAction>("undo")->text().contains("Fallhöhe"));
        QCOMPARE(QMessageBox(QMessageBox::NoIcon, {}, {}, QMessageBox::Cancel).buttons()[0]->text(), "Abbrechen");

        fixture.clickButton("play");
        fixture.selectLanguage("fr");
        QSignalSpy frameSpy(&fixture.getPlaybackController(), &PlaybackController::frameReady);
        QVERIFY(frameSpy.wait() && fixture.getPlaybackController().isPlaying());
        fixture.triggerAction("undo");
        QCOMPARE(fixture.getSession().getParameters().at("height"), 1.0);
    }

    void testFilesAndJsonAreLanguageIndependent_data() { addLanguageRows(); }
    void testFilesAndJsonAreLanguageIndependent()
    {
        QFETCH(QString, code);
        MainWindowFixture fixture("gravity/kepler");
        fixture.selectLanguage(code);
        fixture.triggerAction("editLesson");
        runWithDialogHandlers({chooseFile(fixture.getFilePath("window.json"))}, [&] { fixture.triggerAction("save"); });
        const ProcessResult defaultResult =
            runProgram({"run", "gravity/kepler", "--json", "--save", fixture.getFilePath("plain.json")});
        QCOMPARE(readFileBytes(fixture.getFilePath("window.json")), readFileBytes(fixture.getFilePath("plain.json")));
        QCOMPARE(runProgram({"run", "gravity/kepler", "--json", "--language", code}).standardOutput,
                 defaultResult.standardOutput);
        QCOMPARE(runProgram({"list", "--json", "--language", code}).standardOutput,
                 runProgram({"list", "--json"}).standardOutput);
        QCOMPARE(runProgram({"run", "stack", "--language", code}).standardOutput.contains("Collisions: "),
                 code == u"en");
    }

    void testLocaleFallbackKeepsNumberFormat()
    {
        const TemporarySettings temporarySettings;
        installLanguage(parseLocaleCode("es_MX"));
        QCOMPARE(toQString(Text("%1 %2").withArguments(Text::tr("Mass"), 1.5)), "Masa 1.5");
        installLanguage(QLocale("it_IT"));
        QCOMPARE(toQString(Text("%1 %2").withArguments(Text::tr("Mass"), 1.5)), "Mass 1,5");
        QCOMPARE(runProgram({"list", "--language", "klingon"}).exitCode, 2);
    }
};

IMPETUS_TEST(LanguagesTest)
#include "LanguagesTest.moc"
