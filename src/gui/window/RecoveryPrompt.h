#pragma once

#include "session/AutosaveScanner.h"

#include <QObject>
#include <QTimer>

namespace impetus {

class MainWindow;
class AutosaveManager;

/// Offers to restore the autosave files of processes that are no longer running, with one dialog for each process.
class RecoveryPrompt : public QObject {
    Q_OBJECT
public:
    RecoveryPrompt(MainWindow& window, AutosaveManager& autosaveManager);

    /// Scans now, and from then on periodically: a crash on another host is detected only after several scans.
    void offerAbandonedAutosaves();

private:
    bool isUserBusy() const;
    void offerAutosave(const AbandonedAutosave& abandoned);

    MainWindow& window_;
    AutosaveManager& autosaveManager_;
    AutosaveScanner scanner_;
    QTimer scanTimer_{this};
};

} // namespace impetus
