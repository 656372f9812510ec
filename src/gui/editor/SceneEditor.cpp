#include "gui/editor/SceneEditor.h"

#include "editor/Transforms.h"
#include "gui/scene/DragTools.h"
#include "model/Error.h"
#include "model/LinkFields.h"
#include "model/ShapeOutline.h"
#include "model/SortedLookup.h"
#include "render/ShapePainter.h"

#include <ranges>

namespace impetus {

namespace {

/// The distance from `point` to the straight segments of `link`, or to its one point.
double computeLinkDistance(const LinkState& link, Vec2 point)
{
    if (link.points.size() == 1)
        return length(point - link.points[0]);
    double distance = infinity;
    for (std::size_t i = 0; i + 1 < link.points.size(); i += 2) {
        const BodyDefinition segment{.shape = Track{std::vector{link.points[i], link.points[i + 1]}}};
        distance = std::min(distance, computeSignedDistance(segment, {}, point));
    }
    return distance;
}

template <typename Id>
void toggleIds(std::vector<Id>& ids, const std::vector<Id>& toggledIds)
{
    for (const Id id : toggledIds) {
        if (std::erase(ids, id) == 0)
            ids.push_back(id);
    }
}

} // namespace

SceneEditor::SceneEditor(Session& session, SceneViewState& viewState) : session_(session), viewState_(viewState)
{
    connect(&session, &Session::experimentOpened, this, &SceneEditor::handleExperimentOpened);
    connect(&session.getDocument(), &Document::changed, this, &SceneEditor::handleDocumentChange);
    handleExperimentOpened();
}

void SceneEditor::handleExperimentOpened()
{
    const Experiment& experiment = session_.getExperiment();
    documentSelection_ = experiment.selectedBodyIds;
    selection_ = {{std::from_range, documentSelection_ | std::views::take(1)}};
    showsHandles_ = false;
    camera_.resetView(experiment.scene);
    Q_EMIT stateChanged();
}

void SceneEditor::handleDocumentChange()
{
    const Experiment& experiment = session_.getExperiment();
    if (std::exchange(documentSelection_, experiment.selectedBodyIds) != experiment.selectedBodyIds) {
        selection_ = {documentSelection_};
        showsHandles_ = true;
    }
    std::erase_if(selection_.bodyIds, [&](BodyId id) { return !findSortedById(experiment.scene.bodies, id); });
    std::erase_if(selection_.linkIds, [&](LinkId id) { return !experiment.findLink(id); });
    Q_EMIT stateChanged();
}

editor::SnapSettings SceneEditor::getSnapSettings(Qt::KeyboardModifiers modifiers) const
{
    constexpr double snapPixels = 10;
    const Aabb bounds = getProjection().getVisibleBounds();
    return {snapPixels / getProjection().getPixelsPerMetre(Vec2{}), roundUpStep(bounds.x.getSpan() / 12),
            !(modifiers & Qt::AltModifier)};
}

void SceneEditor::setPresenting(bool isPresenting)
{
    isPresenting_ = isPresenting;
    Q_EMIT stateChanged();
}

void SceneEditor::returnToStart()
{
    camera_.holdView();
    session_.reset();
}

void SceneEditor::setSelection(editor::Selection selection, bool inspects)
{
    selection_ = std::move(selection);
    showsHandles_ = true;
    if (!selection_.bodyIds.empty() || selection_.empty()) { // a link leaves the force arrows on their body
        documentSelection_.assign_range(selection_.bodyIds | std::views::take(2));
        session_.getDocument().selectBodies(documentSelection_);
    }
    handleDocumentChange();
    if (inspects && !selection_.empty() && isAtStart() && !session_.getPlaybackController().isPlaying())
        Q_EMIT partSelected();
}

void SceneEditor::toggleSelection(const editor::Selection& parts)
{
    editor::Selection selection = selection_;
    toggleIds(selection.bodyIds, parts.bodyIds);
    toggleIds(selection.linkIds, parts.linkIds);
    setSelection(std::move(selection));
}

void SceneEditor::selectAll()
{
    setSelection(editor::findPartsIn(createDraft(), Aabb::createFromPoint({}).getInflated(infinity)));
}

editor::Selection SceneEditor::findPartAt(Vec2 point) const
{
    const Snapshot& snapshot = session_.getPlaybackController().getSnapshot();
    const Projection projection = getProjection();
    const QPointF pixel = projection.mapToView(point);
    const BodyState* body = findRigidBodyAt(projection, snapshot, pixel, DragContext::hitRadius);
    const bool isOnMovableBody = body && body->mass > 0 && findRigidBodyAt(projection, snapshot, pixel, 0.5) == body;
    editor::Selection part = body ? editor::Selection{{body->id}} : editor::Selection();
    double minDistance = DragContext::hitRadius / projection.getPixelsPerMetre(point);
    for (const auto& [link, state] : std::views::zip(snapshot.linkDefinitions, snapshot.state.links)) {
        // The pin of a joint is on top of a body, but leaves most of a small one to be clicked.
        if (const double distance = computeLinkDistance(state, point);
            canBuild() && distance < minDistance &&
            (!isOnMovableBody || (isLinkOfType<Hinge, Weld>(link) && distance < body->radius / 3))) {
            minDistance = distance;
            part = {{}, {link.id}};
        }
    }
    return part;
}

std::vector<editor::Handle> SceneEditor::listHandles() const
{
    if (!showsHandles_ || selection_.empty() || !canBuild() || !isAtStart() ||
        session_.getPlaybackController().isPlaying())
        return {};
    return editor::listHandles(editor::SceneDraft(session_.getExperiment(), selection_), getSnapSettings());
}

editor::SceneDraft SceneEditor::createDraft() const
{
    return editor::SceneDraft(
        createRestartedExperiment(session_.getExperiment(), session_.getPlaybackController().getTime()), selection_);
}

bool SceneEditor::applyEdit(editor::SceneDraft draft, const Text& description, Vec2 position,
                            const Operation& operation)
{
    try {
        const editor::Selection oldSelection = draft.selection;
        operation(draft);
        Experiment experiment = draft.createExperiment();
        camera_.holdView();
        selection_ = draft.selection;
        documentSelection_ = experiment.selectedBodyIds;
        showsHandles_ = true;
        session_.getPlaybackController().setPlaying(false);
        session_.getDocument().editExperiment(std::move(experiment), description);
        session_.replayRun();
        Q_EMIT stateChanged();
        if (selection_ != oldSelection && !selection_.empty())
            Q_EMIT partSelected();
        return true;
    } catch (const Error& error) {
        Q_EMIT editRejected(error.getMessage(), position);
        return false;
    }
}

bool SceneEditor::applyEdit(const Text& description, const Operation& operation)
{
    return applyEdit(createDraft(), description, getSelectionPosition(), operation);
}

Vec2 SceneEditor::getSelectionPosition() const
{
    const State& state = session_.getPlaybackController().getSnapshot().state;
    if (const BodyState* body = selection_.bodyIds.empty() ? nullptr : state.findBody(selection_.bodyIds[0]))
        return body->position;
    if (const LinkState* link =
            selection_.linkIds.empty() ? nullptr : findSortedById(state.links, selection_.linkIds[0]);
        link && !link->points.empty())
        return (link->points[0] + link->points[link->points.size() > 1 ? 1 : 0]) / 2;
    return getProjection().getVisibleBounds().getCentre();
}

void SceneEditor::copySelection()
{
    if (!selection_.bodyIds.empty())
        copiedParts_ = editor::copySelection(createDraft());
    Q_EMIT stateChanged();
}

void SceneEditor::pasteParts()
{
    if (canPaste())
        applyEdit(Text::tr("Paste"),
                  [&](editor::SceneDraft& draft) { editor::pasteParts(draft, copiedParts_, getSnapSettings()); });
}

void SceneEditor::deleteSelection()
{
    if (!selection_.empty())
        applyEdit(Text::tr("Delete"), editor::deleteSelection);
}

void SceneEditor::mirrorSelection()
{
    if (!selection_.bodyIds.empty())
        applyEdit(Text::tr("Mirror"), editor::mirrorSelection);
}

} // namespace impetus
