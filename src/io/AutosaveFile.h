#pragma once

#include "io/Presets.h"

namespace impetus {

/// The session state that crash recovery restores.
struct AutosaveRecord {
    LoadedDocument document;
    std::size_t stepIndex = 0;
    StepResponses responses;
    bool isEditingLesson = false; ///< Whether the lesson editor was open.
};

/// Writes `record` as a single file, so that its parts are always consistent. Throws RunError.
void writeAutosaveRecord(const QString& path, const AutosaveRecord& record);

/// Throws InputError.
AutosaveRecord readAutosaveRecord(const QString& path, const Labs& labs);

} // namespace impetus
