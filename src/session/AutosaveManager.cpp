#include "session/AutosaveManager.h"

#include "model/Error.h"
#include "session/AutosaveLayout.h"

#include <QUuid>

namespace impetus {
namespace {

/// Returns whether all were written. One failure does not prevent the other writes.
bool writeAutosaveFiles(const std::vector<std::pair<QString, AutosaveRecord>>& files)
{
    bool allWritten = true;
    for (const auto& [path, record] : files) {
        try {
            writeAutosaveRecord(path, record);
        } catch (const RunError&) {
            allWritten = false;
        }
    }
    return allWritten;
}

} // namespace

AutosaveManager::AutosaveManager()
    : directory_(autosave::getRootDirectory().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(directory_.filePath(autosave::lockFileName))
{
    threadPool_.setMaxThreadCount(2);
    writeJob_.connectFinished(this, &AutosaveManager::finishWrite);
    writeTimer_.setSingleShot(true);
    writeTimer_.setInterval(1000);
    connect(&writeTimer_, &QTimer::timeout, this, &AutosaveManager::writeChangedSessions);
    heartbeatTimer_.setInterval(autosave::heartbeatInterval);
    connect(&heartbeatTimer_, &QTimer::timeout, this, [this] {
        scheduleMissingFiles();
        if (ensureLock())
            writeHeartbeat();
    });
}

AutosaveManager::~AutosaveManager() // NOLINT(bugprone-exception-escape): only for a lack of memory, at exit
{
    if (!discardOnExit_)
        flush();
    threadPool_.waitForDone();
    lock_.unlock();
    if (discardOnExit_ || unsavedSessions_.empty())
        directory_.removeRecursively();
}

void AutosaveManager::watchSession(Session& session)
{
    const auto scheduleSessionWrite = [this, &session] { scheduleWrite(session); };
    connect(&session.getDocument(), &Document::changed, this, scheduleSessionWrite);
    connect(&session.getDocument(), &Document::fileStateChanged, this, scheduleSessionWrite);
    connect(&session.getLessonController(), &LessonController::answersChanged, this, scheduleSessionWrite);
    if (session.getDocument().isModified())
        scheduleSessionWrite();
}

QString AutosaveManager::getAutosavePath(const Session& session) const
{
    return directory_.filePath(QString::fromStdString(session.getLab().id + ".json"));
}

void AutosaveManager::scheduleWrite(const Session& session)
{
    changedSessions_.insert(&session);
    if (!writeTimer_.isActive())
        writeTimer_.start();
}

void AutosaveManager::writeChangedSessions()
{
    if (writeJob_.isActive()) // a large scene is slow to write, and only its latest state matters
        return writeTimer_.start();
    std::vector<std::pair<QString, AutosaveRecord>> files;
    for (const Session* session : std::exchange(changedSessions_, {})) {
        const QString path = getAutosavePath(*session);
        std::optional<AutosaveRecord> record = session->createAutosaveRecord();
        if (!record) {
            unsavedSessions_.erase(session);
            QFile::remove(path);
            continue;
        }
        unsavedSessions_.insert(session);
        if (!ensureLock()) {
            writeFailed_ = true;
            continue;
        }
        files.emplace_back(path, std::move(*record));
    }
    if (!files.empty())
        writeJob_.start(
            [filesCopy = std::move(files)](const ProgressCallback&) { return writeAutosaveFiles(filesCopy); });
    if (unsavedSessions_.empty())
        heartbeatTimer_.stop();
    else if (!heartbeatTimer_.isActive())
        heartbeatTimer_.start();
}

void AutosaveManager::finishWrite()
{
    if (writeJob_.isActive() && !writeJob_.takeResult().value_or(false))
        writeFailed_ = true;
}

/// Creates the directory and its lock, again if another process removed them while this host was suspended.
bool AutosaveManager::ensureLock()
{
    if (lock_.isLocked() && directory_.exists(autosave::lockFileName))
        return true;
    lock_.unlock();
    if (!directory_.mkpath(directory_.path()) || !lock_.tryLock(0))
        return false;
    writeHeartbeat();
    return true;
}

/// Schedules again the autosave files that failed to be written, or that another process removed.
void AutosaveManager::scheduleMissingFiles()
{
    if (writeJob_.isActive())
        return;
    const bool writeFailed = std::exchange(writeFailed_, false);
    for (const Session* session : unsavedSessions_) {
        if (writeFailed || !QFile::exists(getAutosavePath(*session)))
            scheduleWrite(*session);
    }
}

void AutosaveManager::writeHeartbeat()
{
    if (heartbeatJob_.isActive() && !heartbeatJob_.isFinished())
        return;
    // Written in place: an NFS client revalidates a file's content on open, but caches a rename for up to a minute.
    heartbeatJob_.start(
        [path = directory_.filePath(autosave::heartbeatFileName), count = ++heartbeatCount_](const ProgressCallback&) {
            if (QFile file(path); file.open(QIODevice::WriteOnly))
                file.write(QByteArray::number(count));
        });
}

bool AutosaveManager::flush()
{
    finishWrite();
    scheduleMissingFiles();
    writeChangedSessions();
    finishWrite();
    return !writeFailed_;
}

} // namespace impetus
