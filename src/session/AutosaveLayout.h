#pragma once

#include <QDir>
#include <QStandardPaths>

#include <chrono>

/// Each process with unsaved work owns one subdirectory of the root. It holds a lock file, a heartbeat file, and one
/// LAB.json for each tab with unsaved work.
namespace impetus::autosave {

inline constexpr auto lockFileName = "lock";
/// Its content changes every `heartbeatInterval`. Earlier versions write none.
inline constexpr auto heartbeatFileName = "heartbeat";
inline constexpr std::chrono::seconds heartbeatInterval{2};

inline QDir getRootDirectory()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

} // namespace impetus::autosave
