#pragma once

#include "model/Error.h"

#include <QString>

#include <functional>
#include <string_view>

namespace impetus {

using ByteSink = std::function<void(std::string_view)>;

/// Writes `path` atomically; all file output uses this function. If writing fails or `writeContent` throws, the
/// existing file is unchanged and no temporary file remains. A write failure throws RunError.
void saveFile(const QString& path, const std::function<void(const ByteSink&)>& writeContent);
void saveFile(const QString& path, std::string_view bytes);

/// Throws the RunError with which `saveFile` would fail to start. It changes nothing on disk.
void requireWritable(const QString& path);

/// The error for a file that could not be written because of `cause`.
RunError createWriteError(const QString& path, const Text& cause);

} // namespace impetus
