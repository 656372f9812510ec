#pragma once

#include "io/JsonReader.h"
#include "model/Lesson.h"

namespace impetus {

// Reads and writes the "lesson" member of an experiment file. The caller provides the callbacks for nested scenes.

/// Throws InputError.
std::vector<LessonStep> readLesson(const JsonReader& array, const Experiment& initialExperiment,
                                   const std::function<Experiment(const JsonReader&)>& readScene);

std::string encodeLesson(const ExperimentDocument& lesson, std::string (*encodeScene)(const Experiment&));

} // namespace impetus
