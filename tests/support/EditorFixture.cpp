#include "support/EditorFixture.h"

#include "gui/controls/ParamControl.h"
#include "gui/editor/Inspector.h"

#include <QLabel>
#include <QLineEdit>

#include <ranges>

namespace impetus::test {

EditorFixture::EditorFixture() : MainWindowFixture("workshop")
{
    triggerAction("new");
    waitUntilIdle();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

void EditorFixture::finishAction()
{
    ++actionCount_;
    waitUntilIdle();
}

QString EditorFixture::getEditorMessage()
{
    const auto* message = findObject<QLabel>("editorMessage");
    return message->isVisible() ? message->text() : QString();
}

Vec2 EditorFixture::getHandlePosition(editor::Handle::Kind kind)
{
    for (const editor::Handle& handle : getEditor().listHandles()) {
        if (handle.kind == kind)
            return handle.position;
    }
    qFatal("the selection has no handle of the kind %d", std::to_underlying(kind));
}

double EditorFixture::readObservable(const char* key)
{
    return findExistingObservable(getExperiment(), key).evaluate(waitUntilIdle()).value_or(NAN);
}

void EditorFixture::dropPart(const QString& id, Vec2 position)
{
    auto* button = findObject<QWidget>("part-" + id);
    const QPoint target = button->mapFromGlobal(getView().viewport()->mapToGlobal(mapToPixel(position)));
    dragMouse(button, {button->rect().center(), target + QPoint(25, -10), target});
    finishAction();
}

void EditorFixture::clickWidget(QWidget* widget)
{
    QVERIFY(widget && widget->visibleRegion().contains(widget->rect().center()));
    if (widget->focusPolicy() & Qt::ClickFocus)
        widget->setFocus(Qt::MouseFocusReason);
    QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
    finishAction();
}

void EditorFixture::clickScene(Vec2 position, Qt::KeyboardModifiers modifiers)
{
    dragScene({position}, modifiers);
}

void EditorFixture::dragScene(const std::vector<Vec2>& path, Qt::KeyboardModifiers modifiers)
{
    constexpr int stepCount = 4;
    QWidget* viewport = getView().viewport();
    const QList<QPoint> pixels = [&] {
        QList<QPoint> points{mapToPixel(path[0])};
        for (const auto& [start, end] : path | std::views::pairwise) {
            for (int step = 1; step <= stepCount; ++step)
                points << mapToPixel(start + 1.0 * step / stepCount * (end - start));
        }
        return points;
    }();
    getView().setFocus();
    QTest::mousePress(viewport, Qt::LeftButton, modifiers, pixels.front());
    for (const QPoint pixel : pixels.mid(1)) {
        QMouseEvent move(QEvent::MouseMove, pixel, viewport->mapToGlobal(pixel), {}, Qt::LeftButton, modifiers);
        QCoreApplication::sendEvent(viewport, &move);
        waitUntilIdle();
    }
    QTest::mouseRelease(viewport, Qt::LeftButton, modifiers, pixels.back());
    finishAction();
}

void EditorFixture::typeValue(const char* key, const QString& text)
{
    QLineEdit* field = nullptr;
    for (const ParamControl* control : findObject<Inspector>()->findChildren<ParamControl*>())
        field = control->property("parameter") == key ? control->findChild<QLineEdit*>() : field;
    if (!field || field->visibleRegion().isEmpty())
        QFAIL(key);
    field->setFocus();
    field->selectAll();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    finishAction();
}

void EditorFixture::playUntil(double time)
{
    clickWidget(findObject<QAbstractButton>("play"));
    QTRY_VERIFY(getPlaybackController().getTime() > 0);
    getSession().pauseAtTime(time);
    waitUntilIdle();
}

void EditorFixture::pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(window.windowHandle(), key, modifiers);
    finishAction();
}

} // namespace impetus::test
