// The keyboard equivalents of the editor's pointer operations.

#include "editor/Transforms.h"
#include "gui/common/ArrowKeys.h"
#include "gui/editor/EditorController.h"
#include "gui/editor/EditorTools.h"

#include <QWidget>

namespace impetus {

void EditorController::focusScene(bool showsCursor)
{
    cursor_ = showsCursor ? std::optional(editor_.getSelectionPosition()) : std::nullopt;
    viewport_.parentWidget()->setFocus(showsCursor ? Qt::ShortcutFocusReason : Qt::MouseFocusReason);
    handleHover(std::nullopt, {});
    updateHint();
}

bool EditorController::handleKeyPress(const QKeyEvent& event)
{
    if (hasActiveTool() && handleCursorKey(event))
        return true;
    if (const std::optional<Vec2> direction = getArrowKeyDirection(event);
        direction && event.modifiers().testFlag(Qt::ShiftModifier) &&
        !event.modifiers().testFlag(Qt::ControlModifier) && !viewState_.style.measurementTools.activePointIndex) {
        nudgeSelection(*direction);
        return true;
    }
    if (event.key() == Qt::Key_Escape) // the scene's own handler also takes it
        editor_.setSelection({});
    return editor_.canBuild() && (handleCommandKey(event) || handleTransformKey(event));
}

bool EditorController::handleCursorKey(const QKeyEvent& event)
{
    const std::vector<BodyState>& bodies = editor_.getSession().getPlaybackController().getSnapshot().state.bodies;
    const bool isShiftPressed = event.modifiers() & Qt::ShiftModifier;
    Vec2 cursor = cursor_.value_or(editor_.getSelectionPosition());
    if (event.key() == Qt::Key_Escape) {
        setSelectingSeveral(false);
        return true;
    }
    if (const std::optional<Vec2> direction = getArrowKeyDirection(event)) {
        cursor += (isShiftPressed ? 1 : 5) * editor_.getSnapSettings().getGridStep() * *direction;
    } else if (event.key() == Qt::Key_N && !bodies.empty()) {
        const auto current = std::ranges::find(bodies, cursor, &BodyState::position);
        const std::size_t step = isShiftPressed ? bodies.size() - 1 : 1;
        cursor = bodies[current == bodies.end() ? 0 : (current - bodies.begin() + step) % bodies.size()].position;
    } else if (event.key() == Qt::Key_Backspace && builder_.getPart()) {
        builder_.removeLastClick();
    } else if (event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter) {
        return false;
    } else if (isSelectingSeveral_) {
        editor_.toggleSelection(editor_.findPartAt(cursor));
    } else {
        builder_.addStroke({&cursor, 1});
    }
    cursor_ = hasActiveTool() ? std::optional(cursor) : std::nullopt;
    handleHover(std::nullopt, {});
    updateHint();
    return true;
}

bool EditorController::handleCommandKey(const QKeyEvent& event)
{
    if (event.matches(QKeySequence::Copy) || event.matches(QKeySequence::Cut)) {
        editor_.copySelection();
        if (event.matches(QKeySequence::Cut))
            editor_.deleteSelection();
    } else if (event.matches(QKeySequence::Paste)) {
        editor_.pasteParts();
    } else if (event.matches(QKeySequence::SelectAll)) {
        editor_.selectAll();
    } else if (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) {
        editor_.deleteSelection();
    } else if (event.key() == Qt::Key_L) {
        selectNextLink(event.modifiers() & Qt::ShiftModifier ? -1 : 1);
    } else {
        return false;
    }
    return true;
}

bool EditorController::handleTransformKey(const QKeyEvent& event)
{
    constexpr double angleStep = 5;
    constexpr double scaleStep = 1.25;
    const bool isReversed = event.modifiers() & Qt::ShiftModifier;
    if (editor_.getSelection().bodyIds.empty() || (event.modifiers() & Qt::ControlModifier))
        return false;
    if (event.key() == Qt::Key_T) {
        editor_.applyEdit(Text::tr("Rotate"), [&](editor::SceneDraft& draft) {
            editor::rotateSelection(draft, isReversed ? -angleStep : angleStep);
        });
    } else if (event.key() == Qt::Key_S) {
        editor_.applyEdit(Text::tr("Resize"), [&](editor::SceneDraft& draft) {
            editor::scaleSelection(draft, editor::getRotationPivot(draft), isReversed ? 1 / scaleStep : scaleStep);
        });
    } else if (event.key() == Qt::Key_M) {
        editor_.mirrorSelection();
    } else {
        return false;
    }
    return true;
}

/// The snap distance is tiny, because a normal one would pull the body back.
void EditorController::nudgeSelection(Vec2 direction)
{
    Session& session = editor_.getSession();
    session.getPlaybackController().setPlaying(false);
    const Snapshot& snapshot = session.getPlaybackController().getSnapshot();
    const BodyState* found = findSelectedBodyOrFirst(session.getExperiment(), snapshot.state);
    if (!found)
        return;
    const BodyState body = *found;
    editor::SnapSettings settings = editor_.getSnapSettings();
    const Vec2 displacement = 2 * settings.getGridStep() * direction;
    settings.tolerance = 1e-6 * settings.unitLength;
    if (isGrabbedDuringRun(editor_, body)) {
        editor::BodyGrab grab(snapshot, body.id, body.position);
        return submitGrabEdits(editor_, grab, body.position + displacement, settings);
    }
    editor_.applyEdit(Text::tr("Move"), [&](editor::SceneDraft& draft) {
        if (!std::ranges::contains(draft.selection.bodyIds, body.id))
            draft.selection = {{body.id}};
        editor::moveSelection(draft, body.id, draft.getBody(body.id).position + displacement, settings);
    });
}

void EditorController::selectNextLink(int direction)
{
    const Experiment& experiment = editor_.getSession().getExperiment();
    const std::vector<LinkId>& ids = editor_.getSelection().linkIds;
    if (const int count = static_cast<int>(experiment.scene.links.size()); count > 0)
        editor_.setSelection(
            {{},
             {experiment.getLinkId(ids.empty() ? 0 : (experiment.findLinkIndex(ids[0]) + direction + count) % count)}});
}

} // namespace impetus
