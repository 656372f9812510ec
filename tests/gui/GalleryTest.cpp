#include "gui/gallery/GalleryDialog.h"
#include "io/MessageFormatter.h"
#include "support/MainWindowFixture.h"

#include <QAccessible>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>

using namespace impetus;
using namespace impetus::test;

/// The gallery of a window, opened with its button.
struct GalleryDriver {
    explicit GalleryDriver(MainWindowFixture& fixture)
    {
        fixture.clickButton("galleryButton");
        dialog = fixture.window.findChild<GalleryDialog*>();
        view = dialog->findChild<QListView*>("entries");
        search = dialog->findChild<QLineEdit*>("search");
        QVERIFY(QTest::qWaitForWindowActive(dialog));
    }

    void clickCategory(const QString& text) const
    {
        auto* list = dialog->findChild<QListWidget*>("categories");
        QListWidgetItem* item = list->findItems(text, Qt::MatchExactly).at(0);
        list->scrollToItem(item);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
    }

    /// Each as LAB/ID.
    QStringList listShownIds() const
    {
        QStringList ids;
        for (int row = 0; row < dialog->getFilter().rowCount(); ++row) {
            const GalleryEntry& entry = dialog->getFilter().getEntry(row);
            ids << QString::fromStdString(entry.lab->id + '/' + entry.preset.id);
        }
        return ids;
    }

    QModelIndex getIndex(int row) const { return view->model()->index(row, 0); }

    GalleryDialog* dialog = nullptr;
    QListView* view = nullptr;
    QLineEdit* search = nullptr;
};

namespace {

QString getOpenPresetId(MainWindowFixture& fixture)
{
    return QString::fromStdString(fixture.getSession().getLab().id + '/' +
                                  fixture.getSession().getDocument().getPresetId());
}

int countDistinctColors(const QImage& image)
{
    std::set<QRgb> colors;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            colors.insert(image.pixel(x, y));
    }
    return static_cast<int>(colors.size());
}

} // namespace

class GalleryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testEveryPresetAndLessonIsListedWithATopic()
    {
        const GalleryEntries entries = listBuiltInGalleryEntries(getAllLabs());
        qsizetype fileCount = 0;
        for (const Lab* lab : getAllLabs()) {
            for (const char* directory : {"/resources/presets/", "/resources/lessons/"})
                fileCount +=
                    QDir(SOURCE_DIRECTORY + (directory + QString::fromStdString(lab->id))).entryList({"*.json"}).size();
        }
        QCOMPARE(std::ssize(entries), fileCount);
        for (const GalleryEntry& entry : entries)
            QVERIFY2(entry.preset.topic, qPrintable(entry.preset.path));
    }

    void testTopicIsSavedAndValidated()
    {
        const Experiment experiment = parseTestExperiment(R"({"format": 2, "lab": "box", "topic": "gases"})");
        QVERIFY(parseTestExperiment(QByteArray::fromStdString(serialiseDocument({experiment}))).topic == Topic::Gases);
        QVERIFY(captureErrorMessage([] {
                    parseTestExperiment(R"({"format": 2, "lab": "box", "topic": "gas"})");
                }).contains("gases"));
    }

    void testTwoClicksOpenADemonstrationInItsLab()
    {
        MainWindowFixture fixture;
        const GalleryDriver gallery(fixture);
        QCOMPARE(gallery.listShownIds().at(gallery.view->currentIndex().row()), getOpenPresetId(fixture));
        const QModelIndex index = gallery.getIndex(static_cast<int>(gallery.listShownIds().indexOf("cradle/clay")));
        gallery.view->scrollTo(index);
        QTest::mouseClick(gallery.view->viewport(), Qt::LeftButton, {}, gallery.view->visualRect(index).center());
        QVERIFY(!gallery.dialog->isVisible());
        QCOMPARE(getOpenPresetId(fixture), "cradle/clay");
        QCOMPARE(fixture.findObject<QLabel>("heading")->text(), "Clay");
    }

    void testUnsavedWorkInAnotherTabIsProtected()
    {
        MainWindowFixture fixture("cradle");
        const auto isClay = [](const GalleryEntry& entry) {
            return entry.lab->id == "stack" && entry.preset.id == "clay";
        };
        fixture.chooseGalleryEntry("gallery", isClay);
        fixture.enterValue("height", "2.75");
        fixture.openLesson("cradle/pendulum");
        runWithDialogHandlers({clickStandardButton(QMessageBox::Cancel)},
                              [&] { fixture.chooseGalleryEntry("gallery", isClay); });
        QCOMPARE(fixture.getSession().getParameters().at("height"), 2.75);
    }

    void testSearchIgnoresCaseAccentsAndWordOrder()
    {
        MainWindowFixture fixture;
        {
            const GalleryDriver gallery(fixture);
            gallery.clickCategory("Gases");
            QCOMPARE(gallery.listShownIds(), (QStringList{"box/gas", "box/brownian", "box/atmosphere"}));
            QTest::keyClicks(gallery.search, "CANNON newton's");
            QCOMPARE(gallery.listShownIds(), QStringList{"gravity/newtons-cannon"});
            gallery.search->setText("kepler laws");
            QVERIFY(gallery.listShownIds().contains("gravity/kepler")); // a lesson
            gallery.search->setText("(.*");
            QVERIFY(gallery.dialog->findChild<QLabel*>("matchCount")->text().startsWith("Nothing"));
            QTest::keyClick(gallery.search, Qt::Key_Return);
            QVERIFY(gallery.dialog->isVisible());
            QTest::keyClick(gallery.search, Qt::Key_Escape);
        }
        fixture.selectLanguage("fr");
        const GalleryDriver gallery(fixture);
        QTest::keyClicks(gallery.search, "GEOSTATIONNAIRE");
        QCOMPARE(gallery.listShownIds(), QStringList{"gravity/geostationary"});
    }

    void testKeyboardChoosesAndStepsWithinATopic()
    {
        MainWindowFixture fixture;
        const GalleryDriver gallery(fixture);
        gallery.clickCategory("Gases");
        gallery.search->setFocus();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Return})
            QTest::keyClick(gallery.dialog->windowHandle(), key);
        QCOMPARE(getOpenPresetId(fixture), "box/brownian");
        fixture.clickButton("nextButton");
        QCOMPARE(getOpenPresetId(fixture), "box/atmosphere");
        fixture.triggerAction("nextDemonstration");
        QCOMPARE(getOpenPresetId(fixture), "box/gas");
        fixture.clickButton("previousButton");
        QCOMPARE(getOpenPresetId(fixture), "box/atmosphere");
    }

    void testPresentingContinuesInTheNextLab()
    {
        MainWindowFixture fixture("stack/real-rubber");
        fixture.triggerAction("presentationMode");
        fixture.triggerAction("nextDemonstration");
        QVERIFY(fixture.getSession().getLab().id != "stack");
        QVERIFY(fixture.window.isFullScreen() && ThemeManager::isProjectorMode());
        fixture.triggerAction("presentationMode");
    }

    void testTapChoosesAndSwipeScrolls()
    {
        MainWindowFixture fixture("box");
        const GalleryDriver gallery(fixture);
        QPointingDevice* device = QTest::createTouchDevice();
        QWindow* window = gallery.dialog->windowHandle();
        const auto mapToWindow = [&](QPoint point) { return gallery.view->viewport()->mapTo(gallery.dialog, point); };
        const int initialOffset = gallery.view->verticalScrollBar()->value();
        QTest::touchEvent(window, device).press(0, mapToWindow({100, 400}), window);
        for (int y = 380; y >= 100; y -= 20) {
            QTest::qWait(20);
            QTest::touchEvent(window, device).move(0, mapToWindow({100, y}), window);
        }
        QTest::touchEvent(window, device).release(0, mapToWindow({100, 100}), window);
        QVERIFY(gallery.dialog->isVisible());
        QVERIFY(gallery.view->verticalScrollBar()->value() > initialOffset);

        gallery.clickCategory("Gases");
        const QPoint card = mapToWindow(gallery.view->visualRect(gallery.getIndex(2)).center());
        QTest::touchEvent(window, device).press(0, card, window);
        QTest::touchEvent(window, device).release(0, card, window);
        QTRY_COMPARE(getOpenPresetId(fixture), "box/atmosphere");
    }

    void testControlsAndCardsHaveAccessibleNames()
    {
        MainWindowFixture fixture;
        const GalleryDriver gallery(fixture);
        for (const char* name : {"search", "categories", "entries"})
            QVERIFY(!QAccessible::queryAccessibleInterface(gallery.dialog->findChild<QWidget*>(name))
                         ->text(QAccessible::Name)
                         .isEmpty());
        gallery.search->setText("kepler three laws lesson");
        QCOMPARE(QAccessible::queryAccessibleInterface(gallery.view)->child(0)->text(QAccessible::Name),
                 "Kepler’s three laws, Lesson");
    }

    void testPicturesAreRenderedOnDemandOffTheWindowThread()
    {
        GalleryEntries entries = listBuiltInGalleryEntries(getAllLabs());
        std::erase_if(entries, [](const GalleryEntry& entry) {
            return entry.preset.id != "galaxy" && entry.preset.id != "billiards";
        });
        entries.insert(entries.begin(), {getAllLabs().front(), {"missing", {"Missing"}, "missing.json"}});
        const GalleryModel model(entries);
        const auto getPicture = [&](int row) { return model.index(row).data(Qt::DecorationRole).value<QImage>(); };
        QVERIFY(getPicture(0).isNull());
        for (const int row : {1, 2}) {
            QVERIFY(getPicture(row).isNull());
            QTRY_VERIFY_WITH_TIMEOUT(!getPicture(row).isNull(), 60'000);
            QVERIFY(countDistinctColors(getPicture(row)) > 3);
        }
        QVERIFY(getPicture(0).isNull());
        QVERIFY(getPicture(1) != getPicture(2));
    }
};

IMPETUS_TEST(GalleryTest)
#include "GalleryTest.moc"
