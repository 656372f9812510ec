#include "session/AutosaveScanner.h"

#include <QLockFile>

namespace impetus {

namespace {

/// Returns the files of `directory` that match `pattern`, newest first. Bypasses the listing that a QDir caches.
QFileInfoList listFiles(const QDir& directory, const QString& pattern)
{
    return QDir(directory.path()).entryInfoList({pattern}, QDir::Files, QDir::Time);
}

QByteArray readHeartbeat(const QDir& directory)
{
    QFile file(directory.filePath(autosave::heartbeatFileName));
    return file.open(QIODevice::ReadOnly) ? file.read(32) : QByteArray();
}

/// Returns a value that changes whenever the owner of `directory` writes a heartbeat or an autosave file.
QByteArray computeFingerprint(const QDir& directory)
{
    QByteArray fingerprint = readHeartbeat(directory);
    for (const QFileInfo& file : listFiles(directory, "*.json"))
        fingerprint += ' ' + QByteArray::number(file.lastModified().toMSecsSinceEpoch());
    return fingerprint;
}

std::chrono::seconds computeAge(const QFileInfo& file)
{
    return std::chrono::seconds(file.lastModified().secsTo(QDateTime::currentDateTimeUtc()));
}

} // namespace

AbandonedAutosave::AbandonedAutosave(const QDir& directory)
    : directory_(directory), fingerprint_(computeFingerprint(directory)), files_(listFiles(directory, "*.json"))
{
}

void AbandonedAutosave::removeFiles(const QStringList& paths) const
{
    if (computeFingerprint(directory_) != fingerprint_)
        return;
    for (const QString& path : paths)
        QFile::remove(path);
}

bool AutosaveScanner::isAbandoned(const QDir& directory, Observation& observation)
{
    if (!directory.exists(autosave::lockFileName))
        return true;
    QLockFile lock(directory.filePath(autosave::lockFileName));
    lock.setStaleLockTime(0); // stale only after its process exits
    qint64 processId = 0;
    QString hostName;
    QString applicationName;
    if (lock.getLockInfo(&processId, &hostName, &applicationName) && hostName == QSysInfo::machineHostName() &&
        lock.tryLock(0))
        return true;

    const QByteArray fingerprint = computeFingerprint(directory);
    const bool unchanged = std::exchange(observation.fingerprint, fingerprint) == fingerprint;
    observation.unchangedScanCount = unchanged ? observation.unchangedScanCount + 1 : 0;
    const bool stale = computeAge(listFiles(directory, "*").value(0)) > staleAge;
    if (observation.unchangedScanCount < (stale ? staleUnchangedScanLimit : unchangedScanLimit))
        return false;
    // A stopped process on this host, or an earlier version, has no heartbeat. Its native file lock makes this fail.
    const bool hasRemoteHeartbeat =
        hostName != QSysInfo::machineHostName() && directory.exists(autosave::heartbeatFileName);
    return hasRemoteHeartbeat || lock.removeStaleLockFile();
}

std::vector<AbandonedAutosave> AutosaveScanner::scanDirectories()
{
    std::vector<AbandonedAutosave> abandonedAutosaves;
    for (const QFileInfo& entry : QDir(root_.path()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        QDir directory(entry.filePath());
        Observation& observation = observations_[entry.fileName()];
        const QByteArray heartbeat = readHeartbeat(directory);
        if (observation.reportedHeartbeat == heartbeat || !isAbandoned(directory, observation))
            continue;
        if (AbandonedAutosave abandoned(directory); !abandoned.getFiles().isEmpty()) {
            observation.reportedHeartbeat = heartbeat;
            abandonedAutosaves.push_back(std::move(abandoned));
        } else if (computeAge(entry) > std::chrono::days(1)) { // a newer one may be about to be locked or written to
            directory.removeRecursively();
        }
    }
    return abandonedAutosaves;
}

} // namespace impetus
