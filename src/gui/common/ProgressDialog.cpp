#include "gui/common/ProgressDialog.h"

#include "session/Job.h"

#include <QCoreApplication>
#include <QProgressDialog>
#include <QTimer>

namespace impetus {

bool runWithProgress(QWidget* parent, const QString& label, double totalAmount,
                     const std::function<void(const ProgressCallback&)>& task)
{
    constexpr int progressStepCount = 1000;
    QProgressDialog dialog(label, QCoreApplication::translate("Dialogs", "Cancel"), 0, progressStepCount + 1, parent);
    dialog.setWindowModality(Qt::WindowModal);
    Job<void> job;
    QTimer pollTimer;
    QObject::connect(&pollTimer, &QTimer::timeout, &dialog, [&] {
        dialog.setValue(static_cast<int>(progressStepCount * job.getProgress() / std::max(totalAmount, 1e-300)));
    });
    job.connectFinished(&dialog, &QDialog::accept);
    job.start(task);

    // Delays the dialog, so that it does not flash for a short task.
    for (int waitedMs = 0; waitedMs < 200 && !job.isFinished(); waitedMs += 5)
        QThread::msleep(5);
    if (!job.isFinished()) {
        pollTimer.start(100);
        dialog.exec();
        job.cancel();
    }
    const Job<void>::Result result = job.takeResult();
    if (!result && result.error().message)
        throw RunError(*result.error().message);
    return result.has_value();
}

} // namespace impetus
