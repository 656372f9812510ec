#pragma once

#include "session/Session.h"

#include <QDir>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace impetus {

/// Keeps an autosave file of each session's unsaved work, in the directory that AutosaveLayout.h describes.
class AutosaveManager : public QObject {
    Q_OBJECT
public:
    AutosaveManager();
    /// Leaves up-to-date autosave files on disk, unless `enableDiscardOnExit` was called.
    ~AutosaveManager() override;

    /// `session` must outlive this object.
    void watchSession(Session& session);

    /// Blocks until the pending autosave files are written. Returns whether all the unsaved work is on disk.
    bool flush();
    /// Call once the user has saved or discarded all the unsaved work.
    void enableDiscardOnExit() { discardOnExit_ = true; }

private:
    QString getAutosavePath(const Session& session) const;
    void scheduleWrite(const Session& session);
    void writeChangedSessions();
    /// Waits for `writeJob_`, and records its failure.
    void finishWrite();
    bool ensureLock();
    void scheduleMissingFiles();
    void writeHeartbeat();

    QDir directory_;
    QLockFile lock_;
    std::set<const Session*> changedSessions_;
    std::set<const Session*> unsavedSessions_; ///< The sessions that require an autosave file.
    QTimer writeTimer_;
    QTimer heartbeatTimer_;
    qint64 heartbeatCount_ = 0;
    bool discardOnExit_ = false;
    bool writeFailed_ = false;
    QThreadPool threadPool_; ///< Separate, so that a busy simulation cannot delay a write.
    Job<bool> writeJob_{&threadPool_};
    Job<void> heartbeatJob_{&threadPool_};
};

} // namespace impetus
