#pragma once

#include "io/LessonText.h"
#include "render/ImageExport.h"

namespace impetus {

// Printable lesson documents. `progress` receives the number of completed steps. A failed run throws RunError.

/// The questions, with an image of each scene and blank answer fields.
PrintableDocument createWorksheet(const ExperimentDocument& lesson, const ProgressCallback& progress);

/// The expected answers, computed by running `lesson`, with explanations and the feedback for wrong choices.
PrintableDocument createAnswerKey(const ExperimentDocument& lesson, const ProgressCallback& progress);

/// A pupil's responses. `results` has one element per step, which is empty if the step was not completed.
PrintableDocument createResponseReport(const ExperimentDocument& lesson,
                                       const std::vector<std::optional<GradingResult>>& results,
                                       const QString& pupilName);

} // namespace impetus
