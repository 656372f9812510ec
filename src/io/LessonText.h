#pragma once

#include "model/Lesson.h"

#include <QString>

namespace impetus {

/// Translates `text` and expands each placeholder in braces. Unknown placeholders are left unchanged.
QString expandPlaceholders(const std::string& text, const LessonStep& step, const Experiment& scene, double time,
                           const QString& answer = {});

/// Prefixes `text` with the letter of the index `choice`: "a) …".
Text formatChoiceWithLetter(std::size_t choice, const QString& text);

/// A step's question, answers and feedback as plain text.
struct GradingResult {
    QString question;
    QString submittedAnswer; ///< Empty if the question was not answered.
    QString expectedAnswer;  ///< Empty if the run gave no value.
    bool isCorrect = false;
    bool isWritten = false; ///< A written answer is neither correct nor wrong.
    QString feedback;
    QString explanation;

    /// States whether the answer is correct, and gives `expectedAnswer` if it is not.
    Text formatHeadline() const;
};

/// `startTime` is the simulation time at which the question was asked.
GradingResult gradeResponse(const LessonStep& step, const StepResponse& response, double startTime);

/// Returns a warning for the lesson's author about an empty choice or an unknown placeholder, or an empty Text.
Text findStepWarning(const LessonStep& step, const Experiment& scene);

} // namespace impetus
