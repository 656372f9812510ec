#pragma once

#include "io/AutosaveFile.h"
#include "io/LessonText.h"
#include "session/Document.h"

#include <QObject>

#include <map>
#include <set>

namespace impetus {

class Session;

/// State machine of a session's lesson: for each step, the pupil's prediction, the run and the grading result.
class LessonController : public QObject {
    Q_OBJECT
public:
    enum class Phase { Asking, Running, Revealed };

    explicit LessonController(Session& session);

    /// Null if there is no lesson.
    const LessonStep* getStep() const;
    Phase getPhase() const;
    /// Returns `templateText` with its placeholders replaced by the current values for the current step.
    QString expandStepText(const std::string& templateText) const;

    /// Loads the scene of step `stepIndex` and seeks to its start time, or to its end time if it is revealed.
    void goToStep(std::size_t stepIndex);
    void setAuthoring(bool authoring);
    /// Records `answer`, a choice index or a value in SI units, and plays until the step's end time.
    void runStep(std::optional<double> answer);

    void skipToEndTime();
    /// Records the answer to a written question as it is typed, so that autosave includes it.
    void setWrittenAnswer(const std::string& text);
    std::string getWrittenAnswer() const;

    /// The answer submitted for the current step.
    std::optional<double> getAnswer() const;
    /// Grades the entry `stepIndex` of `getResponses()`, in the current language. Empty if there is no such entry.
    std::optional<GradingResult> getGradingResult(std::size_t stepIndex) const;
    /// Grades the latest run of the current step. Empty unless the phase is Revealed.
    std::optional<GradingResult> getRevealedGradingResult() const;

    /// The latest response to each step that is unmodified since then. A run without an answer replaces no answer.
    StepResponses getResponses() const;
    /// Restores the step index, authoring mode and responses of `record`, whose lesson has just been loaded.
    void restoreProgress(const AutosaveRecord& record);

    /// Whether an answer to this lesson was submitted since the last `markSaved`.
    bool hasUnsavedResponses() const;
    void markSaved();

Q_SIGNALS:
    void changed();
    void answersChanged();

private:
    struct StepRecord {
        LessonStep step; ///< Copy of the step at submission.
        StepResponse response;
        bool revealed = false;
    };

    Document::StepKey getStepKey() const;
    double getStartTime() const;
    double getEndTime() const;
    void openStep(std::size_t stepIndex, bool authoring);
    void revealAtEndTime();
    /// Converts the body keys of the current step to the displayed scene, from which a pupil may have deleted bodies.
    LessonStep convertStep(LessonStep step) const;
    void recordResponse(const StepRecord& entry);

    Session& session_;
    std::map<Document::StepKey, StepRecord> latestRuns_;
    std::map<Document::StepKey, StepRecord> responses_; ///< The data to save; survives an interrupted run.
    std::set<int> unsavedLoadIds_;
};

} // namespace impetus
