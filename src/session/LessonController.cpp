#include "session/LessonController.h"

#include "session/Session.h"

namespace impetus {

LessonController::LessonController(Session& session) : session_(session)
{
    connect(&session, &Session::userActionStarted, this, &LessonController::changed);
    connect(&session, &Session::experimentOpened, this, [this] { // an interrupted step returns to Asking
        std::erase_if(latestRuns_, [](const auto& entry) { return !entry.second.revealed; });
    });
    connect(&session.getPlaybackController(), &PlaybackController::frameReady, this,
            &LessonController::revealAtEndTime);
}

Document::StepKey LessonController::getStepKey() const
{
    return session_.getDocument().getStepKey();
}

const LessonStep* LessonController::getStep() const
{
    const Document& document = session_.getDocument();
    return document.hasLesson() ? &document.getContent().steps[document.getStepIndex()] : nullptr;
}

double LessonController::getStartTime() const
{
    return session_.getDocument().getContent().getStepStartTime(session_.getDocument().getStepIndex());
}

double LessonController::getEndTime() const
{
    return getStep()->endTime.value_or(getStartTime());
}

LessonStep LessonController::convertStep(LessonStep step) const
{
    const Document& document = session_.getDocument();
    return document.getContent().convertStepToScene(std::move(step), document.getStepIndex(), session_.getExperiment());
}

QString LessonController::expandStepText(const std::string& templateText) const
{
    return expandPlaceholders(convertStep({.text = templateText}).text, *getStep(), session_.getExperiment(),
                              getStartTime());
}

/// The phase returns to Asking if the step or its scene has changed since the latest run.
LessonController::Phase LessonController::getPhase() const
{
    const auto found = latestRuns_.find(getStepKey());
    if (found == latestRuns_.end() || !getStep() || found->second.step != *getStep() ||
        findDivergenceTime(*found->second.response.scene, session_.getExperiment()) < infinity)
        return Phase::Asking;
    return found->second.revealed ? Phase::Revealed : Phase::Running;
}

void LessonController::openStep(std::size_t stepIndex, bool authoring)
{
    session_.getDocument().setCurrentStep(stepIndex, authoring);
    session_.pauseAtTime(authoring ? 0 : getPhase() == Phase::Revealed ? getEndTime() : getStartTime());
}

void LessonController::goToStep(std::size_t stepIndex)
{
    openStep(stepIndex, session_.getDocument().isAuthoring());
}

void LessonController::setAuthoring(bool authoring)
{
    openStep(getStepKey().stepIndex, authoring);
}

void LessonController::runStep(std::optional<double> answer)
{
    // Measures refer to the selected body, so restores the scene's selection in case a click has changed it.
    session_.getDocument().selectBodies(
        session_.getDocument().getContent().getStepScene(getStepKey().stepIndex).selectedBodyIds);
    session_.pauseAtTime(getStartTime());
    latestRuns_[getStepKey()] = {*getStep(), {session_.getDocument().getExperiment(), answer, {}, getWrittenAnswer()}};
    if (answer)
        recordResponse(latestRuns_.at(getStepKey()));
    if (getEndTime() > getStartTime())
        session_.getPlaybackController().playUntil(getEndTime());
    Q_EMIT changed();
}

void LessonController::revealAtEndTime()
{
    const PlaybackController& playbackController = session_.getPlaybackController();
    if (getPhase() != Phase::Running || playbackController.getTime() < getEndTime())
        return;
    if (playbackController.getTime() > getEndTime()) { // playback was paused, then resumed past the end time
        session_.pauseAtTime(getEndTime());
    } else if (playbackController.isIdle()) {
        StepRecord& entry = latestRuns_.at(getStepKey());
        entry.response.expectedValue = convertStep(entry.step).computeExpectedValue(playbackController.getSnapshot());
        entry.revealed = true;
        recordResponse(entry);
        Q_EMIT changed();
    }
}

void LessonController::recordResponse(const StepRecord& entry)
{
    const auto previous = responses_.find(getStepKey());
    if (!entry.response.hasAnswer() && previous != responses_.end() && previous->second.response.answer &&
        previous->second.step == entry.step)
        return;
    responses_[getStepKey()] = entry;
    if (entry.response.hasAnswer() && !session_.getDocument().isAuthoring())
        unsavedLoadIds_.insert(getStepKey().loadId);
    Q_EMIT answersChanged();
}

void LessonController::setWrittenAnswer(const std::string& text)
{
    if (getPhase() != Phase::Asking)
        latestRuns_.at(getStepKey()).response.writtenAnswer = text;
    recordResponse({*getStep(), {.scene = session_.getDocument().getExperiment(), .writtenAnswer = text}});
}

std::string LessonController::getWrittenAnswer() const
{
    const auto found = responses_.find(getStepKey());
    return found != responses_.end() && getStep() && found->second.step == *getStep()
               ? found->second.response.writtenAnswer
               : std::string();
}

void LessonController::skipToEndTime()
{
    session_.pauseAtTime(getEndTime());
}

std::optional<double> LessonController::getAnswer() const
{
    return getPhase() == Phase::Asking ? std::nullopt : latestRuns_.at(getStepKey()).response.answer;
}

StepResponses LessonController::getResponses() const
{
    const std::vector<LessonStep>& steps = session_.getDocument().getContent().steps;
    StepResponses responses;
    for (const auto& [key, entry] : responses_) {
        if (key.loadId == getStepKey().loadId && key.stepIndex < steps.size() && entry.step == steps[key.stepIndex])
            responses[key.stepIndex] = entry.response;
    }
    return responses;
}

std::optional<GradingResult> LessonController::getGradingResult(std::size_t stepIndex) const
{
    const ExperimentDocument& lesson = session_.getDocument().getContent();
    const StepResponses responses = getResponses();
    return responses.contains(stepIndex)
               ? std::optional(gradeResponse(
                     lesson.convertStepToScene(lesson.steps[stepIndex], stepIndex, *responses.at(stepIndex).scene),
                     responses.at(stepIndex), lesson.getStepStartTime(stepIndex)))
               : std::nullopt;
}

std::optional<GradingResult> LessonController::getRevealedGradingResult() const
{
    return getPhase() == Phase::Revealed
               ? std::optional(
                     gradeResponse(convertStep(*getStep()), latestRuns_.at(getStepKey()).response, getStartTime()))
               : std::nullopt;
}

void LessonController::restoreProgress(const AutosaveRecord& record)
{
    if (!session_.getDocument().hasLesson())
        return;
    for (const auto& [index, response] : record.responses) {
        const Document::StepKey key{getStepKey().loadId, index};
        const StepRecord& entry = responses_[key] = {session_.getDocument().getContent().steps[index], response, true};
        // A numeric question whose run was interrupted has no expected value, and a written answer may be a draft.
        // Both stay in the Asking phase.
        if (response.expectedValue || !entry.step.hasQuestion() ||
            std::holds_alternative<ChoiceQuestion>(entry.step.question))
            latestRuns_[key] = entry;
        if (response.hasAnswer() && !record.isEditingLesson)
            unsavedLoadIds_.insert(getStepKey().loadId);
    }
    openStep(record.stepIndex, record.isEditingLesson);
}

bool LessonController::hasUnsavedResponses() const
{
    return unsavedLoadIds_.contains(getStepKey().loadId) && !getResponses().empty();
}

void LessonController::markSaved()
{
    unsavedLoadIds_.erase(getStepKey().loadId);
    Q_EMIT answersChanged();
}

} // namespace impetus
