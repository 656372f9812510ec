#pragma once

#include "io/AutosaveFile.h"
#include "model/PropertyEdits.h"
#include "session/Document.h"
#include "session/LessonController.h"
#include "session/PlaybackController.h"
#include "session/SweepController.h"

namespace impetus {

/// Owns the Document and the PlaybackController of one lab, and applies user edits to both. Has no widgets.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(LoadedDocument source);

    Document& getDocument() { return document_; }
    PlaybackController& getPlaybackController() { return playbackController_; }
    LessonController& getLessonController() { return lessonController_; }
    SweepController& getSweepController() { return sweepController_; }
    const Experiment& getExperiment() const { return *document_.getExperiment(); }
    const Lab& getLab() const { return *getExperiment().lab; }

    /// The parameter values at the displayed time.
    Parameters getParameters() const { return getExperiment().getParametersAt(playbackController_.getTime()); }

    /// During a run, records `edits` as timed edits if all can apply during a run. Otherwise restarts the run.
    /// Returns false, and emits `errorOccurred` or `confirmationRequested`, if `edits` are not applied.
    bool submitEdits(const ExperimentEdits& edits, const Text& description);

    /// Submits the edits that give `properties` their values at the displayed time.
    bool setProperties(const std::vector<PropertyValue>& properties, const Text& description);
    /// Sets the initial value of a body's property, and restarts the run.
    void setInitialProperty(const PropertyValue& property, const Text& description);

    /// Null unless the current lesson step restricts what the pupil sees.
    const VisibleControls* getVisibleControls() const;
    /// The dashboard as the window shows it: without unavailable entries, and as a lesson step changes it.
    Dashboard getDisplayedDashboard() const;
    /// Applies `modify` to a copy of the experiment, as one undoable edit. `modify` may throw InputError.
    void editExperiment(const Text& description, const std::function<void(Experiment&)>& modify);

    /// Adds a body at `position`, or where the lab chooses, and selects it. Returns the body; empty if rejected.
    std::optional<BodyState> addBody(std::optional<Vec2> position = {});
    /// Removes the selected body, or the last body if none is selected.
    void removeBody();

    /// `referenceRuns`, unless empty, are added to `source` as an unsaved change.
    void loadDocument(LoadedDocument source, const Text& description,
                      const ImmutableVector<Experiment>& referenceRuns = {});

    /// Returns the document and the lesson responses. Empty if neither has unsaved changes.
    std::optional<AutosaveRecord> createAutosaveRecord() const;

    void pauseAtTime(double time);
    /// Stores the current run as a reference run, and seeks to time 0.
    void storeReferenceRun();
    void clearReferenceRuns();

    /// Seeks to time 0, with the current parameter values as the initial values.
    void reset();

    /// Seeks to time 0, and preserves the timed edits.
    void replayRun();

    /// Calls `operation`. If it throws an Error, emits `errorOccurred` and returns false.
    bool runAndReportErrors(const std::function<void()>& operation);

Q_SIGNALS:
    void errorOccurred(const impetus::Text& message);

    /// An edit would discard work, and is made only if `confirm` is called before the next `userActionStarted`.
    void confirmationRequested(const impetus::Text& question, const std::function<void()>& confirm);
    /// The user has edited the document or jumped to a time, so any earlier error is obsolete.
    void userActionStarted();
    /// The experiment now comes from another file, preset or lesson step.
    void experimentOpened();

private:
    void handleDocumentChange();
    bool applyEdits(const ExperimentEdits& edits, const Text& description);

    Document document_;
    PlaybackController playbackController_;
    ExperimentPtr playbackExperiment_;
    Document::StepKey stepKey_ = document_.getStepKey();
    LessonController lessonController_{*this};
    SweepController sweepController_;
};

} // namespace impetus
