#include "gui/editor/PartBuilder.h"

#include "editor/Attachment.h"
#include "editor/RopeRouting.h"
#include "io/MessageFormatter.h"
#include "model/Error.h"
#include "model/SortedLookup.h"

namespace impetus {

using InputKind = editor::PartSpec::InputKind;

PartBuilder::PartBuilder(SceneEditor& sceneEditor) : editor_(sceneEditor)
{
    const auto cancelPart = [this] { setPart(nullptr); };
    connect(&editor_.getSession(), &Session::experimentOpened, this, cancelPart);
    connect(&editor_.getSession().getPlaybackController(), &PlaybackController::frameReady, this, [=, this] {
        if (part_ && (!editor_.isAtStart() || !editor_.canBuild()))
            cancelPart();
    });
}

void PartBuilder::setPart(const editor::PartSpec* part)
{
    if (part)
        editor_.returnToStart();
    part_ = part;
    clicks_.clear();
    preview_ = {};
    Q_EMIT partChanged();
}

editor::PartInput PartBuilder::createInput(std::span<const Vec2> stroke, Qt::KeyboardModifiers modifiers) const
{
    editor::PartInput input{clicks_, editor_.getSnapSettings(modifiers),
                            [](const Text& name) { return toQString(name).toStdString(); }};
    input.path.append_range(stroke);
    return input;
}

void PartBuilder::previewStroke(std::span<const Vec2> stroke, Qt::KeyboardModifiers modifiers)
{
    constexpr std::size_t maxBodyCount = 500; // each preview validates the whole scene
    if (!part_)
        return;
    const editor::PartInput input = createInput(stroke, modifiers);
    preview_ = {.path = part_->inputKind == InputKind::Point ? std::vector<Vec2>() : input.path};
    const SceneDefinition& scene = editor_.getSession().getExperiment().scene;
    try {
        if (!stroke.empty() && scene.bodies.size() <= maxBodyCount) {
            editor::SceneDraft draft = editor_.createDraft();
            if (part_->inputKind == InputKind::Segment || part_->inputKind == InputKind::Route)
                preview_.snapPoint = editor::findAttachment(draft, stroke.back(), input.settings).position;
            part_->addPart(draft, input, part_->name);
            for (const BodyDefinition& body : draft.bodies) {
                if (const BodyDefinition* old = findSortedById(scene.bodies, body.id); !old || *old != body)
                    preview_.bodies.push_back(body);
            }
            if (!draft.selection.linkIds.empty() && !(preview_.snapPoint && input.path.size() == 1)) {
                const Experiment experiment = draft.createExperiment();
                const State state = experiment.lab->createSimulation(experiment)->getStateAt(0);
                preview_.linkPoints = findSortedById(state.links, draft.selection.linkIds[0])->points;
                preview_.snapPoint.reset();
            }
        }
    } catch (const Error&) { // expected: the reason is shown if the user adds the part there
    }
    Q_EMIT previewChanged();
}

bool PartBuilder::isFinalClick(Vec2 point) const
{
    const double tolerance = editor_.getSnapSettings().tolerance;
    if (part_->inputKind == InputKind::Point || clicks_.empty())
        return part_->inputKind == InputKind::Point;
    if (part_->inputKind == InputKind::Segment || length(point - clicks_.back()) < tolerance)
        return true;
    if (part_->inputKind == InputKind::Outline)
        return clicks_.size() > 2 && length(point - clicks_.front()) < tolerance;
    const editor::SceneDraft draft = editor_.createDraft();
    return std::ranges::none_of(editor::listBodiesAt(draft, point, tolerance),
                                [&](BodyId id) { return editor::isWheel(draft, draft.getBody(id)); });
}

void PartBuilder::addStroke(std::span<const Vec2> stroke, Qt::KeyboardModifiers modifiers)
{
    if (!part_)
        return;
    const double tolerance = editor_.getSnapSettings().tolerance;
    const bool isClick = std::ranges::all_of(stroke, [&](Vec2 point) { return length(point - stroke[0]) < tolerance; });
    if (!isClick)
        return addPart(createInput(stroke, modifiers));
    if (!isFinalClick(stroke[0])) {
        clicks_.push_back(stroke[0]);
        return previewStroke({});
    }
    const bool isRepeated = !clicks_.empty() && length(stroke[0] - clicks_.back()) < tolerance;
    addPart(createInput(stroke.first(isRepeated ? 0 : 1), modifiers));
}

void PartBuilder::dropPart(Vec2 point, Qt::KeyboardModifiers modifiers)
{
    if (part_)
        addPart(createInput({&point, 1}, modifiers));
}

void PartBuilder::removeLastClick()
{
    if (!clicks_.empty())
        clicks_.pop_back();
    previewStroke({});
}

/// After a failure, the part stays chosen, and an outline keeps its points.
void PartBuilder::addPart(const editor::PartInput& input)
{
    const editor::PartSpec& part = *part_;
    if (editor_.applyEdit(editor_.createDraft(), part.name, input.path.back(),
                          [&](editor::SceneDraft& draft) { part.addPart(draft, input, part.name); }))
        return setPart(nullptr);
    if (part.inputKind != InputKind::Outline)
        clicks_.clear();
    previewStroke({});
}

} // namespace impetus
