#pragma once

#include "io/JsonReader.h"
#include "model/Lab.h"
#include "model/Lesson.h"

#include <QByteArray>
#include <QString>

namespace impetus {

inline constexpr int fileFormatVersion = 2;
inline constexpr int maxFileMebibytes = 64;
inline constexpr std::size_t maxFileBodyCount = 1'000'000; ///< Includes reference runs and lesson scenes.
inline constexpr std::size_t maxJsonArrayLength = 200'000;
inline constexpr std::size_t maxLinkCount = 50'000;
inline constexpr std::size_t maxPulleyCount = 50; ///< Of one rope.
inline constexpr std::size_t maxPolygonPointCount = 500;
inline constexpr std::size_t maxTrackPointCount = 5'000;
inline constexpr std::size_t maxScenePointCount = 200'000; ///< Of all polygons and tracks together.
inline constexpr int maxTextLength = 10'000;               ///< Characters in a title, a name or a description.

/// Throws InputError with the location and the cause.
ExperimentDocument parseExperiment(const QByteArray& bytes, const Labs& labs);

ExperimentDocument parseExperiment(const JsonReader& root, const Labs& labs);

/// Like parseExperiment, with `path` in the error message.
ExperimentDocument readExperiment(const QString& path, const Labs& labs);

/// Returns JSON that lists every parameter and body, and round-trips bit for bit.
std::string serialiseDocument(const ExperimentDocument& document);

/// Throws RunError if writing fails or the file would exceed `maxFileMebibytes`.
void saveExperiment(const QString& path, const ExperimentDocument& document);

std::string encodeParameterValue(const ParamSpec& spec, double value);

/// Reads the value of the key "topic". Throws InputError.
Topic readTopic(const JsonReader& name);

} // namespace impetus
