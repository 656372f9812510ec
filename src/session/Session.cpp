#include "session/Session.h"

#include "model/Error.h"
#include "model/ExperimentEdits.h"
#include "model/SceneEdits.h"

namespace impetus {

Session::Session(LoadedDocument source)
    : document_(std::move(source)), playbackController_(document_.getExperiment()),
      playbackExperiment_(document_.getExperiment())
{
    connect(&sweepController_, &SweepController::errorOccurred, this, &Session::errorOccurred);
    connect(&document_, &Document::changed, this, &Session::handleDocumentChange);
    connect(&playbackController_, &PlaybackController::playbackFailed, this, &Session::errorOccurred);
}

/// After an edit, undo or redo, seeks back to the divergence time of the old and new experiments, if it has passed.
void Session::handleDocumentChange()
{
    const ExperimentPtr previousExperiment = std::exchange(playbackExperiment_, document_.getExperiment());
    playbackController_.seek(
        playbackExperiment_,
        std::clamp(findDivergenceTime(*previousExperiment, *playbackExperiment_), 0.0, playbackController_.getTime()));
    Q_EMIT userActionStarted();
    if (std::exchange(stepKey_, document_.getStepKey()) != document_.getStepKey())
        Q_EMIT experimentOpened();
}

bool Session::submitEdits(const ExperimentEdits& edits, const Text& description)
{
    const Parameters currentParameters = getParameters();
    const auto isNoOpEdit = [&](const ExperimentEdit& edit) {
        const auto* parameterEdit = std::get_if<SetParameter>(&edit);
        return parameterEdit && currentParameters.at(parameterEdit->id) == parameterEdit->value;
    };
    if (std::ranges::all_of(edits, isNoOpEdit))
        return true;
    if (!replacesPlacedBodies(getExperiment(), edits))
        return applyEdits(edits, description);
    Q_EMIT confirmationRequested(
        Text::tr("“%1” builds all bodies anew. That would replace the ones that were placed by hand.")
            .withArguments(description),
        [=, this] { applyEdits(edits, description); });
    return false;
}

bool Session::applyEdits(const ExperimentEdits& edits, const Text& description)
{
    const double time = playbackController_.getTime();
    const bool appliesDuringRun =
        std::ranges::all_of(edits, [&](const ExperimentEdit& edit) { return canApplyDuringRun(getLab(), edit); });
    return runAndReportErrors([&] {
        if (time == 0 || playbackController_.isFinished() || !appliesDuringRun) {
            document_.editExperiment(
                copyWithInitialEdits(createRestartedExperiment(getExperiment(), time), edits, OverlapPolicy::Resolve),
                description);
            replayRun();
            return;
        }
        Experiment editedExperiment = getExperiment();
        for (const ExperimentEdit& edit : edits)
            editedExperiment = copyWithTimedEdit(std::move(editedExperiment), time, edit);
        // Dry run: an edit with an unresolvable overlap is rejected here instead of failing the run.
        SceneDefinition scene = createCurrentScene(playbackController_.getSnapshot());
        scene.parameters = getParameters();
        scene = applySimultaneousEdits(getLab(), edits, scene);
        if (getLab().validateEditedScene)
            getLab().validateEditedScene(playbackController_.getSnapshot(), scene);
        document_.editExperiment(std::move(editedExperiment), description);
    });
}

bool Session::setProperties(const std::vector<PropertyValue>& properties, const Text& description)
{
    ExperimentEdits edits;
    return runAndReportErrors([&] {
               for (const PropertyValue& property : properties)
                   edits.append_range(createPropertyEdits(getLab(), property, getParameters(),
                                                          playbackController_.getSnapshot().state.bodies));
           }) &&
           submitEdits(edits, description);
}

void Session::setInitialProperty(const PropertyValue& property, const Text& description)
{
    editExperiment(description, [&](Experiment& experiment) {
        experiment = createRestartedExperiment(std::move(experiment), playbackController_.getTime());
        const ExperimentEdits edits =
            createPropertyEdits(getLab(), property, experiment.scene.parameters, experiment.scene.createBodyStates());
        experiment = copyWithInitialEdits(std::move(experiment), edits, OverlapPolicy::Resolve);
    });
}

const VisibleControls* Session::getVisibleControls() const
{
    const LessonStep* step = lessonController_.getStep();
    return step && step->visibleControls && !document_.isAuthoring() ? &*step->visibleControls : nullptr;
}

Dashboard Session::getDisplayedDashboard() const
{
    const VisibleControls* visibleControls = getVisibleControls();
    Dashboard dashboard =
        visibleControls ? visibleControls->createDashboard(getExperiment()) : getAvailableDashboard(getExperiment());
    if (const LessonStep* step = lessonController_.getStep(); step && step->layers)
        dashboard.layers = *step->layers;
    std::erase_if(dashboard.layers, [&](OverlayLayer layer) { return !getLab().layers.contains(layer); });
    return dashboard;
}

void Session::editExperiment(const Text& description, const std::function<void(Experiment&)>& modify)
{
    runAndReportErrors([&] {
        Experiment experiment = getExperiment();
        modify(experiment);
        experiment.dashboard.validateCounts();
        document_.editExperiment(std::move(experiment), description);
    });
}

std::optional<BodyState> Session::addBody(std::optional<Vec2> position)
{
    BodyDefinition body = getLab().createBody(playbackController_.getSnapshot(), position);
    body.id = getExperiment().getBodyId(getExperiment().getBodyCount(playbackController_.getTime()));
    if (!submitEdits({AddBody{body}}, Text::tr("Add a body")))
        return std::nullopt;
    body.id = getExperiment().getBodyId(getExperiment().getBodyCount() - 1); // a restart discards added bodies
    document_.selectBodies({body.id});
    return createBodyState(body);
}

void Session::removeBody()
{
    const State& state = playbackController_.getSnapshot().state;
    if (state.bodies.empty())
        return;
    const BodyState* selectedBody = findSelectedBody(getExperiment(), state);
    if (submitEdits({RemoveBody{selectedBody ? selectedBody->id : state.bodies.back().id}}, Text::tr("Delete a body")))
        document_.selectBodies({});
}

void Session::loadDocument(LoadedDocument source, const Text& description,
                           const ImmutableVector<Experiment>& referenceRuns)
{
    playbackController_.setPlaying(false);
    document_.replaceContent(std::move(source), description, referenceRuns);
    replayRun();
}

std::optional<AutosaveRecord> Session::createAutosaveRecord() const
{
    if (!document_.isModified() && !lessonController_.hasUnsavedResponses())
        return std::nullopt;
    return AutosaveRecord{{document_.getContent(), document_.getPath(), document_.getPresetId(), document_.isEdited(),
                           document_.getFileHash()},
                          document_.getStepIndex(),
                          lessonController_.getResponses(),
                          document_.isAuthoring()};
}

void Session::pauseAtTime(double time)
{
    playbackController_.setPlaying(false);
    playbackController_.seek(document_.getExperiment(), getDurationSpec().validRange.clamp(time));
    Q_EMIT userActionStarted();
}

void Session::storeReferenceRun()
{
    playbackController_.setPlaying(false);
    runAndReportErrors([&] {
        document_.editExperiment(
            createRestartedExperiment(copyWithReferenceRun(getExperiment()), playbackController_.getTime()),
            Text::tr("Keep this run"));
    });
    replayRun();
}

void Session::clearReferenceRuns()
{
    editExperiment(Text::tr("Forget the kept runs"), [](Experiment& experiment) { experiment.referenceRuns = {}; });
}

void Session::reset()
{
    playbackController_.setPlaying(false);
    // At time 0 no timed edit has been applied, and those loaded from a file must not be dropped unplayed.
    if (playbackController_.getTime() > 0)
        runAndReportErrors([&] {
            document_.editExperiment(createRestartedExperiment(getExperiment(), playbackController_.getTime()),
                                     Text::tr("Reset"));
        });
    replayRun();
}

void Session::replayRun()
{
    playbackController_.seek(document_.getExperiment(), 0);
}

bool Session::runAndReportErrors(const std::function<void()>& operation)
{
    try {
        operation();
        return true;
    } catch (const Error& error) {
        Q_EMIT errorOccurred(error.getMessage());
        return false;
    }
}

} // namespace impetus
