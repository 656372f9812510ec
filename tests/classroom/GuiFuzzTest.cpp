#include "gui/charts/ChartView.h"
#include "gui/scene/SceneView.h"
#include "io/ExperimentFile.h"
#include "support/MainWindowFixture.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTabWidget>
#include <QTableView>
#include <QTimer>

using namespace impetus;
using namespace impetus::test;

namespace {

/// Applies seeded random user actions to a window, and handles the dialogs that they open.
class RandomActionDriver {
public:
    explicit RandomActionDriver(int seed) : actionRandom_(seed), dialogRandom_(seed)
    {
        QObject::connect(&dialogTimer_, &QTimer::timeout, [this] { handleDialog(); });
        dialogTimer_.start(3);
    }

    void performRandomAction()
    {
        const int percentile = actionRandom_.generateIndex(100);
        if (fixture.findObject<SceneView>()->getEditorController() && actionRandom_.generateIndex(2) == 0)
            useEditor();
        else if (percentile < 18)
            moveSlider();
        else if (percentile < 36)
            pressButton();
        else if (percentile < 56)
            triggerRandomAction();
        else if (percentile < 66)
            selectRandomListItem();
        else if (percentile < 76)
            pressKey();
        else if (percentile < 84)
            dragRandomly();
        else if (percentile < 92)
            typeRandomText();
        else if (percentile < 96)
            switchPage();
        else if (percentile < 98)
            deleteFollowedBall();
        else
            fixture.getPlaybackController().setPlaying(true);
        QTest::qWait(actionRandom_.generateIndex(8) == 0 ? 17 : 0);
    }

    /// Starts a sweep and an export, and closes the window while both are running.
    void closeWhileBusy()
    {
        closing_ = true;
        fixture.window.openPreset(fixture.getSession().getLab(), listLabPresets(fixture.getSession().getLab()).front());
        fixture.triggerAction("sweep");
        fixture.findObject<QLineEdit>("runCount")->setText("90000");
        fixture.findObject<QAbstractButton>("start")->click();
        fixture.triggerAction("exportData");
        if (fixture.window.isVisible())
            fixture.window.close();
    }

    MainWindowFixture fixture;

private:
    template <typename Item>
    Item chooseRandomItem(const QList<Item>& items)
    {
        return items.value(actionRandom_.generateIndex(std::max(1, static_cast<int>(items.size()))));
    }

    template <typename Widget>
    Widget* chooseRandomWidget()
    {
        QList<Widget*> widgets = fixture.getCurrentTab()->findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return chooseRandomItem(widgets);
    }

    void moveSlider()
    {
        // High values of some sliders create a large, slow system, so the top 40% of the range is used less often.
        const int tenths = actionRandom_.generateIndex(12) == 0 ? 10 : 6;
        if (auto* slider = chooseRandomWidget<QSlider>())
            slider->setValue(actionRandom_.generateIndex(1 + slider->maximum() * tenths / 10));
    }

    void pressButton()
    {
        if (auto* button = chooseRandomWidget<QAbstractButton>(); button && button->property("popupMode").toInt() == 0)
            button->click();
    }

    void triggerRandomAction()
    {
        for (const char* name : {"lessonsMenu", "toolsMenu", "follow", "readout", "chartsMenu"})
            Q_EMIT fixture.findObject<QMenu>(name)->aboutToShow();
        QList<QAction*> actions = fixture.getCurrentTab()->findChildren<QAction*>();
        for (const QMenu* menu : fixture.window.menuBar()->findChildren<QMenu*>())
            actions << menu->actions();
        actions.removeIf([](const QAction* action) {
            return action->menu() || !action->isEnabled() || action->objectName().startsWith("print") ||
                   action->objectName() == u"quit";
        });
        (actionRandom_.generateIndex(4) == 0
             ? fixture.findObject<QAction>(chooseRandomItem<QString>(
                   {"undo", "undo", "undo", "redo", "editLesson", "newLesson", "gallery", "chooseLesson"}))
             : chooseRandomItem(actions))
            ->trigger();
    }

    void selectRandomListItem()
    {
        if (auto* list = chooseRandomWidget<QComboBox>(); list && list->count() > 0) {
            list->setCurrentIndex(actionRandom_.generateIndex(list->count()));
            Q_EMIT list->activated(list->currentIndex());
        }
        if (auto* list = chooseRandomWidget<QListWidget>())
            list->setCurrentRow(actionRandom_.generateIndex(list->count()));
    }

    void pressKey()
    {
        const auto key =
            chooseRandomItem<Qt::Key>({Qt::Key_N, Qt::Key_P, Qt::Key_F, Qt::Key_A, Qt::Key_R, Qt::Key_Delete,
                                       Qt::Key_Escape, Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down,
                                       Qt::Key_Return, Qt::Key_Plus, Qt::Key_1, Qt::Key_Space, Qt::Key_PageDown});
        const auto modifiers =
            chooseRandomItem<Qt::KeyboardModifiers>({{}, {}, Qt::ShiftModifier, Qt::ControlModifier});
        QTest::keyClick(chooseRandomWidget<AccessibleGraphicsView>(), key,
                        key == Qt::Key_P ? Qt::NoModifier : modifiers); // Ctrl+P would print
    }

    void dragRandomly()
    {
        auto* view = chooseRandomWidget<AccessibleGraphicsView>();
        const auto generateRandomPoint = [&] {
            return QPoint{actionRandom_.generateIndex(1 + view->width()),
                          actionRandom_.generateIndex(1 + view->height())};
        };
        const std::vector<BodyState>& bodies = fixture.getPlaybackController().getSnapshot().state.bodies;
        const QPointF ballPixel = fixture.findObject<SceneView>()->getCameraController().getProjection().mapToView(
            bodies.empty() ? Vec2{} : bodies[actionRandom_.generateIndex(static_cast<int>(bodies.size()))].position);
        dragMouse(view->viewport(),
                  {QRectF(view->rect()).contains(ballPixel) ? ballPixel.toPoint() : generateRandomPoint(),
                   generateRandomPoint(), generateRandomPoint()});
    }

    /// A pixel near a body, a link or a handle, or else anywhere in the scene.
    QPoint generateScenePixel(SceneView& view)
    {
        const State& state = fixture.getPlaybackController().getSnapshot().state;
        QList<Vec2> positions;
        for (const BodyState& body : state.bodies)
            positions << body.position;
        for (const LinkState& link : state.links | std::views::filter([](auto& link) { return !link.points.empty(); }))
            positions << link.points.back();
        for (const editor::Handle& handle : view.getEditorController()->getEditor().listHandles())
            positions << handle.position;
        const QPointF pixel = view.getCameraController().getProjection().mapToView(chooseRandomItem(positions));
        if (actionRandom_.generateIndex(3) > 0 && QRectF(view.rect()).contains(pixel))
            return pixel.toPoint() + QPoint(actionRandom_.generateIndex(7) - 3, actionRandom_.generateIndex(7) - 3);
        return {1 + actionRandom_.generateIndex(view.width()), 1 + actionRandom_.generateIndex(view.height())};
    }

    void useEditor()
    {
        SceneView& view = *fixture.findObject<SceneView>();
        auto* button = fixture.findObject<QAbstractButton>(QString::fromStdString(
            "part-" + editor::getPartSpecs()[actionRandom_.generateIndex(editor::getPartSpecs().size())].id));
        const auto modifiers =
            chooseRandomItem<Qt::KeyboardModifiers>({{}, {}, Qt::ShiftModifier, Qt::ControlModifier});
        const int choice = actionRandom_.generateIndex(10);
        if (choice < 3 && button->isVisible()) {
            dragMouse(button,
                      {button->rect().center(), button->mapFromGlobal(view.mapToGlobal(generateScenePixel(view)))});
        } else if (choice < 6) {
            if (choice == 3 && button->isVisible())
                QTest::mouseClick(button, Qt::LeftButton);
            dragMouse(view.viewport(), {generateScenePixel(view), generateScenePixel(view), generateScenePixel(view)});
        } else if (choice < 8) {
            QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, generateScenePixel(view));
        } else if (choice == 8) {
            QTest::keyClick(&view, chooseRandomItem<Qt::Key>({Qt::Key_A, Qt::Key_C, Qt::Key_V, Qt::Key_X}),
                            Qt::ControlModifier);
        } else {
            QTest::keyClick(&view, chooseRandomItem<Qt::Key>({Qt::Key_L, Qt::Key_T, Qt::Key_M, Qt::Key_S}),
                            modifiers & Qt::ShiftModifier);
        }
    }

    void typeRandomText()
    {
        const auto text = chooseRandomItem<QString>(
            {"0", "1", "2,5", "0.01", "7", "30", "-3", "1e-9", "1e12", "1,000", "x<y", "{height}", ""});
        if (auto* table = chooseRandomWidget<QTableView>())
            table->model()->setData(
                table->model()->index(0, actionRandom_.generateIndex(table->model()->columnCount())), text);
        if (auto* field = chooseRandomWidget<QPlainTextEdit>())
            field->insertPlainText(text);
        if (auto* field = chooseRandomWidget<QLineEdit>()) {
            field->selectAll();
            QTest::keyClicks(field, text);
            QTest::keyClick(field, Qt::Key_Return);
        }
    }

    void switchPage()
    {
        auto* tabs = fixture.findObject<QTabWidget>(actionRandom_.generateIndex(3) == 0 ? "labs" : "pages");
        tabs->setCurrentIndex(actionRandom_.generateIndex(tabs->count()));
    }

    void deleteFollowedBall()
    {
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_F, Qt::Key_Delete})
            QTest::keyClick(fixture.findObject<SceneView>(), key);
    }

    void handleDialog()
    {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        auto* fileDialog = qobject_cast<QFileDialog*>(dialog);
        if (!dialog)
            return;
        if (auto* messageBox = qobject_cast<QMessageBox*>(dialog)) {
            QAbstractButton* randomButton =
                messageBox->buttons()[dialogRandom_.generateIndex(static_cast<int>(messageBox->buttons().size()))];
            (closing_ && messageBox->button(QMessageBox::Discard) ? messageBox->button(QMessageBox::Discard)
                                                                  : randomButton)
                ->click();
        } else if (fileDialog && fileDialog->acceptMode() == QFileDialog::AcceptSave) {
            fileDialog->setOption(QFileDialog::DontConfirmOverwrite);
            chooseFile(fixture.getFilePath(QString("out%1").arg(++fileCount_)))(dialog);
        } else if (dialog->inherits("QProgressDialog") && closing_) {
            QTimer::singleShot(0, dialog, [this, dialog] {
                fixture.window.close();
                dialog->reject();
            });
        } else if (fileDialog || dialog->inherits("QProgressDialog")) {
            dialog->reject();
        } else if (auto* entries = dialog->findChild<QListView*>("entries")) {
            const QModelIndex index =
                entries->model()->index(dialogRandom_.generateIndex(std::max(1, entries->model()->rowCount())), 0);
            // A timer does not fire inside its own handler, where the choice could open a message box.
            QTimer::singleShot(0, entries, [this, entries, index = QPersistentModelIndex(index)] {
                if (closing_ || QApplication::activeModalWidget()) // a user cannot reach the gallery then
                    return;
                Q_EMIT entries->pressed(index);
                Q_EMIT entries->clicked(index);
            });
            dialog->hide();
        } else {
            if (auto* intervalField = dialog->findChild<QLineEdit*>("rowInterval"); intervalField && closing_)
                intervalField->setText(QString::number(fixture.getSession().getExperiment().duration / 9e6, 'e'));
            if (auto* list = dialog->findChild<QListWidget*>("curves"))
                list->item(dialogRandom_.generateIndex(list->count()))->setCheckState(Qt::Checked);
            dialog->accept();
        }
    }

    TestRandom actionRandom_;
    TestRandom dialogRandom_;
    QTimer dialogTimer_;
    int fileCount_ = 0;
    bool closing_ = false;
};

} // namespace

/// IMPETUS_SEEDS, as FIRST-LAST, sets the range of seeds. Each seed applies 300 actions to a new window.
class GuiFuzzTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testRandomActionsKeepDocumentValid_data()
    {
        QTest::addColumn<int>("seed");
        QTest::addColumn<int>("labIndex");
        const QString seeds = qEnvironmentVariable("IMPETUS_SEEDS", "1-8");
        for (int seed = seeds.section(u'-', 0, 0).toInt(); seed <= seeds.section(u'-', -1).toInt(); ++seed) {
            QTest::addRow("%d", seed) << seed << seed % static_cast<int>(getAllLabs().size());
            if (seed % 3 == 1) // the editor has many more states than a lab's controls
                QTest::addRow("editor%d", seed)
                    << seed
                    << static_cast<int>(std::ranges::find_if(getAllLabs(), &Lab::hasRigidBodies) -
                                        getAllLabs().begin());
        }
    }

    void testRandomActionsKeepDocumentValid()
    {
        QFETCH(int, seed);
        QFETCH(int, labIndex);
        RandomActionDriver driver(seed);
        driver.fixture.findObject<QTabWidget>("labs")->setCurrentIndex(labIndex);
        if (seed % 2 == 1 && driver.fixture.getSession().getLab().minBodyCount == 0)
            driver.fixture.triggerAction("newExperiment");
        for (int action = 1; action <= 300; ++action) {
            driver.performRandomAction();
            QVERIFY(std::isfinite(driver.fixture.getPlaybackController().getSnapshot().state.energy.getTotal()));
            if (action % 20 != 0)
                continue;
            // The document must round-trip through serialisation after any sequence of actions.
            const std::string saved = serialiseDocument(driver.fixture.getSession().getDocument().getContent());
            std::string reopened;
            QCOMPARE(captureErrorMessage([&] {
                         reopened = serialiseDocument(parseExperiment(QByteArray::fromStdString(saved), getAllLabs()));
                     }),
                     "");
            QVERIFY(reopened == saved);
        }
        driver.closeWhileBusy();
        QVERIFY(!driver.fixture.window.isVisible());
    }
};

IMPETUS_TEST(GuiFuzzTest)
#include "GuiFuzzTest.moc"
