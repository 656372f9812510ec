#pragma once

#include "model/Lab.h"
#include "model/Lesson.h"

#include <QString>

namespace impetus {

struct Preset {
    std::string id;
    Text title;
    QString path;
    Text question;
    Text description;
    std::optional<Topic> topic;
};

/// The experiments in resources/presets/LAB, sorted by file name. The first is the lab's default.
std::vector<Preset> listLabPresets(const Lab& lab);

/// The lessons in resources/lessons/LAB, sorted by file name.
std::vector<Preset> listLabLessons(const Lab& lab);

/// A document with its origin: a file, a lab, LAB/PRESET or LAB/LESSON.
struct LoadedDocument : ExperimentDocument {
    QString path;            ///< Empty for a preset.
    std::string presetId;    ///< Empty for a file.
    bool isModified = false; ///< Whether the document differs from its file or preset.
    QByteArray fileHash;     ///< Of the content of `path` when it was last read or saved. Empty if unknown.
};

/// Returns an empty hash unless `path` is a readable regular file within the size limit of an experiment.
QByteArray computeFileHash(const QString& path);

/// Throws InputError.
LoadedDocument loadFile(const QString& path, const Labs& labs);
LoadedDocument loadPreset(const Lab& lab, const Preset& preset);
LoadedDocument loadNamedDocument(const QString& name, const Labs& labs);

} // namespace impetus
