#pragma once

#include "session/AutosaveLayout.h"

#include <QDateTime>

#include <map>
#include <optional>
#include <vector>

namespace impetus {

/// The autosave files of a process that is no longer running.
class AbandonedAutosave {
public:
    explicit AbandonedAutosave(const QDir& directory);

    /// Newest first. Never empty if it came from a scan.
    const QFileInfoList& getFiles() const { return files_; }
    /// Removes `paths`, unless the owner has written to the directory since the scan.
    void removeFiles(const QStringList& paths) const;

private:
    QDir directory_;
    QByteArray fingerprint_;
    QFileInfoList files_;
};

/// Finds the autosave directories whose owner is no longer running. On this host the lock file decides. An owner on
/// another host is presumed dead once its directory stays unchanged over several scans, which needs no common clock.
class AutosaveScanner {
public:
    static constexpr auto scanInterval = autosave::heartbeatInterval;
    /// The number of consecutive scans that must find no change.
    static constexpr int unchangedScanLimit = 15;
    /// Replaces `unchangedScanLimit` if the last write is also older than `staleAge` by this host's clock.
    static constexpr int staleUnchangedScanLimit = 5;
    static constexpr std::chrono::seconds staleAge{60};

    /// Call every `scanInterval`. Returns each directory once, unless its heartbeat resumes and stops again.
    std::vector<AbandonedAutosave> scanDirectories();

private:
    struct Observation {
        QByteArray fingerprint;
        int unchangedScanCount = 0;
        std::optional<QByteArray> reportedHeartbeat;
    };

    static bool isAbandoned(const QDir& directory, Observation& observation);

    QDir root_ = autosave::getRootDirectory();
    std::map<QString, Observation> observations_;
};

} // namespace impetus
